/** Everything moves. Nothing is hurt, and no random number is drawn. */
import { alongX, alongY, angleOf, isWithin, lengthOf, PIXEL } from '../../core/geometry.ts';
import { MAX_SEATS } from '../../rules/vocabulary.ts';
import { ORBIT_TURN, NO_SEAT, Pickup, Stage } from '../codes.ts';
import { raiseCue } from '../combat/cues.ts';
import { Press } from '../command.ts';
import { Event } from '../events.ts';
import { moveHero } from '../hero-motion.ts';
import { hasPressed, isSeated, isUp, seatsWhere } from '../queries.ts';
import type { Rift } from '../rift.ts';
import { jostle, march } from '../space/crowd.ts';
import { sortIntoGrid } from '../space/grid.ts';

/** Each resting pickup looks for a hero once in this many ticks. */
const MAGNET_TICKS = 5;
const PICKUP_ACCELERATION = 2 * PIXEL;
const PICKUP_SPEED = 45 * PIXEL;

function moveHeroes(rift: Rift): void {
  const { heroes, events } = rift;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!isSeated(rift, seat)) continue;
    if (!moveHero(rift, heroes, seat, heroes.held[seat], hasPressed(rift, seat, Press.Dash))) continue;
    events.emit(Event.Dash, heroes.x[seat], heroes.y[seat], seat);
    raiseCue(rift, 'dash', seat);
  }
}

/** A duellist is a hero's shadow in the enemies' table, so that every weapon can hit it. */
function moveDuellists({ enemies, heroes, bosses }: Rift): void {
  for (let row = 0; row < enemies.count; row++) {
    enemies.x[row] = heroes.x[bosses.role[row]];
    enemies.y[row] = heroes.y[bosses.role[row]];
  }
}

function flyShots({ shots }: Rift): void {
  const { x, y, vx, vy, lifeTicks, count } = shots;
  for (let row = 0; row < count; row++) {
    x[row] += vx[row];
    y[row] += vy[row];
    lifeTicks[row]--;
  }
}

function carryZones({ zones, heroes, book }: Rift): void {
  for (let row = 0; row < zones.count; row++) {
    if (!book.spells[zones.effect[row]].follows) continue;
    zones.angle[row] += ORBIT_TURN;
    zones.x[row] = heroes.x[zones.seat[row]] + alongX(zones.angle[row], zones.orbit[row]);
    zones.y[row] = heroes.y[zones.seat[row]] + alongY(zones.angle[row], zones.orbit[row]);
  }
}

/** The nearest hero whose pull reaches a pickup; on a tie, the lowest seat. A heart waits for one who is hurt. */
function claimantOf({ pickups, heroes, stats, run }: Rift, row: number, standing: readonly number[]): number {
  let claimant = NO_SEAT;
  let least = Infinity;
  for (const seat of standing) {
    const dx = heroes.x[seat] - pickups.x[row];
    const dy = heroes.y[seat] - pickups.y[row];
    if (!isWithin(dx, dy, stats.magnet[seat] * PIXEL) && run.stage === Stage.Fight) continue;
    if (dx * dx + dy * dy >= least || (pickups.kind[row] === Pickup.Heart && heroes.hp[seat] === stats.maxHp[seat]))
      continue;
    least = dx * dx + dy * dy;
    claimant = seat;
  }
  return claimant;
}

function drawPickups(rift: Rift): void {
  const { pickups, heroes, run } = rift;
  const { kind, seat, x, y, vx, vy, count } = pickups;
  const standing = seatsWhere(rift, isUp);
  for (let row = run.clock % MAGNET_TICKS; row < count; row += MAGNET_TICKS) {
    if (seat[row] === NO_SEAT && kind[row] !== Pickup.Bones) seat[row] = claimantOf(rift, row, standing);
  }
  for (let row = 0; row < count; row++) {
    if (seat[row] === NO_SEAT) continue;
    const dx = heroes.x[seat[row]] - x[row];
    const dy = heroes.y[seat[row]] - y[row];
    const speed = Math.min(PICKUP_SPEED, lengthOf(dx, dy), lengthOf(vx[row], vy[row]) + PICKUP_ACCELERATION);
    x[row] += vx[row] = alongX(angleOf(dx, dy), speed);
    y[row] += vy[row] = alongY(angleOf(dx, dy), speed);
  }
}

export function move(rift: Rift): void {
  const { run, enemies, scratch } = rift;
  moveHeroes(rift);
  if (run.stage === Stage.Duel) moveDuellists(rift);
  else march(rift);
  sortIntoGrid(scratch.grid, enemies, run.bossCount);
  jostle(rift);
  flyShots(rift);
  carryZones(rift);
  drawPickups(rift);
}
