/** The one way that a hero loses health, goes down, is healed or gets back up. */
import { addCapped, scale } from '../../core/scaled.ts';
import { rankScales } from '../book.ts';
import { Rush } from '../codes.ts';
import { Event } from '../events.ts';
import { alphaSeat, deedsRow, isSeated, isUp, seatsWhere } from '../queries.ts';
import type { Rift } from '../rift.ts';
import { mitigate } from '../stats.ts';
import { raiseCue } from './cues.ts';

/** The attack of an enemy, after its rank and the node's threat. */
export function attackOf({ enemies, run, setup }: Rift, row: number): number {
  const ranked = scale(
    setup.rules.enemies[enemies.kind[row]].attack,
    rankScales(setup.rules, enemies.rank[row]).attack,
  );
  return scale(ranked, run.attackScale);
}

function goDown(rift: Rift, seat: number, culprit: number): void {
  const { heroes, enemies, deeds, events } = rift;
  heroes.revival[seat] = heroes.debtTicks[seat] = heroes.lastStand[seat] = heroes.rushTicks[seat] = 0;
  heroes.rush[seat] = Rush.None;
  deeds.downs[deedsRow(rift, seat)]++;
  if (culprit >= 0) enemies.grudge[culprit] |= 1 << seat;
  events.emit(Event.Downed, heroes.x[seat], heroes.y[seat], seat);
  const standing = seatsWhere(rift, isUp);
  for (const friend of standing) raiseCue(rift, seat === alphaSeat(rift) ? 'alphaDown' : 'allyDown', friend);
  if (standing.length === 1) heroes.lastStand[standing[0]] = 1;
}

/** Takes health past defence and immunity. `culprit` is the row of the enemy to avenge it on, or -1. */
export function drainHero(rift: Rift, seat: number, amount: number, culprit = -1): void {
  const { heroes, deeds, events } = rift;
  const lost = Math.min(heroes.hp[seat], amount);
  if (lost <= 0) return;
  heroes.hp[seat] -= lost;
  deeds.damageTaken[deedsRow(rift, seat)] = addCapped(deeds.damageTaken[deedsRow(rift, seat)], lost);
  events.emit(Event.Hurt, heroes.x[seat], heroes.y[seat], seat, lost);
  if (heroes.hp[seat] === 0) goDown(rift, seat, culprit);
  else raiseCue(rift, 'hurt', seat);
}

/** A blow that defence softens. The caller has checked immunity. */
export function woundHero(rift: Rift, seat: number, damage: number, culprit: number): void {
  const { heroes, stats, setup } = rift;
  heroes.graceTicks[seat] = setup.rules.heroes.immuneTicks;
  drainHero(rift, seat, mitigate(setup.rules, damage, stats.defence[seat]), culprit);
}

/** Returns the health regained. A wisp regains none. */
export function mendHero({ heroes, stats }: Rift, seat: number, amount: number): number {
  const gained = heroes.hp[seat] > 0 ? Math.max(0, Math.min(amount, stats.maxHp[seat] - heroes.hp[seat])) : 0;
  heroes.hp[seat] += gained;
  return gained;
}

/** Mends a share of the hero's health, for all to see. */
export function healHero(rift: Rift, seat: number, share: number): void {
  const { heroes, stats, events } = rift;
  const gained = mendHero(rift, seat, scale(stats.maxHp[seat], share));
  if (gained > 0) events.emit(Event.Healed, heroes.x[seat], heroes.y[seat], seat, gained);
}

/** Also completes the last stand of whoever was left standing alone. */
export function raiseHero(rift: Rift, seat: number): void {
  const { heroes, stats, deeds, events, setup } = rift;
  const { revive } = setup.rules.heroes;
  heroes.hp[seat] = Math.max(1, scale(stats.maxHp[seat], revive.health));
  heroes.revival[seat] = 0;
  heroes.immuneTicks[seat] = revive.immuneTicks;
  events.emit(Event.Revived, heroes.x[seat], heroes.y[seat], seat);
  for (const friend of seatsWhere(rift, isSeated)) {
    deeds.lastStands[deedsRow(rift, friend)] += heroes.lastStand[friend];
    heroes.lastStand[friend] = 0;
  }
}
