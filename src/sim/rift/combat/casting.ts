/** Carries out an effect from the rules, for a hero, an enemy or a hazard alike. */
import { alongX, alongY, angleOf, HALF_TURN, isWithin, PIXEL, TURN, turnBetween } from '../../core/geometry.ts';
import { below } from '../../core/random.ts';
import { clamp, ONE, scale } from '../../core/scaled.ts';
import { addRow } from '../../core/tables.ts';
import type { EffectOf } from '../../rules/skills.ts';
import { TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { enemyKind, unitsPerTick, type Spell } from '../book.ts';
import { NO_SEAT, Rank, Rush } from '../codes.ts';
import { aimOf, moveOf } from '../command.ts';
import { spawnAround } from '../course/spawn.ts';
import { Event } from '../events.ts';
import { isUp, seatsWhere, traitRow, triggerRow } from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { refreshStats } from '../roster.ts';
import { batterAround } from './breaking.ts';
import { hitEnemy, type Blow } from './damage.ts';
import { addShot } from './shots.ts';
import { findEnemies, nearestEnemy } from './targets.ts';
import { healHero } from './wounds.ts';

export interface Caster {
  /** Nobody's, for the clan. */
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly targetX: number;
  readonly targetY: number;
  readonly attack: number;
  /** Multipliers: on sizes, and on damage and healing. */
  readonly area: number;
  readonly power: number;
  /** Ranks above the first, and copies added by the hero's stats. */
  readonly extraRanks: number;
  readonly extraCopies: number;
  /** The id of the enemy that it starts from, which its shots and chains pass over; or 0. */
  readonly skipId: number;
  /** The banner's damage, until an effect takes it. */
  bonus: number;
}

export function hostileCaster(
  x: number,
  y: number,
  angle: number,
  attack: number,
  targetX: number,
  targetY: number,
): Caster {
  const plain = { area: ONE, power: ONE, extraRanks: 0, extraCopies: 0, skipId: 0, bonus: 0 };
  return { seat: NO_SEAT, x, y, angle, targetX, targetY, attack, ...plain };
}

type Copied = EffectOf<'blast' | 'shots' | 'chain' | 'zone'>;

/** The direction of each copy of an effect. */
function anglesOf(caster: Caster, { count, countPerRank, spread }: Copied): number[] {
  const copies = count + countPerRank * caster.extraRanks + caster.extraCopies;
  const angles: number[] = [];
  for (let copy = 0; copy < copies; copy++) {
    const turn = spread === 0 ? (copy * TURN) / copies : ((2 * copy + 1 - copies) * spread) / 2;
    angles.push((caster.angle + (turn | 0)) & 255);
  }
  return angles;
}

function blowOf(caster: Caster, spell: Spell, { damage }: Copied): Blow {
  const { seat, bonus, x, y } = caster;
  caster.bonus = 0;
  return { seat, spell, damage: scale(scale(caster.attack, caster.power), damage), bonus, x, y };
}

function blast(rift: SimRift, caster: Caster, spell: Spell, effect: EffectOf<'blast'>): void {
  const { enemies, events, scratch } = rift;
  const { seat, x, y } = caster;
  const radius = scale(effect.radius * PIXEL, caster.area);
  const blow = blowOf(caster, spell, effect);
  for (const angle of anglesOf(caster, effect)) {
    events.emit(Event.Blast, x, y, seat, radius, angle + (effect.halfAngle << 8), spell.look);
    const count = findEnemies(rift, seat, x, y, radius);
    for (let i = 0; i < count; i++) {
      const row = scratch.found[i];
      const turn =
        effect.halfAngle === HALF_TURN ? 0 : turnBetween(angle, angleOf(enemies.x[row] - x, enemies.y[row] - y));
      if (Math.abs(turn) <= effect.halfAngle) hitEnemy(rift, row, blow);
    }
    if (spell.isWeapon)
      batterAround(rift, seat, x + alongX(angle, radius >> 1), y + alongY(angle, radius >> 1), radius >> 1);
  }
}

function loose(rift: SimRift, caster: Caster, spell: Spell, effect: EffectOf<'shots'>): void {
  const { shots } = rift;
  const { damage, bonus } = blowOf(caster, spell, effect);
  anglesOf(caster, effect).forEach((angle, copy, angles) => {
    const row = addShot(rift, spell, caster.seat, damage, caster.x, caster.y, angle);
    if (row < 0) return;
    shots.lifeTicks[row] = clamp(scale(effect.lifeTicks, caster.area), 1, 250);
    shots.lastHit[row] = caster.skipId;
    shots.bonus[row] = copy === angles.length >> 1 ? bonus : 0;
  });
}

/** Each chain starts at the free enemy nearest the target, and no enemy is struck twice by one cast. */
function chain(rift: SimRift, caster: Caster, spell: Spell, effect: EffectOf<'chain'>): void {
  const { enemies, events } = rift;
  const { seat } = caster;
  const range = scale(effect.range * PIXEL, caster.area);
  const blow = blowOf(caster, spell, effect);
  const struck = [caster.skipId];
  for (let copies = anglesOf(caster, effect).length; copies > 0; copies--) {
    blow.x = caster.x;
    blow.y = caster.y;
    let row = nearestEnemy(rift, seat, caster.targetX, caster.targetY, range, struck);
    for (let leaps = 1; row >= 0; leaps++) {
      events.emit(Event.Leap, blow.x, blow.y, seat, enemies.x[row], enemies.y[row], spell.look);
      struck.push(enemies.id[row]);
      hitEnemy(rift, row, blow);
      blow.x = enemies.x[row];
      blow.y = enemies.y[row];
      row = leaps < effect.targets ? nearestEnemy(rift, seat, blow.x, blow.y, range, struck) : -1;
    }
  }
  if (spell.isWeapon) batterAround(rift, seat, caster.targetX, caster.targetY, range >> 1);
}

function layZones(rift: SimRift, caster: Caster, spell: Spell, effect: EffectOf<'zone'>): void {
  const { zones, heroes, rng } = rift;
  const { damage } = blowOf(caster, spell, effect);
  const distance = scale(effect.distance * PIXEL, caster.area);
  const anchors =
    effect.at === 'heroes'
      ? seatsWhere(rift, isUp).map((seat) => [heroes.x[seat], heroes.y[seat]])
      : [effect.at === 'target' ? [caster.targetX, caster.targetY] : [caster.x, caster.y]];
  // Each new ring of blades starts where the last one ended.
  const angles = anglesOf(spell.follows ? { ...caster, angle: 0 } : caster, effect);
  for (const [x, y] of anchors) {
    angles.forEach((angle, copy) => {
      const row = addRow(zones);
      if (row < 0) return;
      const stray = copy > 0 && effect.scatter > 0 ? below(rng.sim, TURN) : -1;
      zones.x[row] = x + alongX(angle, distance) + (stray < 0 ? 0 : alongX(stray, effect.scatter * PIXEL));
      zones.y[row] = y + alongY(angle, distance) + (stray < 0 ? 0 : alongY(stray, effect.scatter * PIXEL));
      zones.radius[row] = scale(effect.radius * PIXEL, caster.area);
      zones.length[row] = effect.length * PIXEL;
      zones.angle[row] = angle;
      zones.orbit[row] = spell.follows ? distance : 0;
      zones.warnTicks[row] = effect.warnTicks;
      zones.effect[row] = spell.number;
      zones.seat[row] = caster.seat;
      zones.damage[row] = damage;
    });
  }
}

function grantBuff(rift: SimRift, seat: number, id: string): void {
  const { traits, heroes, book, run, events, setup } = rift;
  const index = setup.rules.buffs.findIndex((buff) => buff.id === id);
  const row = traitRow(rift, seat, book.firstBuff + index);
  traits.until[row] = run.clock + setup.rules.buffs[index].ticks;
  if (traits.rank[row] > 0) return;
  traits.rank[row] = 1;
  refreshStats(rift);
  events.emit(Event.Buffed, heroes.x[seat], heroes.y[seat], seat, book.firstBuff + index);
}

/** Toward the aim if there is one, else the way the hero walks, else at its target. */
function lunge({ heroes }: SimRift, { seat, angle }: Caster, effect: EffectOf<'rush'>): void {
  const walking = moveOf(heroes.held[seat]);
  heroes.heading[seat] = aimOf(heroes.held[seat]) < 0 && walking >= 0 ? walking : angle;
  heroes.rush[seat] = Rush.Lunge;
  heroes.rushTicks[seat] = effect.ticks;
  heroes.rushSpeed[seat] = unitsPerTick(effect.speed);
  heroes.immuneTicks[seat] = Math.max(heroes.immuneTicks[seat], effect.ticks + TICKS_PER_SECOND / 10);
}

export function cast(rift: SimRift, caster: Caster, spell: Spell): void {
  const { heroes, triggers, book, run, events, setup } = rift;
  const { effect } = spell;
  const { seat, x, y } = caster;
  switch (effect.does) {
    case 'blast':
      return blast(rift, caster, spell, effect);
    case 'shots':
      events.emit(Event.Fired, x, y, seat, effect.count + caster.extraCopies, caster.angle, spell.look);
      return loose(rift, caster, spell, effect);
    case 'chain':
      return chain(rift, caster, spell, effect);
    case 'zone':
      return layZones(rift, caster, spell, effect);
    case 'buff':
      return grantBuff(rift, seat, effect.buff);
    case 'heal':
      for (const friend of seatsWhere(rift, isUp)) {
        const isNear = isWithin(
          heroes.x[friend] - heroes.x[seat],
          heroes.y[friend] - heroes.y[seat],
          effect.radius * PIXEL,
        );
        if (isNear) healHero(rift, friend, scale(effect.share, caster.power));
      }
      return;
    case 'summon':
      events.emit(Event.Rise, x, y, NO_SEAT, 0, enemyKind(setup.rules, effect.enemy));
      return spawnAround(rift, enemyKind(setup.rules, effect.enemy), Rank.Fodder, effect.count, x, y, 70 * PIXEL);
    case 'rush':
      // An enemy's charge is its action, which enemy-moves.ts begins.
      if (seat !== NO_SEAT) lunge(rift, caster, effect);
      return;
    case 'taunt':
      run.tauntSeat = seat;
      run.tauntUntil = run.clock + effect.ticks;
      return;
    case 'recharge':
      for (const trigger of book.triggers.signature) triggers.readyAt[triggerRow(rift, seat, trigger)] = 0;
  }
}
