/** From a file, or an id in the library, to a replay that is ready to play. */
import { equalBytes } from '@noble/curves/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { toast } from '../../hud/kit/toast.tsx';
import { MAX_REPLAY_BYTES } from '../../match/replay/format.ts';
import { openReplay, type OpenReplay } from '../../match/replay/open.ts';
import { summarise } from '../../match/replay/summary.ts';
import { accept, refuse, type Result } from '../../result.ts';
import { importFrozen } from './frozen.ts';
import { loadReplay, storeReplay } from './library.ts';

export interface StoredReplay extends OpenReplay {
  readonly bytes: Uint8Array;
}

export async function openStored(id: string): Promise<Result<StoredReplay>> {
  const bytes = await loadReplay(id).catch(() => null);
  if (!bytes)
    return refuse('this browser does not hold that replay. Add its file to the library, then open the link again');
  const replay = await openReplay(bytes, importFrozen);
  return replay.ok ? accept({ ...replay.value, bytes }) : replay;
}

/** Returns its id in the library. That is the run's, so that links to a tick work, unless other bytes hold it. */
export async function importReplay(bytes: Uint8Array, savedAtMs: number): Promise<Result<string>> {
  const replay = await openReplay(bytes, importFrozen);
  if (!replay.ok) return replay;
  const { log, setup, complete } = replay.value;
  const held = await loadReplay(setup.runId).catch(() => null);
  if (held && equalBytes(held, bytes)) return accept(setup.runId);
  const author = bytesToHex(sha256(bytes).subarray(0, 8));
  const id = held ? `${setup.runId}.${author}` : setup.runId;
  const summary = summarise(log, setup, { ticks: log.length, complete, result: null });
  await storeReplay({ entry: { ...summary, id, savedAtMs, author }, parts: [bytes], storedParts: 0 }).catch(() =>
    toast('Storage is full or blocked, so that replay is here only until you close this tab.', { tone: 'bad' }),
  );
  return accept(id);
}

export async function importFile(file: File): Promise<Result<string>> {
  if (file.size > MAX_REPLAY_BYTES) return refuse(`it is over the limit of ${MAX_REPLAY_BYTES / 1e6} MB for a replay`);
  const buffer = await file.arrayBuffer().catch(() => null);
  return buffer ? importReplay(new Uint8Array(buffer), file.lastModified) : refuse('it could not be read');
}
