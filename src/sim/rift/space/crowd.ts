/** How the horde moves: each enemy walks the way it faces, slides along walls and makes room for its neighbours. */
import { alongX, alongY, isWithin, PIXEL, QUARTER_TURN, turnBetween, angleOf } from '../../core/geometry.ts';
import { clamp, scale } from '../../core/scaled.ts';
import { unitsPerTick } from '../book.ts';
import { Action, Tile, TILE_BITS } from '../codes.ts';
import { enemyRadius, isUp, moveOfEnemy, seatsWhere } from '../queries.ts';
import type { Rift } from '../rift.ts';
import { CELL_BITS } from './grid.ts';

/** How far an enemy's centre keeps from a wall ahead of it. With its longest step, this is still under a tile. */
const WALL_GAP = 10 * PIXEL;
const SPACING = 26 * PIXEL;
/** Each enemy looks at its neighbours once in this many ticks, and at no more than these, however packed the crowd. */
const JOSTLE_TICKS = 3;
const MAX_NEIGHBOURS = 12;
const MAX_PUSH = 4 * PIXEL;
/** A hero this near, and in front, halves the speed of a champion in flight. */
const CUT_OFF = 70 * PIXEL;

/** Moves an enemy on each axis that is not blocked, and adds what it moved to `vx`, `vy`. */
export function shove({ enemies, terrain, book }: Rift, row: number, dx: number, dy: number): void {
  const { x, y, vx, vy } = enemies;
  // `(d >> 31) ^ gap` is the gap with the sign of the step.
  const aheadX = x[row] + dx + ((dx >> 31) ^ WALL_GAP);
  if (terrain.tile[(y[row] >> TILE_BITS) * book.arenaTiles + (aheadX >> TILE_BITS)] < Tile.Wall) {
    x[row] += dx;
    vx[row] += dx;
  }
  const aheadY = y[row] + dy + ((dy >> 31) ^ WALL_GAP);
  if (terrain.tile[(aheadY >> TILE_BITS) * book.arenaTiles + (x[row] >> TILE_BITS)] < Tile.Wall) {
    y[row] += dy;
    vy[row] += dy;
  }
}

function fleeingSpeed(rift: Rift, row: number): number {
  const { enemies, heroes, setup } = rift;
  const isCutOff = seatsWhere(rift, isUp).some((seat) => {
    const dx = heroes.x[seat] - enemies.x[row];
    const dy = heroes.y[seat] - enemies.y[row];
    const isAhead = Math.abs(turnBetween(enemies.facing[row], angleOf(dx, dy))) < QUARTER_TURN;
    return isAhead && isWithin(dx, dy, enemyRadius(rift, row) + CUT_OFF);
  });
  return unitsPerTick(setup.rules.objectives.hunt.fleeSpeed) >> (isCutOff ? 1 : 0);
}

export function march(rift: Rift): void {
  const { enemies, book, setup } = rift;
  const { vx, vy, kind, action, facing, chillTicks, frenzyTicks, count } = enemies;
  const { speeds } = book;
  const { chillSpeed } = setup.rules.horde;
  const frenzySpeed = setup.rules.twists.frenzy.speed;
  for (let row = 0; row < count; row++) {
    let dx = 0;
    let dy = 0;
    if (action[row] === Action.Charging) {
      // A charge keeps exactly to the path that it showed.
      const speed = moveOfEnemy(rift, row)?.rushSpeed ?? 0;
      dx = alongX(facing[row], speed);
      dy = alongY(facing[row], speed);
    } else if (action[row] !== Action.WindingUp) {
      let speed = action[row] === Action.Chasing ? speeds[kind[row]] : 0;
      if (action[row] === Action.Fleeing) speed = fleeingSpeed(rift, row);
      if (chillTicks[row] > 0) speed = scale(speed, chillSpeed);
      if (frenzyTicks[row] > 0) speed = scale(speed, frenzySpeed);
      dx = ((3 * vx[row] + alongX(facing[row], speed)) / 4) | 0;
      dy = ((3 * vy[row] + alongY(facing[row], speed)) / 4) | 0;
    }
    vx[row] = vy[row] = 0;
    shove(rift, row, dx, dy);
  }
}

/** Whether an enemy can be pushed. One that has shown a path stays on it. */
export function isLoose({ enemies }: Rift, row: number): boolean {
  return enemies.action[row] !== Action.WindingUp && enemies.action[row] !== Action.Charging;
}

export function jostle(rift: Rift): void {
  const { enemies, run, scratch } = rift;
  const { x, y, count } = enemies;
  const { side, starts, x: slotX, y: slotY } = scratch.grid;
  const { clock } = run;
  for (let row = run.bossCount + (clock % JOSTLE_TICKS); row < count; row += JOSTLE_TICKS) {
    const atX = x[row];
    const atY = y[row];
    // The border is a whole tile thick, so these cells are all inside the grid.
    const left = (atX - SPACING) >> CELL_BITS;
    const right = (atX + SPACING) >> CELL_BITS;
    const bottom = (atY + SPACING) >> CELL_BITS;
    let pushX = 0;
    let pushY = 0;
    for (let cells = (atY - SPACING) >> CELL_BITS; cells <= bottom; cells++) {
      const first = starts[cells * side + left];
      const end = starts[cells * side + right + 1];
      // An even sample of a packed line of cells, so that the push has no bias.
      const stride = 1 + ((((end - first) * 3) / MAX_NEIGHBOURS) >> 1);
      for (let slot = first; slot < end; slot += stride) {
        const dx = atX - slotX[slot];
        const dy = atY - slotY[slot];
        const overlap = Math.max(0, SPACING * SPACING - Math.imul(dx, dx) - Math.imul(dy, dy)) >> 14;
        pushX += Math.imul(dx, overlap * stride);
        pushY += Math.imul(dy, overlap * stride);
      }
    }
    if ((pushX | pushY) === 0 || !isLoose(rift, row)) continue;
    shove(rift, row, clamp((pushX / 640) | 0, -MAX_PUSH, MAX_PUSH), clamp((pushY / 640) | 0, -MAX_PUSH, MAX_PUSH));
  }
}
