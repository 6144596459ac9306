/** One `netsim` run: a party plays the real game over the simulated network, and is measured. */

import type { Injection } from '../../src/match/desync/injection.ts';
import type { Incident } from '../../src/match/desync/watch.ts';
import { TICK_MS } from '../../src/net/limits.ts';
import type { ScenarioOptions } from '../../src/sim/rift/scenario.ts';
import { Chaos } from './chaos.ts';
import { Dice } from './dice.ts';
import type { Meter } from './meter.ts';
import type { Conditions } from './network.ts';
import { Party, type Visitor } from './party.ts';
import { loadRiftKind, type RiftGame, type RiftKindFor } from './rift-game.ts';
import { judge } from './verdict.ts';

export interface Plan {
  readonly seed: number;
  readonly ticks: number;
  /** Four, or what chaos picks. */
  readonly peers?: number;
  /** Each part given replaces the default, or what chaos picks. */
  readonly conditions?: Partial<Conditions>;
  readonly kills?: readonly { readonly seat: number; readonly tick: number }[];
  readonly chaos?: boolean;
  /** Strikes the last peer. */
  readonly injection?: Injection;
  /** How many come in the first half of the run. Half of them leave or crash in the second. */
  readonly spectators?: number;
  readonly scenario?: ScenarioOptions;
}

export interface Figures {
  readonly seed: number;
  readonly peers: number;
  readonly agree: boolean;
  readonly failure: string | null;
  readonly ticks: number;
  readonly stallShare: number;
  readonly lateShare: number;
  readonly longestFreezeMs: number;
  readonly effectDelayMs: number;
  /** The mean time from sampling a command until the preview shows it. */
  readonly ownHeroDelayMs: number;
  readonly guestBytesPerSecond: number;
  readonly hostBytesPerSecond: number;
  /** Null under chaos, where a reload or a rewind rightly drops some. */
  readonly presses: { readonly made: number; readonly lost: number; readonly doubled: number } | null;
  readonly spectatorsAtEnd: number;
  readonly faults: readonly string[];
  readonly incidents: readonly Incident[];
}

const ORDINARY: Conditions = { rttMs: 80, jitterMs: 10, lossShare: 0.01 };
const FIRST_SPECTATOR = 1000;

let loading: Promise<RiftKindFor> | undefined;

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

function scheduleSpectators(party: Party, { seed, ticks, spectators = 0 }: Plan): void {
  const dice = new Dice(seed, 'spectators');
  const halfMs = (ticks * TICK_MS) / 2;
  for (let index = 0; index < spectators; index++) {
    party.clock.after(dice.between(0, halfMs), () => {
      const { room, tab } = party.watch(FIRST_SPECTATOR + index);
      if (index % 2 === 0) return;
      party.clock.after(dice.between(0, halfMs), () => (index % 4 === 1 ? tab.crash() : room.leave()));
    });
  }
}

function playOut(party: Party, players: Visitor[], plan: Plan): void {
  const furthest = (): number => Math.max(...players.map(({ room }) => room.log?.length ?? 0));
  const reach = (tick: number): boolean => party.clock.runUntil(() => furthest() >= tick, 2 * tick * TICK_MS + 60_000);
  for (const { seat, tick } of plan.kills?.toSorted((a, b) => a.tick - b.tick) ?? []) {
    reach(tick);
    players[seat].tab.crash();
  }
  reach(plan.ticks);
}

function auditPresses(players: Visitor<RiftGame>[]): Figures['presses'] {
  const audits = players.flatMap(({ room: { log, seat }, game }) =>
    log && seat !== null ? { made: game.meter.presses.length, ...game.meter.auditPresses(log, seat) } : [],
  );
  const total = (key: 'made' | 'lost' | 'doubled'): number => sum(audits, (audit) => audit[key]);
  return { made: total('made'), lost: total('lost'), doubled: total('doubled') };
}

export async function simulate(plan: Plan): Promise<Figures> {
  const { seed, injection } = plan;
  const chaos = plan.chaos ? new Chaos(seed, plan.peers) : null;
  const peers = chaos?.peers ?? plan.peers ?? 4;
  const kindFor = await (loading ??= loadRiftKind());
  const kind = kindFor({ seed, ...plan.scenario }, injection && { machine: peers - 1, injection });
  const party = new Party(kind, seed, { ...(chaos?.conditions ?? ORDINARY), ...plan.conditions });
  const { clock, network } = party;
  const players = party.gather(peers, chaos?.visitOptions);
  let failure = players.length === peers && party.start() ? null : 'the run could not be started on this network';
  const startMs = clock.nowMs;
  const startBytes = players.map(({ machine }) => network.bytesOf(machine));
  scheduleSpectators(party, plan);
  if (!chaos && !failure) playOut(party, players, plan);
  if (chaos) failure ??= chaos.strike(party, plan.ticks);

  const survivors = players.filter(({ tab }) => tab.isAlive);
  const guests = survivors.filter(({ machine }) => machine !== 0);
  const ticks = Math.max(0, ...party.present.map(({ game }) => game.tick));
  const rateOf = ({ machine }: Visitor): number =>
    (network.bytesOf(machine) - startBytes[machine]) / Math.max(1, (clock.nowMs - startMs) / 1000);
  const mean = (part: (meter: Meter) => number, whole: (meter: Meter) => number): number =>
    sum(guests, ({ game }) => part(game.meter)) /
    Math.max(
      1,
      sum(guests, ({ game }) => whole(game.meter)),
    );
  const late = sum(party.visitors, ({ room }) => room.punctuality.late);
  const measured = {
    stallShare: mean(
      (meter) => meter.stalledTicks,
      (meter) => meter.ticks,
    ),
    lateShare: late / Math.max(1, late + sum(party.visitors, ({ room }) => room.punctuality.onTime)),
    longestFreezeMs: Math.max(0, ...survivors.map(({ game }) => game.meter.longestGapMs)),
    effectDelayMs: mean(
      (meter) => meter.effectMs,
      (meter) => meter.effects,
    ),
    ownHeroDelayMs: mean(
      (meter) => meter.unseenMs,
      (meter) => meter.commands,
    ),
    guestBytesPerSecond: sum(guests, rateOf) / Math.max(1, guests.length),
    hostBytesPerSecond: sum(players.slice(0, 1), rateOf),
  };

  for (const { game } of party.visitors) game.isPressing = false;
  if (!chaos) failure ??= judge(party);
  const incidents = party.visitors.map(({ game }) => game.match.incidents).find(({ length }) => length > 0) ?? [];
  if (incidents.length > 0 && !injection) failure ??= `a desync was reported at tick ${incidents[0].tick}`;
  return {
    seed,
    peers,
    agree: failure === null,
    failure,
    ticks,
    ...measured,
    presses: chaos ? null : auditPresses(survivors),
    spectatorsAtEnd: party.present.filter(({ room }) => room.status().invite === null).length,
    faults: chaos?.story ?? [],
    incidents,
  };
}
