import { MAX_REPLAY_BYTES } from '../../src/match/replay/format.ts';
import { openReplay, type OpenReplay } from '../../src/match/replay/open.ts';
import { readInput, valueOf } from '../files.ts';
import { importFrozen } from './frozen.ts';

/** Opens a replay on the sim of its own version. Pass `bytes` if the file has been read already. */
export async function openReplayFile(path: string, bytes?: Uint8Array): Promise<OpenReplay> {
  return valueOf(path, await openReplay(bytes ?? (await readInput(path, MAX_REPLAY_BYTES)), importFrozen));
}
