import { readFile } from 'node:fs/promises';
import { deserialize } from 'node:v8';
import { hashText } from '../../src/match/desync/history.ts';
import { rerunAgainst } from '../../src/match/desync/rerun.ts';
import { verifyReplay } from '../../src/match/replay/verify.ts';
import type { RunOutcome } from '../../src/sim/rift/outcome.ts';
import { startProgress } from '../progress.ts';
import { EXIT_FINDING, print } from '../terminal.ts';
import { checkoutAdvice, HERE } from './identity.ts';
import { openHashed, type Hashed, type OpenTrace } from './recording.ts';
import { counted, firstText, outcomeText, type First } from './words.ts';

export interface Verification {
  readonly ok: boolean;
  /** How many were run: all, or up to the first that differs. */
  readonly ticks: number;
  readonly complete: boolean;
  readonly first: First | null;
  readonly hash: string;
  readonly outcome: RunOutcome;
}

/** Runs from each snapshot to the next on a new sim, the last stretch first, so that nothing can carry over. */
function verifyTrace(trace: OpenTrace, snapshots: Uint8Array[], afterTick: () => void): Verification {
  const stretches = [null, ...snapshots].map((snapshot) => {
    const sim = trace.startSim();
    if (snapshot) sim.restore(snapshot);
    return sim;
  });
  const ends = [...stretches.slice(1).map(({ tick }) => tick), trace.log.length];
  let first: First | null = null;
  for (let index = stretches.length - 1; index >= 0; index--) {
    const range = { log: trace.log, history: trace.history.slice(stretches[index].tick, ends[index]) };
    first = rerunAgainst(stretches[index], range, trace.build.id === HERE.build.id, afterTick).first ?? first;
  }
  const { view, checkpoints } = stretches[stretches.length - 1];
  const ticks = first?.tick ?? trace.log.length;
  return {
    ok: !first,
    ticks,
    complete: true,
    first,
    hash: hashText(checkpoints.chain),
    outcome: trace.outcomeOf(view),
  };
}

function verifyRecording(recording: Hashed, snapshots: Uint8Array[] = []): Verification {
  const bar = startProgress('ticks', recording.log.length);
  try {
    if (recording.type === 'trace') return verifyTrace(recording, snapshots, () => bar.increment());
    const { first, hash, ...verdict } = verifyReplay(recording, () => bar.increment());
    return { ...verdict, first: first && { ...first, checkpoint: null }, hash: hashText(hash) };
  } finally {
    bar.stop();
  }
}

export async function verify(path: string, options: { snapshots?: string; json?: boolean }): Promise<void> {
  const recording = await openHashed(path);
  const result = verifyRecording(recording, options.snapshots ? deserialize(await readFile(options.snapshots)) : []);
  const { first, ticks, complete, outcome, hash } = result;
  if (first) process.exitCode = EXIT_FINDING;
  print(options, result, () => {
    if (first) {
      const next =
        recording.type === 'trace' && (checkoutAdvice([recording]) ?? `To see why: riftstep explain ${path}`);
      return [`DIVERGED ${firstText(first)}.`, next || 'From there on, these hashes are not what this log gives.'];
    }
    return [
      `OK: ${counted(ticks, 'tick')} ran again with the same ${recording.type === 'trace' ? 'checkpoints' : 'hashes'}.`,
      ...(complete ? [] : ['The replay is incomplete: the file stops early, and was run to its last whole chunk.']),
      outcomeText(outcome),
      `Hash ${hash}`,
    ];
  });
}
