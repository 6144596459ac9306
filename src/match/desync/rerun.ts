/** Runs a log again, to set it against a trace or to recover the states that a trace does not keep. */
import type { Log } from '../../net/log.ts';
import { accept, type Result } from '../../result.ts';
import type { RiftSim, StartSim } from '../../sim/rift/sim.ts';
import { inputOf } from '../input.ts';
import { decodeSetup } from '../setup.ts';
import { firstDifferentLabel, History, listCheckpoints, type Divergence } from './history.ts';
import { inject, type Injection } from './injection.ts';
import type { Report } from './report.ts';
import { captureState } from './state.ts';
import type { Trace } from './trace.ts';
import { NO_TESTIMONY, setupHashOf, type Witness } from './witness.ts';

interface Rerun {
  readonly history: History;
  readonly first: Divergence | null;
}

/** Takes a sim at the tick where the record begins, and stops at the first checkpoint that differs from it. */
export function rerunAgainst(
  sim: RiftSim,
  { log, history: recorded }: Pick<Trace, 'log' | 'history'>,
  isSameBuild: boolean,
  afterTick?: () => void,
): Rerun {
  const history = new History(recorded.after);
  for (let tick = recorded.after + 1; tick <= recorded.last; tick++) {
    sim.step(inputOf(log.at(tick)));
    history.add(sim.checkpoints);
    const checkpoint = firstDifferentLabel(recorded.at(tick), history.at(tick), isSameBuild);
    if (checkpoint !== null) return { history, first: { tick, checkpoint } };
    afterTick?.();
  }
  return { history, first: null };
}

/** Takes a sim at tick 0. */
export function runThrough(sim: RiftSim, log: Log, through: number, injection: Injection | null = null): void {
  for (let tick = 1; tick <= through; tick++) {
    if (injection?.tick === tick) inject(sim.fields, injection);
    sim.step(inputOf(log.at(tick)));
  }
}

/** Gives only those states whose hashes come out as the trace has them. */
function witnessOfTrace(trace: Trace, name: string, tick: number, start: StartSim): Result<Witness> {
  const { build, engine, log, history, injection } = trace;
  const setup = decodeSetup(log.setup);
  if (!setup.ok) return setup;
  const sim = start(setup.value.run);
  const input = inputOf(log.at(tick));
  runThrough(sim, log, tick - 1, injection);
  const before = captureState(sim.fields);
  const entry = injection?.tick === tick && inject(sim.fields, injection) ? captureState(sim.fields) : null;
  sim.step(input);
  const differing = firstDifferentLabel(history.at(tick), listCheckpoints(sim.checkpoints), false);
  const states = differing === 'entry' ? {} : { before, entry, after: differing ? null : captureState(sim.fields) };
  const setupHash = setupHashOf(setup.value.run);
  return accept({ ...NO_TESTIMONY, ...states, input, build, engine, seat: null, name, setupHash, history });
}

/** The report that two players would have written, had each run one of these traces. */
export function reportOfTraces(
  named: readonly { readonly name: string; readonly trace: Trace }[],
  first: Divergence,
  start: StartSim,
): Result<Report> {
  const witnesses: Witness[] = [];
  for (const { name, trace } of named) {
    const witness = witnessOfTrace(trace, name, first.tick, start);
    if (!witness.ok) return witness;
    witnesses.push(witness.value);
  }
  return accept({ ...first, peer: null, outcome: 'compared', log: named[0].trace.log, witnesses });
}
