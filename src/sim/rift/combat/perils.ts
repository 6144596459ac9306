/** What hurts the party other than shots and zones: bodies, the storm, debts, the clan's rage, and raiders at the forge. */
import { isWithin, PIXEL } from '../../core/geometry.ts';
import { ONE, scale } from '../../core/scaled.ts';
import { TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { Action, NO_SEAT } from '../codes.ts';
import { Event } from '../events.ts';
import { arenaCentre, isEnraged, isUp, seatsWhere, stageLimitTicks } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { hitEnemy } from './damage.ts';
import { findEnemies } from './targets.ts';
import { attackOf, drainHero, woundHero } from './wounds.ts';

const CHARGE_DAMAGE = 15_000;
/** No more bodies than these are weighed for the hardest blow, or can get at the forge. */
const MAX_TOUCHING = 12;
const FORGE_REACH = 30 * PIXEL;

function canHurt({ enemies }: Rift, row: number): boolean {
  return enemies.action[row] !== Action.Emerging && enemies.action[row] !== Action.Fleeing;
}

/** Of the enemies that touch a hero, the hardest hitter lands its blow. */
export function takeBlows(rift: SimRift, seat: number): void {
  const { heroes, enemies, stats, book, scratch, setup } = rift;
  if (heroes.immuneTicks[seat] > 0 || heroes.graceTicks[seat] > 0) return;
  const x = heroes.x[seat];
  const y = heroes.y[seat];
  let culprit = -1;
  let hardest = 0;
  for (let i = findEnemies(rift, seat, x, y, setup.rules.heroes.radius * PIXEL, MAX_TOUCHING) - 1; i >= 0; i--) {
    const row = scratch.found[i];
    if (!canHurt(rift, row)) continue;
    const damage = scale(attackOf(rift, row), enemies.action[row] === Action.Charging ? CHARGE_DAMAGE : ONE);
    if (culprit >= 0 && (damage < hardest || (damage === hardest && enemies.id[row] > enemies.id[culprit]))) continue;
    hardest = damage;
    culprit = row;
  }
  if (culprit < 0) return;
  woundHero(rift, seat, hardest, culprit);
  if (stats.reflect[seat] === 0) return;
  hitEnemy(rift, culprit, {
    seat,
    spell: book.reflection,
    damage: scale(hardest, stats.reflect[seat]),
    bonus: 0,
    x,
    y,
  });
}

/** A friend close by settles a debt. Alone, only a dash escapes it. */
export function collectDebt(rift: Rift, seat: number): void {
  const { heroes, stats, events, setup } = rift;
  if (heroes.debtTicks[seat] === 0 || --heroes.debtTicks[seat] > 0) return;
  const { x, y } = heroes;
  const radius = setup.rules.twists.debt.radius * PIXEL;
  const sharers = seatsWhere(rift, isUp).filter((other) => isWithin(x[other] - x[seat], y[other] - y[seat], radius));
  events.emit(Event.Debt, x[seat], y[seat], seat, radius, sharers.length);
  if (sharers.length > 1 || heroes.immuneTicks[seat] > 0) return;
  drainHero(rift, seat, scale(stats.maxHp[seat], setup.rules.twists.debt.damage));
}

export function secondsEnraged(rift: Rift): number {
  return isEnraged(rift) ? ((rift.run.stageTicks - stageLimitTicks(rift)) / TICKS_PER_SECOND) | 0 : 0;
}

/** Once a second. Rage drains more each time, past any defence, which is why every fight ends. */
export function sufferArena(rift: Rift, seat: number): void {
  const { heroes, stats, run, setup } = rift;
  const centre = arenaCentre(rift);
  const isInStorm = run.stormRadius > 0 && !isWithin(heroes.x[seat] - centre, heroes.y[seat] - centre, run.stormRadius);
  const storm = isInStorm ? setup.rules.objectives.guardian.stormDamage : 0;
  const rage = ((secondsEnraged(rift) * setup.rules.horde.enrage.growthPerSecond) / 10) | 0;
  drainHero(rift, seat, scale(stats.maxHp[seat], storm + rage));
}

/** Once a second. */
export function batterForge(rift: Rift): void {
  const { sites, events, scratch } = rift;
  let damage = 0;
  for (
    let i = findEnemies(rift, NO_SEAT, sites.x[0], sites.y[0], sites.radius[0] + FORGE_REACH, MAX_TOUCHING) - 1;
    i >= 0;
    i--
  ) {
    if (canHurt(rift, scratch.found[i])) damage += attackOf(rift, scratch.found[i]);
  }
  damage = Math.min(damage, sites.value[0]);
  sites.value[0] -= damage;
  if (damage > 0) events.emit(Event.ForgeHit, sites.x[0], sites.y[0], NO_SEAT, damage);
}
