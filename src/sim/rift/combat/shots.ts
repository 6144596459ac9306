/** Shots, and what they hit. Each hits at most one thing a tick. */
import { alongX, alongY, angleOf, isWithin, lengthOf, PIXEL } from '../../core/geometry.ts';
import { scale } from '../../core/scaled.ts';
import { addRow, removeRow } from '../../core/tables.ts';
import type { Spell } from '../book.ts';
import { NO_SEAT, Tile } from '../codes.ts';
import { Event } from '../events.ts';
import { isUp, seatsWhere, tileAt } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { groundAt } from '../space/ground.ts';
import { batterTile } from './breaking.ts';
import { hitEnemy } from './damage.ts';
import { findEnemies, nearestEnemy } from './targets.ts';
import { woundHero } from './wounds.ts';

const BOUNCE_RANGE = 260 * PIXEL;
const REFLECTED_TICKS = 60;

/** The new row, or -1 when the air is full. */
export function addShot(
  { shots }: Rift,
  spell: Spell,
  seat: number,
  damage: number,
  x: number,
  y: number,
  angle: number,
): number {
  const row = addRow(shots);
  if (row < 0) return -1;
  shots.x[row] = x;
  shots.y[row] = y;
  shots.vx[row] = alongX(angle, spell.speed);
  shots.vy[row] = alongY(angle, spell.speed);
  shots.lifeTicks[row] = spell.lastTicks;
  shots.pierce[row] = spell.pierce;
  shots.effect[row] = spell.number;
  shots.seat[row] = seat;
  shots.damage[row] = damage;
  return row;
}

/** Each of these returns whether the shot flies on. */
function hitHeroes(rift: SimRift, row: number, standing: readonly number[]): boolean {
  const { shots, heroes, stats, book, run, events, setup } = rift;
  const reach = book.spells[shots.effect[row]].radius + setup.rules.heroes.radius * PIXEL;
  for (const seat of standing) {
    if (!isWithin(heroes.x[seat] - shots.x[row], heroes.y[seat] - shots.y[row], reach)) continue;
    if (heroes.immuneTicks[seat] > 0 || heroes.hp[seat] === 0) continue;
    if (stats.reflect[seat] === 0) {
      if (heroes.graceTicks[seat] === 0) woundHero(rift, seat, shots.damage[row], run.bossCount > 0 ? 0 : -1);
      return false;
    }
    shots.seat[row] = seat;
    shots.vx[row] = -shots.vx[row];
    shots.vy[row] = -shots.vy[row];
    shots.damage[row] = scale(shots.damage[row], stats.reflect[seat]);
    shots.lifeTicks[row] = REFLECTED_TICKS;
    events.emit(Event.Reflected, shots.x[row], shots.y[row], seat);
    break;
  }
  return true;
}

function hitEnemies(rift: SimRift, row: number): boolean {
  const { shots, enemies, book, scratch } = rift;
  const { x, y, vx, vy, lastHit } = shots;
  const seat = shots.seat[row];
  const spell = book.spells[shots.effect[row]];
  const count = findEnemies(rift, seat, x[row], y[row], spell.radius, lastHit[row] === 0 ? 1 : 2);
  const which = count > 0 && enemies.id[scratch.found[0]] === lastHit[row] ? 1 : 0;
  if (which >= count) return true;

  const victim = scratch.found[which];
  const blow = {
    seat,
    spell,
    damage: shots.damage[row],
    bonus: shots.bonus[row],
    x: enemies.x[victim] - vx[row],
    y: enemies.y[victim] - vy[row],
  };
  hitEnemy(rift, victim, blow);
  if (shots.pierce[row] === 0) return false;
  shots.pierce[row]--;
  shots.bonus[row] = 0;
  lastHit[row] = enemies.id[victim];
  const next = spell.bounces ? nearestEnemy(rift, seat, x[row], y[row], BOUNCE_RANGE, [lastHit[row]]) : -1;
  if (next >= 0) {
    const angle = angleOf(enemies.x[next] - x[row], enemies.y[next] - y[row]);
    const speed = lengthOf(vx[row], vy[row]);
    vx[row] = alongX(angle, speed);
    vy[row] = alongY(angle, speed);
  }
  return true;
}

function hitWall(rift: SimRift, row: number, ground: number): boolean {
  const { x, y, vx, vy, seat, effect, lastHit } = rift.shots;
  const spell = rift.book.spells[effect[row]];
  if (ground !== Tile.Border && spell !== rift.book.stray) batterTile(rift, tileAt(rift, x[row], y[row]), seat[row]);
  if (!spell.bounces) return false;
  x[row] -= vx[row];
  y[row] -= vy[row];
  if (groundAt(rift, x[row] + vx[row], y[row]) >= Tile.Thorns) vx[row] = -vx[row];
  else vy[row] = -vy[row];
  lastHit[row] = 0;
  return true;
}

export function landShots(rift: SimRift): void {
  const { shots } = rift;
  const standing = seatsWhere(rift, isUp);
  for (let row = shots.count - 1; row >= 0; row--) {
    const ground = groundAt(rift, shots.x[row], shots.y[row]);
    let fliesOn: boolean;
    if (shots.seat[row] === NO_SEAT) fliesOn = ground < Tile.Wall && hitHeroes(rift, row, standing);
    else fliesOn = ground < Tile.Thorns ? hitEnemies(rift, row) : hitWall(rift, row, ground);
    if (!fliesOn || shots.lifeTicks[row] === 0) removeRow(shots, row);
  }
}
