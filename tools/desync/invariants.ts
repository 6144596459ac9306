/** Seven things that hold in any fight. Each seed's fight is checked for all of them. */
import { Rank, Stage } from '../../src/sim/rift/codes.ts';
import type { TickInput } from '../../src/sim/rift/command.ts';
import { Event } from '../../src/sim/rift/events.ts';
import { enemyMaxHp, isOver, isSeated, isUp, seatsWhere } from '../../src/sim/rift/queries.ts';
import { loadSim, type RiftSim } from '../../src/sim/rift/sim.ts';
import type { RiftView } from '../../src/sim/rift/view.ts';
import { findField, type Column, type ReadonlyColumn } from '../../src/sim/core/tables.ts';
import { fightOf } from './fights.ts';

interface FightReport {
  /** The first invariant that broke, with its seed and tick. */
  readonly failure: string | null;
  readonly ticks: number;
  /** A bit for each kind of event that the fight had. */
  readonly eventKinds: number;
}

/** A hurried fight's rage downs anyone within a quarter of this. */
const MAX_TICKS = 2_000;
const STREAM_OWNERS: Readonly<Record<string, string>> = { commands: 'ai', think: 'ai', strike: 'sim', direct: 'sim' };
const OWN_ACTS: readonly number[] = [Event.Fired, Event.Leap, Event.Dash, Event.Signature];
const HITS: readonly number[] = [Event.Hit, Event.Crit, Event.Blocked];

const startSim = await loadSim();

class Broken extends Error {}

function insist(holds: boolean, sim: RiftSim, invariant: string): void {
  if (!holds) throw new Broken(`seed ${sim.view.setup.seed}, tick ${sim.tick}: ${invariant}`);
}

function columnOf(sim: RiftSim, table: string, name: string): Column {
  return findField(sim.fields, table, name)!.column;
}

function total(column: ReadonlyColumn, rows = column.length): number {
  let sum = 0;
  for (let row = 0; row < rows; row++) sum += column[row];
  return sum;
}

/** The values of this tick's events of some kinds. */
function valuesOf({ events }: RiftView, kinds: readonly number[]): number[] {
  const values: number[] = [];
  for (let i = 0; i < events.count; i++) if (kinds.includes(events.kind[i])) values.push(events.value[i]);
  return values;
}

function checkHealth(sim: RiftSim, wisps: readonly number[]): void {
  const { view } = sim;
  const { heroes, stats, enemies, events, run } = view;
  for (const seat of seatsWhere(view, isSeated)) {
    insist(heroes.hp[seat] >= 0 && heroes.hp[seat] <= stats.maxHp[seat], sim, "a hero's health is out of bounds");
  }
  for (let row = 0; row < enemies.count; row++) {
    const least = enemies.rank[row] >= Rank.Champion && run.stage !== Stage.Fight ? 0 : 1;
    insist(
      enemies.hp[row] >= least && enemies.hp[row] <= enemyMaxHp(view, row),
      sim,
      "an enemy's health is out of bounds",
    );
  }
  for (let i = 0; i < events.count; i++) {
    insist(!(wisps.includes(events.seat[i]) && OWN_ACTS.includes(events.kind[i])), sim, 'a wisp acted');
  }
}

/** Runs one tick, and checks it at each checkpoint. */
function stepChecked(sim: RiftSim, input: TickInput, streams: Readonly<Record<string, Column>>): void {
  const { view } = sim;
  const { enemies, heroes, deeds, run } = view;
  const last = { sim: 0, ai: 0 };
  let wisps: number[] = [];
  let rows = 0;
  let enemyBooks = 0;
  let heroBooks = 0;
  sim.step(input, (label) => {
    for (const name of ['sim', 'ai'] as const) {
      const isAllowed = label === 'entry' || STREAM_OWNERS[label] === name;
      if (!isAllowed && streams[name][0] !== last[name]) insist(false, sim, `${label} advanced the ${name} stream`);
      last[name] = streams[name][0];
    }
    if (label === 'commands') wisps = seatsWhere(view, (_, seat) => !isUp(view, seat));
    if (label === 'move') {
      rows = enemies.count;
      enemyBooks = total(enemies.hp, rows) + total(deeds.damageDealt);
      heroBooks = total(heroes.hp) + total(deeds.damageTaken);
    } else if (label === 'strike' && run.stage !== Stage.Duel) {
      const healed = total(valuesOf(view, [Event.Healed]));
      insist(total(enemies.hp, rows) + total(deeds.damageDealt) === enemyBooks, sim, 'damage dealt is not health lost');
      insist(
        total(heroes.hp) + total(deeds.damageTaken) === heroBooks + healed,
        sim,
        'damage taken is not health lost',
      );
    }
  });
  checkHealth(sim, wisps);
}

/** The first blow of a tick, run again from the same state with one stat raised for every hero. */
function firstBlowWith(
  sim: RiftSim,
  before: Uint8Array,
  input: TickInput,
  stat: string,
  kinds: readonly number[],
): number {
  sim.restore(before);
  const column = columnOf(sim, 'stats', stat);
  column.forEach((value, seat) => (column[seat] = value + 1 + (sim.tick % 97)));
  sim.step(input);
  return valuesOf(sim.view, kinds)[0];
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

export function inspectFight(seed: number): FightReport {
  const { setup, nextInput } = fightOf(seed);
  const sim = startSim(setup);
  const streams = { sim: columnOf(sim, 'rng', 'sim'), ai: columnOf(sim, 'rng', 'ai') };
  const log: TickInput[] = [];
  // The last tick with a hit and the last with a wound, as indices into the log, and the first blow of each.
  const hit = { at: -1, damage: 0 };
  const wound = { at: -1, damage: 0 };
  let eventKinds = 0;
  try {
    while (!isOver(sim.view)) {
      insist(log.length < MAX_TICKS, sim, 'the fight does not end');
      stepChecked(sim, (log[log.length] = nextInput()), streams);
      const [dealt] = valuesOf(sim.view, HITS);
      const [taken] = valuesOf(sim.view, [Event.Hurt]);
      if (dealt !== undefined) Object.assign(hit, { at: log.length - 1, damage: dealt });
      if (taken !== undefined) Object.assign(wound, { at: log.length - 1, damage: taken });
      for (let i = 0; i < sim.view.events.count; i++) eventKinds |= 1 << sim.view.events.kind[i];
    }
    const end = sim.snapshot();

    const again = startSim(setup);
    const restoreAt = seed % log.length;
    const kept = new Map<number, Uint8Array>();
    log.forEach((input, at) => {
      if (at === restoreAt || at === hit.at || at === wound.at) kept.set(at, again.snapshot());
      again.step(input);
    });
    insist(isSame(again.snapshot(), end), again, 'the same log gave other bytes');

    // The first sim's dead rows and scratch are those of the end, so this also shows that neither matters.
    sim.restore(kept.get(restoreAt)!);
    for (const input of log.slice(restoreAt)) sim.step(input);
    insist(isSame(sim.snapshot(), end), sim, `restoring at tick ${restoreAt} changed the run`);

    if (hit.at >= 0) {
      insist(
        firstBlowWith(sim, kept.get(hit.at)!, log[hit.at], 'attack', HITS) >= hit.damage,
        sim,
        'more power dealt less',
      );
    }
    if (wound.at >= 0) {
      const taken = firstBlowWith(sim, kept.get(wound.at)!, log[wound.at], 'defence', [Event.Hurt]);
      insist(taken <= wound.damage, sim, 'more defence took more');
    }
    return { failure: null, ticks: log.length, eventKinds };
  } catch (error) {
    if (!(error instanceof Broken)) throw error;
    return { failure: error.message, ticks: log.length, eventKinds };
  }
}

/** The broken invariant, or null. */
export function checkFight(seed: number): string | null {
  return inspectFight(seed).failure;
}
