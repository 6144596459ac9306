import { startProgress } from '../progress.ts';
import { EXIT_FINDING, print } from '../terminal.ts';
import { firstInstability } from './instability.ts';
import { openRecording } from './recording.ts';
import { counted, firstText } from './words.ts';

export async function selfcheck(path: string, options: { json?: boolean }): Promise<void> {
  const { log, startSim } = await openRecording(path);
  const bar = startProgress('ticks', log.length);
  const first = firstInstability(startSim, log, () => bar.increment());
  bar.stop();
  if (first) process.exitCode = EXIT_FINDING;
  print(options, { ok: !first, ticks: first?.tick ?? log.length, first }, () => [
    first
      ? `DIVERGED ${firstText(first)}: a sim restored just before it differs from one that ran through.`
      : `OK: restoring before each of ${counted(log.length, 'tick')} gives what running through gives.`,
  ]);
}
