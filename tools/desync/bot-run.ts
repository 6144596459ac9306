/** A run with bots at the controls, which writes its own log as it goes. */
import type { Trace } from '../../src/match/desync/trace.ts';
import { History } from '../../src/match/desync/history.ts';
import { botTick, inputOf } from '../../src/match/input.ts';
import { encodeSetup } from '../../src/match/setup.ts';
import { Log } from '../../src/net/log.ts';
import type { Tick } from '../../src/net/tick.ts';
import { createStream, deriveSeed, type Stream } from '../../src/sim/core/random.ts';
import { botCommand } from '../../src/sim/rift/bot.ts';
import { isOver } from '../../src/sim/rift/queries.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { SIM_VERSION, type RiftSim } from '../../src/sim/rift/sim.ts';
import { HERE } from './identity.ts';

export class BotRun {
  readonly sim: RiftSim;
  readonly log: Log;
  readonly history = new History();
  /** By tick. */
  readonly chains = [0n];
  /** Spent in the sim alone. */
  stepMs = 0;
  private readonly allBots: Tick;
  private readonly stream: Stream<'ai'> | null;

  /** With `asPeers` the bots decide outside the sim, as players do, so the log holds every command. */
  constructor(sim: RiftSim, asPeers = false) {
    const run: RunSetup = sim.view.setup;
    this.sim = sim;
    this.log = new Log(encodeSetup({ runId: `${run.scenario}-${run.seed}`, run, world: null }));
    this.allBots = botTick(run.heroes.length);
    this.stream = asPeers ? createStream(deriveSeed(run.seed, 'peers'), 'ai') : null;
  }

  /** Whether to go on, given the most ticks wanted. */
  isBefore(ticks: number): boolean {
    return this.log.length < ticks && !isOver(this.sim.view);
  }

  /** The bots' choices for the next tick. */
  decide(): Tick {
    const { allBots, stream, sim } = this;
    return stream ? { ...allBots, seats: allBots.seats.map((_, seat) => botCommand(sim.view, seat, stream)) } : allBots;
  }

  step(tick = this.decide()): void {
    const { sim } = this;
    const input = inputOf(tick);
    this.log.append(tick);
    const startMs = performance.now();
    sim.step(input);
    this.stepMs += performance.now() - startMs;
    this.history.add(sim.checkpoints);
    this.chains.push(sim.checkpoints.chain);
  }

  trace(injection: Trace['injection'] = null): Trace {
    return { ...HERE, simVersion: SIM_VERSION, log: this.log, history: this.history, injection };
  }
}
