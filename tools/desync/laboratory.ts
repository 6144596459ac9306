/** Runs a report's tick again, in the different ways that tell one kind of bug from another. */
import { listCheckpoints, type Checkpoint } from '../../src/match/desync/history.ts';
import type { Report } from '../../src/match/desync/report.ts';
import { runThrough } from '../../src/match/desync/rerun.ts';
import { captureState, loadState, type Difference, type State } from '../../src/match/desync/state.ts';
import { inputOf } from '../../src/match/input.ts';
import { decodeSetup } from '../../src/match/setup.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { loadSim, type RiftSim, type StartSim } from '../../src/sim/rift/sim.ts';
import { watchCalls, type Falsification, type OutsideCall } from './outside-calls.ts';
import { Tracer, type Write } from './tracer.ts';

export interface Trial {
  readonly checkpoints: readonly Checkpoint[];
  readonly after: State;
  /** To the values that differ in the report, and to the random streams. */
  readonly writes: readonly Write[];
  readonly calls: readonly OutsideCall[];
}

interface TrialOptions {
  readonly falsified?: Falsification;
  /** First runs so many ticks that lead up to this one, to fill any scratch data as a live sim's would be. */
  readonly warmTicks?: number;
  /** Another instance of the sim's modules. */
  readonly start?: StartSim;
}

export class Laboratory {
  private readonly report: Report;
  private readonly setup: RunSetup;
  private readonly before: State;
  private readonly start: StartSim;
  private readonly differing: ReadonlySet<string>;

  private constructor(report: Report, setup: RunSetup, before: State, start: StartSim, found: readonly Difference[]) {
    this.report = report;
    this.setup = setup;
    this.before = before;
    this.start = start;
    // An entity that one side lacks differs in all of its fields.
    this.differing = new Set(
      found.map(({ table, id, field, values }) => `${table} ${id} ${values.includes(null) ? '' : field}`),
    );
  }

  /** Null when this build cannot take the report's setup or state. */
  static async open(report: Report, differences: readonly Difference[]): Promise<Laboratory | null> {
    const setup = decodeSetup(report.log.setup);
    const before = report.witnesses.find((witness) => witness.before)?.before;
    const start = await loadSim();
    if (!setup.ok || !before) return null;
    const laboratory = new Laboratory(report, setup.value.run, before, start, differences);
    // Starting a sim is itself under test when the first tick is the one that differs.
    return report.tick === 1 || loadState(start(setup.value.run).fields, before) ? laboratory : null;
  }

  /** With no stored difference to go by, any value may be the one. */
  isDiffering(table: string, field: string, id: number): boolean {
    const { differing } = this;
    return differing.size === 0 || differing.has(`${table} ${id} ${field}`) || differing.has(`${table} ${id} `);
  }

  /** The tick on a new sim, from the state that all agreed on, with its writes traced. */
  restored({ falsified, warmTicks = 0, start = this.start }: TrialOptions = {}): Trial {
    const { tick, log } = this.report;
    const tracer = new Tracer((table, field, id) => table === 'rng' || this.isDiffering(table, field, id));
    const begin = (): RiftSim => start(this.setup, { wrap: tracer.wrap });
    let sim = tick > 1 ? begin() : undefined;
    if (sim && warmTicks > 0) this.warm(sim, Math.max(0, tick - 1 - warmTicks));
    if (sim) loadState(sim.fields, this.before);
    tracer.isOn = true;
    const calls = watchCalls(() => {
      sim ??= begin();
      sim.step(inputOf(log.at(tick)), (label) => tracer.closePhase(label));
    }, falsified);
    const { checkpoints, fields } = sim!;
    return { checkpoints: listCheckpoints(checkpoints), after: captureState(fields), writes: tracer.writes, calls };
  }

  /** The state after the tick, on a sim that has run every tick before it. */
  ranThrough(): State {
    const { tick, log } = this.report;
    const sim = this.start(this.setup, { hashing: false });
    runThrough(sim, log, tick - 1);
    // Whatever else this machine does differently, the tick itself starts from the agreed state.
    if (tick > 1) loadState(sim.fields, this.before);
    sim.step(inputOf(log.at(tick)));
    return captureState(sim.fields);
  }

  /** A traced sim is far too slow to run from the start, so a plain one takes it most of the way. */
  private warm(traced: RiftSim, fromTick: number): void {
    const { tick, log } = this.report;
    const plain = this.start(this.setup, { hashing: false });
    runThrough(plain, log, fromTick);
    traced.restore(plain.snapshot());
    for (let next = fromTick + 1; next < tick; next++) traced.step(inputOf(log.at(next)));
  }
}
