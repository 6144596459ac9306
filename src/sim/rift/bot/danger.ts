/** What a bot sees around it, and which way that drives it. */
import { alongX, alongY, isWithin, lengthOf, PIXEL, QUARTER_TURN } from '../../core/geometry.ts';
import { bodyOf } from '../book.ts';
import { Action, NO_SEAT, Rank } from '../codes.ts';
import { zoneCovers } from '../queries.ts';
import type { RiftView } from '../view.ts';
import { addPull, type Pull } from './pull.ts';

/** In a larger horde it looks at an even sample. */
const MAX_LOOKED_AT = 4_000;
const CLOSE = 170 * PIXEL;
const SHOT_LOOKAHEAD_TICKS = 24;
const SHOT_BERTH = 44 * PIXEL;
const ZONE_BERTH = 30 * PIXEL;
/** A dash begun this soon before a blow is still immune when it lands. */
const LAST_MOMENT_TICKS = 6;

interface Danger {
  /** The row of the nearest troop, or -1. */
  nearest: number;
  /** How many enemies are close, and how many all but touch. */
  crowd: number;
  touching: number;
  /** Something is about to land that only a dash escapes. */
  isImminent: boolean;
}

function avoidEnemies(view: RiftView, seat: number, comfort: number, pull: Pull, danger: Danger): void {
  const { x, y, kind, rank, action, count } = view.enemies;
  const { radii } = view.book;
  const atX = view.heroes.x[seat];
  const atY = view.heroes.y[seat];
  const { bossCount } = view.run;
  const stride = 1 + ((count / MAX_LOOKED_AT) | 0);
  let least = Infinity;
  for (let row = 0; row < count; row += row < bossCount ? 1 : stride) {
    const dx = x[row] - atX;
    const dy = y[row] - atY;
    const squared = dx * dx + dy * dy;
    if (squared < least && row >= bossCount) {
      least = squared;
      danger.nearest = row;
    }
    if (squared > 4 * CLOSE * CLOSE || action[row] === Action.Fleeing || action[row] === Action.Kneeling) continue;
    const gap = lengthOf(dx, dy) - radii[bodyOf(kind[row], rank[row])];
    if (gap < CLOSE) danger.crowd += rank[row] >= Rank.Elite ? 5 : 1;
    if (gap < 30 * PIXEL) danger.touching++;
    if (gap >= comfort) continue;
    const nearness = (((comfort - gap) * 16) / comfort) | 0;
    addPull(pull, dx, dy, -nearness * nearness * (rank[row] >= Rank.Elite ? 3 : 1));
  }
}

function avoidShots({ shots, heroes }: RiftView, seat: number, pull: Pull, danger: Danger): void {
  const { x, y, vx, vy, count } = shots;
  for (let row = 0; row < count; row++) {
    if (shots.seat[row] !== NO_SEAT) continue;
    const dx = heroes.x[seat] - x[row];
    const dy = heroes.y[seat] - y[row];
    const ticks = ((dx * vx[row] + dy * vy[row]) / (vx[row] * vx[row] + vy[row] * vy[row] || 1)) | 0;
    if (ticks < 0 || ticks > SHOT_LOOKAHEAD_TICKS) continue;
    const missX = dx - vx[row] * ticks;
    const missY = dy - vy[row] * ticks;
    if (!isWithin(missX, missY, SHOT_BERTH)) continue;
    const side = dx * vy[row] - dy * vx[row] < 0 ? -1 : 1;
    addPull(pull, side * vy[row], -side * vx[row], 320 - 8 * ticks);
    if (ticks <= LAST_MOMENT_TICKS && isWithin(missX, missY, SHOT_BERTH / 3)) danger.isImminent = true;
  }
}

function avoidZones(view: RiftView, seat: number, pull: Pull, danger: Danger): void {
  const { zones, heroes } = view;
  for (let row = 0; row < zones.count; row++) {
    if (zones.seat[row] !== NO_SEAT || !zoneCovers(view, row, heroes.x[seat], heroes.y[seat], ZONE_BERTH)) continue;
    const dx = heroes.x[seat] - zones.x[row];
    const dy = heroes.y[seat] - zones.y[row];
    if (zones.length[row] > 0) {
      const sideways = zones.angle[row] + QUARTER_TURN;
      const side = alongX(sideways, dx) + alongY(sideways, dy) < 0 ? -1 : 1;
      addPull(pull, alongX(sideways, PIXEL), alongY(sideways, PIXEL), 600 * side);
    } else {
      addPull(pull, dx + alongX(heroes.heading[seat], PIXEL), dy + alongY(heroes.heading[seat], PIXEL), 600);
    }
    const isDue = zones.warnTicks[row] - zones.age[row] <= LAST_MOMENT_TICKS;
    if (isDue && zoneCovers(view, row, heroes.x[seat], heroes.y[seat], 0)) danger.isImminent = true;
  }
}

/** Adds to `pull`. `comfort` is how far the bot likes to keep from an enemy. */
export function senseDanger(view: RiftView, seat: number, comfort: number, pull: Pull): Danger {
  const debtTicks = view.heroes.debtTicks[seat];
  const danger = { nearest: -1, crowd: 0, touching: 0, isImminent: debtTicks > 0 && debtTicks <= LAST_MOMENT_TICKS };
  avoidEnemies(view, seat, comfort, pull, danger);
  avoidShots(view, seat, pull, danger);
  avoidZones(view, seat, pull, danger);
  return danger;
}
