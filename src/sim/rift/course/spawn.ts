/** Putting enemies on the floor. */
import { alongX, alongY, angleOf, TURN } from '../../core/geometry.ts';
import { below, between } from '../../core/random.ts';
import { addRow } from '../../core/tables.ts';
import { Action, NO_SEAT, Rank, Tile } from '../codes.ts';
import { Event } from '../events.ts';
import { tileAt, troopHealth } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { groundAt } from '../space/ground.ts';

const EMERGING_TICKS = 18;
export const PLACING_TRIES = 8;

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** The new row, or -1 when the place is in a wall or the horde is at its limit. */
export function spawnEnemy(rift: Rift, kind: number, rank: number, x: number, y: number): number {
  const { enemies, heroes, terrain, run, events } = rift;
  const row = groundAt(rift, x, y) < Tile.Wall ? addRow(enemies) : -1;
  if (row < 0) return -1;
  const seat = terrain.nearestSeat[tileAt(rift, x, y)];
  enemies.id[row] = run.nextId++;
  enemies.kind[row] = kind;
  enemies.rank[row] = rank;
  enemies.x[row] = x;
  enemies.y[row] = y;
  enemies.facing[row] = angleOf(heroes.x[seat] - x, heroes.y[seat] - y);
  enemies.action[row] = Action.Emerging;
  enemies.ticks[row] = EMERGING_TICKS;
  enemies.hp[row] = troopHealth(rift, kind, rank);
  enemies.attacker[row] = NO_SEAT;
  if (rank >= Rank.Elite && rank !== Rank.Duellist) events.emit(Event.Arrival, x, y, NO_SEAT, rank, kind);
  return row;
}

/** Bosses come first in the table, so they must arrive before any troop, and on open floor. */
export function spawnBoss(
  rift: Rift,
  kind: number,
  rank: number,
  role: number,
  maxHp: number,
  { x, y }: Place,
): number {
  const { enemies, bosses, run } = rift;
  const row = spawnEnemy(rift, kind, rank, x, y);
  if (row !== run.bossCount) throw new Error(`a boss could not be placed: seed ${rift.setup.seed}, tick ${run.tick}`);
  run.bossCount++;
  bosses.role[row] = role;
  bosses.phase[row] = 0;
  enemies.hp[row] = bosses.maxHp[row] = Math.max(1, maxHp);
  return row;
}

/** An even ring, less any that a wall is in the way of. */
export function spawnAround(
  rift: SimRift,
  kind: number,
  rank: number,
  count: number,
  x: number,
  y: number,
  radius: number,
): void {
  const first = below(rift.rng.sim, TURN);
  for (let i = 0; i < count; i++) {
    const angle = first + (((i * TURN) / count) | 0);
    spawnEnemy(rift, kind, rank, x + alongX(angle, radius), y + alongY(angle, radius));
  }
}

/** Open floor at a distance from a hero, if a few tries find any. */
export function placeNear(rift: SimRift, seat: number, least: number, most: number): Place | undefined {
  const { heroes, rng } = rift;
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const angle = below(rng.sim, TURN);
    const distance = between(rng.sim, least, most);
    const x = heroes.x[seat] + alongX(angle, distance);
    const y = heroes.y[seat] + alongY(angle, distance);
    if (groundAt(rift, x, y) === Tile.Floor) return { x, y };
  }
  return undefined;
}
