/** How the horde moves: each enemy walks the way it faces, slides along walls and makes room for its neighbours. */
import { strideY, isWithin, PIXEL, QUARTER_TURN, turnBetween, angleOf } from '../../core/geometry.ts';
import { evaluate } from '../../core/formula.ts';
import { clamp, scale } from '../../core/scaled.ts';
import { unitsPerTick } from '../book.ts';
import { Action, Tile, TILE_BITS } from '../codes.ts';
import { enemyRadius, fightVariables, isUp, moveOfEnemy, seatsWhere } from '../queries.ts';
import type { Rift } from '../rift.ts';
import { CELL_BITS } from './grid.ts';

/** How far an enemy's centre keeps from a wall ahead of it. With its longest step, this is still under a tile. */
const WALL_GAP = 10 * PIXEL;
const SPACING = 26 * PIXEL;
/** One enemy in this many looks at its neighbours each tick, in turn by slot. */
const JOSTLE_TICKS = 5;
const MAX_PUSH = 4 * PIXEL;
/** A hero this near, and in front, halves the speed of a champion in flight. */
const CUT_OFF = 70 * PIXEL;

/** A step on one axis, or 0 if a wall is ahead. `line` is the index of the first tile on that axis, and `pitch` of each next. */
function stepIfOpen(tile: Uint8Array, line: number, pitch: number, from: number, step: number): number {
  // `(step >> 31) ^ WALL_GAP` is the gap with the sign of the step.
  return tile[line + Math.imul(pitch, (from + step + ((step >> 31) ^ WALL_GAP)) >> TILE_BITS)] < Tile.Wall ? step : 0;
}

/** Moves an enemy on top of its own step in this tick. */
export function shove({ enemies, terrain, book }: Rift, row: number, dx: number, dy: number): void {
  const { x, y, vx, vy } = enemies;
  x[row] += dx = stepIfOpen(terrain.tile, (y[row] >> TILE_BITS) * book.arenaTiles, 1, x[row], dx);
  y[row] += dy = stepIfOpen(terrain.tile, x[row] >> TILE_BITS, book.arenaTiles, y[row], dy);
  vx[row] += dx;
  vy[row] += dy;
}

function fleeingSpeed(rift: Rift, row: number): number {
  const { enemies, heroes, setup } = rift;
  const isCutOff = seatsWhere(rift, isUp).some((seat) => {
    const dx = heroes.x[seat] - enemies.x[row];
    const dy = heroes.y[seat] - enemies.y[row];
    const isAhead = Math.abs(turnBetween(enemies.facing[row], angleOf(dx, dy))) < QUARTER_TURN;
    return isAhead && isWithin(dx, dy, enemyRadius(rift, row) + CUT_OFF);
  });
  return unitsPerTick(evaluate(setup.rules.objectives.hunt.fleeSpeed, fightVariables(rift))) >> (isCutOff ? 1 : 0);
}

export function march(rift: Rift): void {
  const { enemies, book, setup } = rift;
  const { x, y, vx, vy, kind, action, facing, chillTicks, frenzyTicks, count } = enemies;
  const { arenaTiles } = book;
  const speeds = book.speeds[rift.run.objective];
  const { tile } = rift.terrain;
  const { chillSpeed } = setup.rules.horde;
  const frenzySpeed = setup.rules.twists.frenzy.speed;
  for (let row = 0; row < count; row++) {
    let speed = speeds[kind[row]];
    // In quarters: how much of its last step an enemy keeps.
    let inertia = 3;
    const doing = action[row];
    if (doing !== Action.Chasing) speed = doing === Action.Fleeing ? fleeingSpeed(rift, row) : 0;
    if (chillTicks[row] > 0) speed = scale(speed, chillSpeed);
    if (frenzyTicks[row] > 0) speed = scale(speed, frenzySpeed);
    if (doing === Action.WindingUp || doing === Action.Charging) {
      // A charge keeps exactly to the path that it showed.
      speed = doing === Action.Charging ? 4 * (moveOfEnemy(rift, row)?.rushSpeed ?? 0) : 0;
      inertia = 0;
    }
    const atY = y[row];
    let atX = x[row];
    let dx = ((Math.imul(inertia, vx[row]) + strideY(facing[row] + QUARTER_TURN, speed)) / 4) | 0;
    let dy = ((Math.imul(inertia, vy[row]) + strideY(facing[row], speed)) / 4) | 0;
    dx = stepIfOpen(tile, Math.imul(atY >> TILE_BITS, arenaTiles), 1, atX, dx);
    atX += dx;
    dy = stepIfOpen(tile, atX >> TILE_BITS, arenaTiles, atY, dy);
    x[row] = atX;
    y[row] = atY + dy;
    vx[row] = dx;
    vy[row] = dy;
  }
}

/** Whether an enemy can be pushed. One that has shown a path stays on it. */
export function isLoose({ enemies }: Rift, row: number): boolean {
  return enemies.action[row] !== Action.WindingUp && enemies.action[row] !== Action.Charging;
}

/**
 * Each enemy is pushed by three neighbours from each of three lines of cells, weighted by how many the line holds.
 * So the work is the same however packed the crowd is, and has no branch to mispredict.
 */
export function jostle(rift: Rift): void {
  const { enemies, run, scratch } = rift;
  const { side, starts, rows, x, y } = scratch.grid;
  for (let slot = run.clock % JOSTLE_TICKS, end = enemies.count - run.bossCount; slot < end; slot += JOSTLE_TICKS) {
    const atX = x[slot];
    const atY = y[slot];
    // The border is a whole tile thick, so these cells are all inside the grid.
    const above = Math.imul((atY >> CELL_BITS) - 1, side);
    const left = above + ((atX - SPACING) >> CELL_BITS);
    const right = above + ((atX + SPACING) >> CELL_BITS) + 1;
    let pushX = 0;
    let pushY = 0;
    for (let line = 0; line < 3 * side; line += side) {
      const first = starts[line + left];
      const held = starts[line + right] - first;
      const weight = Math.min(held, 64);
      for (let sample = 3; sample < 16; sample += 5) {
        const other = first + (Math.imul(held, sample) >> 4);
        const dx = (atX - x[other]) | 0;
        const dy = (atY - y[other]) | 0;
        const overlap = (SPACING * SPACING - Math.imul(dx, dx) - Math.imul(dy, dy)) >> 14;
        const force = Math.imul(overlap & ~(overlap >> 31), weight);
        pushX = (pushX + Math.imul(dx, force)) | 0;
        pushY = (pushY + Math.imul(dy, force)) | 0;
      }
    }
    if ((pushX | pushY) === 0 || !isLoose(rift, rows[slot])) continue;
    shove(
      rift,
      rows[slot],
      clamp((pushX / 1024) | 0, -MAX_PUSH, MAX_PUSH),
      clamp((pushY / 1024) | 0, -MAX_PUSH, MAX_PUSH),
    );
  }
}
