/** Heroes act only through triggers: a cue is raised, and each ready trigger that waits for it casts its effects. */
import { alongX, alongY, angleOf } from '../../core/geometry.ts';
import { below } from '../../core/random.ts';
import { ONE, scale } from '../../core/scaled.ts';
import type { Cue } from '../../rules/vocabulary.ts';
import type { BookTrigger } from '../book.ts';
import { Rush } from '../codes.ts';
import { aimOf, Press } from '../command.ts';
import { Event } from '../events.ts';
import {
  BEATS_PER_TICK,
  hasPressed,
  isUp,
  mayFight,
  rankOf,
  restBeatsOf,
  signatureCooldown,
  triggerRow,
  weaponRange,
} from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { burstCrystals } from './breaking.ts';
import { cast, type Caster } from './casting.ts';
import { chooseTarget } from './targets.ts';

function isReady(rift: SimRift, seat: number, trigger: BookTrigger): boolean {
  if (rankOf(rift, seat, trigger.trait) === 0) return false;
  return rift.triggers.readyAt[triggerRow(rift, seat, trigger)] <= rift.run.clock * BEATS_PER_TICK;
}

/** A cue that happened at an enemy is answered from there. `target` is an enemy's row, or -1 to use the facing. */
function casterOf(rift: SimRift, seat: number, trigger: BookTrigger, victim: number, target: number): Caster {
  const { heroes, enemies, stats, book, setup } = rift;
  const isUpgrade =
    trigger.trait >= book.firstUpgrade && trigger.trait < book.firstUpgrade + setup.rules.upgrades.length;
  const rank = isUpgrade ? rankOf(rift, seat, trigger.trait) : 1;
  const isWeapon = trigger.on === 'weapon';
  const ahead = (weaponRange(rift, seat) * 3) >> 2;
  const at = victim >= 0 ? victim : target;
  const targetX =
    at >= 0 ? enemies.x[at] : heroes.x[seat] + (trigger.on === 'fighting' ? 0 : alongX(heroes.facing[seat], ahead));
  const targetY =
    at >= 0 ? enemies.y[at] : heroes.y[seat] + (trigger.on === 'fighting' ? 0 : alongY(heroes.facing[seat], ahead));
  return {
    seat,
    x: victim >= 0 ? targetX : heroes.x[seat],
    y: victim >= 0 ? targetY : heroes.y[seat],
    angle: victim >= 0 ? angleOf(targetX - heroes.x[seat], targetY - heroes.y[seat]) : heroes.facing[seat],
    targetX,
    targetY,
    attack: stats.attack[seat],
    area: stats.area[seat],
    power: isUpgrade ? book.rankPowers[rank] : ONE,
    extraRanks: rank - 1,
    extraCopies: isWeapon ? stats.extraShots[seat] : 0,
    skipId: victim >= 0 ? enemies.id[victim] : 0,
    bonus: isWeapon ? stats.banner[seat] : 0,
  };
}

function fire(rift: SimRift, cue: Cue, seat: number, victim = -1, target = -1): void {
  const { triggers, book, run, rng } = rift;
  for (const trigger of book.triggers[cue]) {
    if (!isReady(rift, seat, trigger) || (trigger.chance < ONE && below(rng.sim, ONE) >= trigger.chance)) continue;
    // The part of a tick by which it was overdue carries over.
    const row = triggerRow(rift, seat, trigger);
    const dueAt = Math.max(triggers.readyAt[row], (run.clock - 1) * BEATS_PER_TICK + 1);
    triggers.readyAt[row] = dueAt + restBeatsOf(rift, seat, trigger);
    const caster = casterOf(rift, seat, trigger, victim, target);
    for (const spell of trigger.spells) cast(rift, caster, spell);
  }
}

function turnToTarget(rift: SimRift, seat: number, range: number): number {
  const { heroes, enemies } = rift;
  const target = chooseTarget(rift, seat, range);
  if (target >= 0)
    heroes.facing[seat] = angleOf(enemies.x[target] - heroes.x[seat], enemies.y[target] - heroes.y[seat]);
  return target;
}

/** The weapon, the signature, and the cues that hold for as long as a hero is in some state. */
export function actAsHero(rift: SimRift, seat: number): void {
  const { heroes, stats, book, events, setup } = rift;
  const aim = aimOf(heroes.held[seat]);
  if (aim >= 0) heroes.facing[seat] = aim;
  if (!mayFight(rift, seat)) return;

  if (hasPressed(rift, seat, Press.Signature) && signatureCooldown(rift, seat).leftTicks === 0) {
    const target = aim < 0 ? turnToTarget(rift, seat, 2 * weaponRange(rift, seat)) : -1;
    events.emit(Event.Signature, heroes.x[seat], heroes.y[seat], seat);
    fire(rift, 'signature', seat, -1, target);
  }
  if (book.triggers.weapon.some((trigger) => isReady(rift, seat, trigger))) {
    const target = aim < 0 ? turnToTarget(rift, seat, weaponRange(rift, seat)) : -1;
    if (aim >= 0 || target >= 0) fire(rift, 'weapon', seat, -1, target);
  }
  fire(rift, 'fighting', seat);
  if ((heroes.vx[seat] | heroes.vy[seat]) !== 0) fire(rift, 'moving', seat);
  if (heroes.rush[seat] === Rush.Lunge) fire(rift, 'lunging', seat);
  if (heroes.hp[seat] < scale(stats.maxHp[seat], setup.rules.heroes.lowHealth)) fire(rift, 'lowHealth', seat);
}

/** Answers every raised cue, and those that the answers raise, and leaves the queue empty. */
export function answerCues(rift: SimRift): void {
  const { cues, cuedSeats, bursts } = rift.scratch;
  for (let next = 0; next < cues.length || bursts.length > 0; next++) {
    if (bursts.length > 0) burstCrystals(rift);
    if (next >= cues.length) break;
    const { cue, seat, victim } = cues[next];
    if (isUp(rift, seat) && mayFight(rift, seat)) fire(rift, cue, seat, victim);
  }
  for (const { cue } of cues) cuedSeats[cue] = 0;
  cues.length = 0;
}
