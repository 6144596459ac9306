/** The real game in a simulated tab: the match that the page runs, with a simulated player at the controls. */

import type { Injection } from '../../src/match/desync/injection.ts';
import { Match, type MatchOptions } from '../../src/match/match.ts';
import { encodeProfile } from '../../src/match/profile.ts';
import type { LinkAction, LinkEvent } from '../../src/net/link.ts';
import { COMMAND_CODEC, NEUTRAL, type Command } from '../../src/sim/rift/command.ts';
import { scenarioSetup, type ScenarioOptions } from '../../src/sim/rift/scenario.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { ARCHETYPES } from '../../src/sim/rules/vocabulary.ts';
import { currentBuild } from '../build/identity.ts';
import { simulatedPlayer } from '../replay/player.ts';
import type { Clock } from './clock.ts';
import { Meter } from './meter.ts';
import type { Game, GameKind } from './party.ts';

export class RiftGame implements Game {
  readonly match: Match;
  readonly meter = new Meter();
  /** Cleared at the end, so that every press made has time to land. */
  isPressing = true;
  private readonly scenario: ScenarioOptions;
  private readonly clock: Clock;
  private readonly player: ReturnType<typeof simulatedPlayer>;
  private hasSampled = false;

  constructor(options: MatchOptions, scenario: ScenarioOptions, playerSeed: number, clock: Clock) {
    this.match = new Match({
      ...options,
      onRun: (run) => run.observe({ afterTick: () => this.meter.ran(run.tick, clock.nowMs) }),
    });
    this.scenario = scenario;
    this.clock = clock;
    this.player = simulatedPlayer(playerSeed);
  }

  get tick(): number {
    return this.match.run?.tick ?? 0;
  }

  get alarms(): number {
    return this.match.incidents.length;
  }

  chainAt(tick: number): bigint {
    return this.match.run?.chainAt(tick) ?? 0n;
  }

  start(): void {
    const players = this.match.room.status().members.length;
    this.match.start({ runId: 'netsim', run: scenarioSetup({ ...this.scenario, players }), world: null });
  }

  sample(): Command {
    const { run, room } = this.match;
    if (!run || room.seat === null) return NEUTRAL;
    const { held, presses } = this.player(run.view, room.seat);
    this.hasSampled = true;
    if (!this.isPressing) return { held, presses: [] };
    this.meter.presses.push(...presses);
    return { held, presses };
  }

  receive(event: LinkEvent, nowMs: number): void {
    this.match.receive(event, nowMs);
  }

  advance(nowMs: number): number {
    const wakeMs = this.match.advance(nowMs);
    const ticksAhead = this.hasSampled ? this.match.room.commandsAfter(this.tick).length : 0;
    if (ticksAhead > 0) this.meter.sampled(this.tick + ticksAhead, ticksAhead, this.clock.nowMs);
    this.hasSampled = false;
    return wakeMs;
  }

  takeActions(): LinkAction[] {
    return this.match.takeActions();
  }
}

export type RiftKindFor = (
  scenario: ScenarioOptions,
  fault?: { machine: number; injection: Injection },
) => GameKind<RiftGame>;

/** The scenario is `endless` unless given, so that a run lasts as long as it is asked to. */
export async function loadRiftKind(): Promise<RiftKindFor> {
  const shared = { startSim: await loadSim(), build: currentBuild(), engine: `Node ${process.version}` };
  return (scenario, fault) => ({
    codec: COMMAND_CODEC,
    profile: (machine) =>
      encodeProfile({
        name: `Peer ${machine}`,
        archetype: ARCHETYPES[machine % ARCHETYPES.length],
        level: 1,
        echo: null,
      }),
    create(room, machine, clock) {
      const injection = machine === fault?.machine ? fault.injection : undefined;
      const playerSeed = (scenario.seed ?? 1) * 100 + machine;
      return new RiftGame({ ...shared, room, injection }, { scenario: 'endless', ...scenario }, playerSeed, clock);
    },
  });
}
