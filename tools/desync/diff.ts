import { countText } from '../../src/hud/kit/format.ts';
import { firstDivergence } from '../../src/match/desync/history.ts';
import { writeReport } from '../../src/match/desync/report.ts';
import { reportOfTraces } from '../../src/match/desync/rerun.ts';
import { setupHashOf } from '../../src/match/desync/witness.ts';
import { inputOf } from '../../src/match/input.ts';
import { Checkpoints, loadHasher } from '../../src/sim/core/checkpoints.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { checkOutput, valueOf, writeOutput } from '../files.ts';
import { BadInput, EXIT_FINDING, print } from '../terminal.ts';
import { openHashed, type Hashed } from './recording.ts';
import { counted, firstText, reportHint, type First } from './words.ts';

/** The state chain by tick. A trace has it for every tick, by folding its checkpoints as the sim did. */
async function chainsOf(recording: Hashed): Promise<ReadonlyMap<number, bigint>> {
  if (recording.type === 'replay') return recording.hashes;
  const checkpoints = new Checkpoints(await loadHasher());
  const chains = new Map<number, bigint>();
  for (let tick = 1; tick <= recording.history.last; tick++) {
    checkpoints.count = 0;
    for (const { label, hash } of recording.history.at(tick)) checkpoints.add(label, hash);
    checkpoints.closeTick();
    chains.set(tick, checkpoints.chain);
  }
  return chains;
}

async function firstOf(a: Hashed, b: Hashed): Promise<First | null> {
  if (a.type === 'trace' && b.type === 'trace') return firstDivergence(a.history, b.history, a.build.id === b.build.id);
  const theirs = await chainsOf(b);
  let fromTick = 1;
  for (const [tick, chain] of await chainsOf(a)) {
    if (!theirs.has(tick)) continue;
    if (theirs.get(tick) !== chain) return { fromTick, tick, checkpoint: null };
    fromTick = tick + 1;
  }
  return null;
}

/** Sims that were told different things are right to differ, and that must not pass for a desync. */
function inputDifference(a: Hashed, b: Hashed, through: number): string | null {
  if (setupHashOf(a.setup.run) !== setupHashOf(b.setup.run)) return 'their setups differ';
  for (let tick = 1; tick <= through; tick++) {
    const [ours, theirs] = [a, b].map(({ log }) => JSON.stringify(inputOf(log.at(tick))));
    if (ours !== theirs) return `their inputs differ from tick ${tick}`;
  }
  return null;
}

export async function diff(pathA: string, pathB: string, options: { report?: string; json?: boolean }): Promise<void> {
  checkOutput(options.report, [pathA, pathB]);
  const [a, b] = [await openHashed(pathA), await openHashed(pathB)];
  const traces = a.type === 'trace' && b.type === 'trace' && [a, b];
  if (options.report && !traces) throw new BadInput('--report needs two traces: a replay has too few hashes');
  const first = await firstOf(a, b);
  const ticks = first?.tick ?? Math.min(a.log.length, b.log.length);
  const inputs = first && inputDifference(a, b, ticks);
  const complete = [a, b].every((each) => each.type === 'trace' || each.complete) && a.log.length === b.log.length;
  if (first) process.exitCode = EXIT_FINDING;
  if (traces && options.report && first?.checkpoint) {
    const named = [pathA, pathB].map((name, index) => ({ name, trace: traces[index] }));
    await writeOutput(options.report, writeReport(valueOf(pathA, reportOfTraces(named, first, await loadSim()))));
  }
  print(options, { ok: !first, ticks, complete, first, sameInputs: !inputs }, () => {
    if (!first) {
      const lengths = `${pathA} has ${counted(a.log.length, 'tick')}, and ${pathB} has ${countText(b.log.length)}.`;
      return [`OK: they agree over ${counted(ticks, 'tick')}.`, ...(a.log.length === b.log.length ? [] : [lengths])];
    }
    const next = reportHint(options.report);
    return [
      `DIVERGED ${firstText(first)}.`,
      inputs ? `This is no desync: ${inputs}.` : 'Both had the same setup and inputs.',
      ...(traces && (options.report || !inputs) ? [next] : []),
    ];
  });
}
