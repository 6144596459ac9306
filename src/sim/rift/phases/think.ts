/** Enemies choose where to face and when to begin a move. */
import { angleOf, isWithin, PIXEL, turnBetween } from '../../core/geometry.ts';
import { below } from '../../core/random.ts';
import { clamp } from '../../core/scaled.ts';
import { BEHAVIOURS } from '../../rules/vocabulary.ts';
import { bodyOf } from '../book.ts';
import { Action, Objective, Rank, Stage, TILE_BITS } from '../codes.ts';
import { moveOfEnemy } from '../queries.ts';
import type { AiRift } from '../rift.ts';
import { tracePursuit } from '../space/flow.ts';
import { wayTo } from '../space/ground.ts';

const PURSUIT_TICKS = 12;
/** Each enemy thinks once in this many ticks, in turn by row. */
const THINK_TICKS = 4;
/** A shield turns slowly, which is what lets a hero get round it. */
const SHIELD_TURN = 7;
/** Raiders leave the forge for a hero as near as this. */
const PROVOKED = 60 * PIXEL;

const SHIELD = BEHAVIOURS.indexOf('shield');
const SHOOT = BEHAVIOURS.indexOf('shoot');
const SUMMON = BEHAVIOURS.indexOf('summon');

function finishAction(rift: AiRift, row: number): void {
  const { enemies, scratch, rng, run } = rift;
  const action = enemies.action[row];
  if (action === Action.WindingUp) {
    scratch.acting.push(row);
  } else if (action === Action.Charging) {
    enemies.action[row] = Action.Chasing;
    enemies.ticks[row] = moveOfEnemy(rift, row)?.restTicks ?? 0;
    enemies.move[row]++;
  } else if (action === Action.Emerging) {
    enemies.action[row] = Action.Chasing;
    // A pack that arrives together should not fire together.
    if (row >= run.bossCount) enemies.ticks[row] = below(rng.ai, (moveOfEnemy(rift, row)?.restTicks ?? 0) + 1);
  }
}

/** For an enemy with moves: begins one if it can, and otherwise says how near it wants to be. */
function considerMove(rift: AiRift, row: number, dx: number, dy: number): number {
  const { enemies, book, scratch } = rift;
  const { range, windupTicks } = moveOfEnemy(rift, row)!;
  if (enemies.ticks[row] === 0 && isWithin(dx, dy, range * PIXEL)) {
    enemies.action[row] = Action.WindingUp;
    enemies.ticks[row] = windupTicks;
    enemies.facing[row] = angleOf(dx, dy);
    scratch.windingUp.push(row);
  }
  const behaviour = book.behaviours[enemies.kind[row]];
  return behaviour === SHOOT || behaviour === SUMMON ? (range * PIXEL * 3) >> 2 : 0;
}

function steer(rift: AiRift): void {
  const { enemies, heroes, sites, run, book, setup } = rift;
  const { x, y, id, kind, rank, action, facing, chillTicks, frenzyTicks, count } = enemies;
  const { toHero, toSite, nearestSeat } = rift.terrain;
  const { arenaTiles, radii, behaviours, moves } = book;
  const isRaid = run.objective === Objective.Raid && sites.count > 0;
  const touch = (setup.rules.heroes.radius - 4) * PIXEL;
  for (let row = run.clock % THINK_TICKS; row < count; row += THINK_TICKS) {
    chillTicks[row] = Math.max(0, chillTicks[row] - THINK_TICKS);
    frenzyTicks[row] = Math.max(0, frenzyTicks[row] - THINK_TICKS);
    const tile = (y[row] >> TILE_BITS) * arenaTiles + (x[row] >> TILE_BITS);
    if (action[row] === Action.Fleeing) facing[row] = wayTo(sites.x[0] - x[row], sites.y[0] - y[row], toSite[tile]);
    if (action[row] !== Action.Chasing && action[row] !== Action.Holding) continue;

    let dx = heroes.x[nearestSeat[tile]] - x[row];
    let dy = heroes.y[nearestSeat[tile]] - y[row];
    let flow = toHero[tile];
    let near = touch + radii[bodyOf(kind[row], rank[row])];
    if (moves[kind[row]].length > 0) {
      near = Math.max(near, considerMove(rift, row, dx, dy));
      if (action[row] === Action.WindingUp) continue;
    } else if (isRaid && id[row] & 1 && rank[row] < Rank.Champion && !isWithin(dx, dy, PROVOKED)) {
      dx = sites.x[0] - x[row];
      dy = sites.y[0] - y[row];
      flow = toSite[tile];
      near = sites.radius[0];
    }
    const way = wayTo(dx, dy, flow);
    const isSlow = behaviours[kind[row]] === SHIELD;
    facing[row] = isSlow ? facing[row] + clamp(turnBetween(facing[row], way), -SHIELD_TURN, SHIELD_TURN) : way;
    action[row] = isWithin(dx, dy, near) ? Action.Holding : Action.Chasing;
  }
}

function countDown(rift: AiRift): void {
  const { ticks, count } = rift.enemies;
  for (let row = 0; row < count; row++) if (ticks[row] > 0 && --ticks[row] === 0) finishAction(rift, row);
}

export function think(rift: AiRift): void {
  const { run, scratch } = rift;
  scratch.windingUp.length = scratch.acting.length = 0;
  if (run.stage !== Stage.Fight) return;
  if (run.clock % PURSUIT_TICKS === 0) tracePursuit(rift);
  countDown(rift);
  steer(rift);
}
