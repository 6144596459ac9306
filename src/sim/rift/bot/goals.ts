/** What draws a bot in a fight: fallen friends, the objective, loot and the party. */
import { alongX, alongY, isWithin, lengthOf, PIXEL } from '../../core/geometry.ts';
import { MAX_SEATS } from '../../rules/vocabulary.ts';
import { Action, NO_SEAT, Objective, Pickup, Stage } from '../codes.ts';
import { arenaCentre, enemyRadius, isHuman, isSeated, isUp, seatsWhere, tileAt } from '../queries.ts';
import { wayTo } from '../space/ground.ts';
import type { RiftView } from '../view.ts';
import { addPull, type Pull } from './pull.ts';

const LOOT_RANGE = 380 * PIXEL;
const LEASH = 330 * PIXEL;
const EDGE = 260 * PIXEL;

/** Pulls toward a place for as long as it is further than `within`. */
export function approach(
  view: RiftView,
  seat: number,
  pull: Pull,
  x: number,
  y: number,
  within: number,
  strength: number,
): void {
  const dx = x - view.heroes.x[seat];
  const dy = y - view.heroes.y[seat];
  if (!isWithin(dx, dy, within)) addPull(pull, dx, dy, strength);
}

/** The nearest other hero that passes a test, or nobody. */
export function nearestHero(view: RiftView, seat: number, test: (view: RiftView, seat: number) => boolean): number {
  const { x, y } = view.heroes;
  let nearest = NO_SEAT;
  let least = Infinity;
  for (let other = 0; other < MAX_SEATS; other++) {
    if (other === seat || !test(view, other)) continue;
    const distance = lengthOf(x[other] - x[seat], y[other] - y[seat]);
    if (distance >= least) continue;
    least = distance;
    nearest = other;
  }
  return nearest;
}

function isWisp(view: RiftView, seat: number): boolean {
  return isSeated(view, seat) && !isUp(view, seat);
}

function seekLoot(view: RiftView, seat: number, pull: Pull): void {
  const { pickups, heroes, stats } = view;
  const isHurt = heroes.hp[seat] * 3 < stats.maxHp[seat] * 2;
  let best = -1;
  let least = LOOT_RANGE;
  for (let row = 0; row < pickups.count; row++) {
    const isHeart = pickups.kind[row] === Pickup.Heart;
    if (pickups.seat[row] !== NO_SEAT || (isHeart && !isHurt)) continue;
    const distance = Math.abs(pickups.x[row] - heroes.x[seat]) + Math.abs(pickups.y[row] - heroes.y[seat]);
    if (distance >> (isHeart ? 2 : 0) >= least) continue;
    least = distance >> (isHeart ? 2 : 0);
    best = row;
  }
  if (best >= 0)
    approach(view, seat, pull, pickups.x[best], pickups.y[best], 0, pickups.kind[best] === Pickup.Heart ? 130 : 55);
}

function pursueObjective(view: RiftView, seat: number, range: number, nearestTroop: number, pull: Pull): void {
  const { enemies, bosses, heroes, sites, terrain, run } = view;
  if (run.objective === Objective.Banner || run.objective === Objective.Raid) {
    const dx = sites.x[0] - heroes.x[seat];
    const dy = sites.y[0] - heroes.y[seat];
    const way = wayTo(dx, dy, terrain.toSite[tileAt(view, heroes.x[seat], heroes.y[seat])]);
    if (!isWithin(dx, dy, 170 * PIXEL)) addPull(pull, alongX(way, PIXEL), alongY(way, PIXEL), 220);
  }
  const isSecond =
    run.stage === Stage.Duel ? bosses.role[0] === seat : run.bossCount === 2 && enemies.hp[1] < enemies.hp[0];
  const quarry = run.bossCount > 0 ? (isSecond ? 1 : 0) : nearestTroop;
  if (quarry < 0) return;
  if (enemies.action[quarry] === Action.Fleeing) {
    const x = enemies.x[quarry] + alongX(enemies.facing[quarry], 60 * PIXEL);
    approach(view, seat, pull, x, enemies.y[quarry] + alongY(enemies.facing[quarry], 60 * PIXEL), range >> 2, 220);
  } else {
    const within = enemyRadius(view, quarry) + ((range * 3) >> 2);
    approach(view, seat, pull, enemies.x[quarry], enemies.y[quarry], within, run.bossCount > 0 ? 110 : 70);
  }
}

function keepCompany(view: RiftView, seat: number, pull: Pull): void {
  const { heroes, setup } = view;
  const wisp = nearestHero(view, seat, isWisp);
  if (wisp !== NO_SEAT) {
    approach(view, seat, pull, heroes.x[wisp], heroes.y[wisp], (setup.rules.heroes.revive.radius * PIXEL) >> 1, 170);
  }
  const human = nearestHero(view, seat, isHuman);
  const friend = nearestHero(view, seat, isUp);
  const leader = human === NO_SEAT ? friend : human;
  if (leader !== NO_SEAT) approach(view, seat, pull, heroes.x[leader], heroes.y[leader], LEASH, 90);
  for (const debtor of seatsWhere(view, isUp)) {
    const partner = debtor === seat ? friend : debtor;
    if (heroes.debtTicks[debtor] === 0 || partner === NO_SEAT) continue;
    approach(
      view,
      seat,
      pull,
      heroes.x[partner],
      heroes.y[partner],
      (setup.rules.twists.debt.radius * PIXEL) >> 1,
      120,
    );
  }
  if (
    friend !== NO_SEAT &&
    isWithin(heroes.x[friend] - heroes.x[seat], heroes.y[friend] - heroes.y[seat], 44 * PIXEL)
  ) {
    addPull(pull, heroes.x[friend] - heroes.x[seat] + seat - friend, heroes.y[friend] - heroes.y[seat], -45);
  }
}

export function addGoals(view: RiftView, seat: number, range: number, nearestTroop: number, pull: Pull): void {
  const centre = arenaCentre(view);
  const { stormRadius } = view.run;
  pursueObjective(view, seat, range, nearestTroop, pull);
  keepCompany(view, seat, pull);
  seekLoot(view, seat, pull);
  if (stormRadius > 0) approach(view, seat, pull, centre, centre, stormRadius - 50 * PIXEL, 400);
  else approach(view, seat, pull, centre, centre, centre - EDGE, 80);
}
