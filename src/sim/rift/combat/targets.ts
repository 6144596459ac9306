/** Finding enemies near a place. Only the living are found, and a duellist never finds itself. */
import { isWithin, lengthOf, PIXEL } from '../../core/geometry.ts';
import { MAX_AMOUNT } from '../../core/scaled.ts';
import { bodyOf } from '../book.ts';
import { Rank } from '../codes.ts';
import { enemyRadius } from '../queries.ts';
import type { Rift } from '../rift.ts';
import { cellOf, CELL_BITS } from '../space/grid.ts';

/**
 * Puts into `scratch.found` the rows of enemies whose bodies touch a circle, bosses first, and returns their number.
 * It stops at `limit`.
 */
export function findEnemies(
  rift: Rift,
  seat: number,
  x: number,
  y: number,
  radius: number,
  limit = MAX_AMOUNT,
): number {
  const { enemies, bosses, book, run, scratch } = rift;
  const { hp, kind, rank } = enemies;
  const { found, grid } = scratch;
  let count = 0;
  for (let row = 0, end = run.bossCount; row < end; row++) {
    if (hp[row] <= 0 || (rank[row] === Rank.Duellist && bosses.role[row] === seat)) continue;
    if (isWithin(enemies.x[row] - x, enemies.y[row] - y, radius + enemyRadius(rift, row))) found[count++] = row;
  }
  const { side, starts, rows, x: slotX, y: slotY } = grid;
  const reach = radius + (grid.hasRanked ? book.troopRadius : book.fodderRadius);
  const left = cellOf(grid, x - reach);
  const right = cellOf(grid, x + reach);
  for (let cells = cellOf(grid, y - reach), bottom = cellOf(grid, y + reach); cells <= bottom; cells++) {
    for (let slot = starts[cells * side + left], end = starts[cells * side + right + 1]; slot < end; slot++) {
      const dx = slotX[slot] - x;
      const dy = slotY[slot] - y;
      if (!isWithin(dx, dy, reach)) continue;
      const row = rows[slot];
      if (hp[row] <= 0 || !isWithin(dx, dy, radius + book.radii[bodyOf(kind[row], rank[row])])) continue;
      found[count++] = row;
      if (count >= limit) return count;
    }
  }
  return count;
}

/** The first search is small, so that a packed crowd is not searched to the full range. */
const FIRST_REACH = 2 << CELL_BITS;

/** The row of the nearest enemy in range whose id is not in `except`, or -1. Of two equally near, the older. */
export function nearestEnemy(
  rift: Rift,
  seat: number,
  x: number,
  y: number,
  range: number,
  except: readonly number[] = [],
): number {
  const { enemies, scratch } = rift;
  for (let reach = Math.min(range, FIRST_REACH); ; reach = Math.min(range, reach * 3)) {
    let nearest = -1;
    let least = Infinity;
    for (let i = findEnemies(rift, seat, x, y, reach) - 1; i >= 0; i--) {
      const row = scratch.found[i];
      const gap = lengthOf(enemies.x[row] - x, enemies.y[row] - y) - enemyRadius(rift, row);
      if (gap > least || (gap === least && enemies.id[row] > enemies.id[nearest])) continue;
      if (except.includes(enemies.id[row])) continue;
      least = gap;
      nearest = row;
    }
    if (nearest >= 0 || reach === range) return nearest;
  }
}

/** A weapon left to itself turns from a boss only for something as near as this. */
const PRESSING = 45 * PIXEL;

/** What a hero's weapon would pick: whatever is at its throat, then the weaker boss in range, then the nearest. */
export function chooseTarget(rift: Rift, seat: number, range: number): number {
  const { heroes, enemies, run, scratch } = rift;
  const x = heroes.x[seat];
  const y = heroes.y[seat];
  const nearest = nearestEnemy(rift, seat, x, y, range);
  if (nearest < 0 || run.bossCount === 0) return nearest;
  if (isWithin(enemies.x[nearest] - x, enemies.y[nearest] - y, PRESSING)) return nearest;
  const count = findEnemies(rift, seat, x, y, range, run.bossCount);
  let target = nearest;
  for (let i = 0; i < count; i++) {
    const row = scratch.found[i];
    if (row < run.bossCount && (target >= run.bossCount || enemies.hp[row] < enemies.hp[target])) target = row;
  }
  return target;
}
