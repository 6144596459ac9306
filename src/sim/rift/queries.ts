/** Pure questions about a run. The sim asks them too, so a screen cannot drift from what is really happening. */
import { evaluate, type FormulaSpec } from '../core/formula.ts';
import { distanceToLine, isWithin, PIXEL } from '../core/geometry.ts';
import { ONE, scale } from '../core/scaled.ts';
import type { FightVariable, Upgrade } from '../rules/schema.ts';
import { MAX_SEATS, TICKS_PER_SECOND } from '../rules/vocabulary.ts';
import { bodyOf, rankScales, type BookMove, type BookTrigger } from './book.ts';
import { NO_SEAT, Objective, Rank, Stage, TILE_BITS } from './codes.ts';
import { Control } from './command.ts';
import { ROLES } from './setup.ts';
import type { Build, HeldTrait, Squad } from './stats.ts';
import type { RiftView } from './view.ts';

export function isOver({ run }: RiftView): boolean {
  return run.stage >= Stage.Won;
}

export function isSeated({ heroes }: RiftView, seat: number): boolean {
  return heroes.control[seat] !== Control.Empty;
}

/** In the run and on its feet. */
export function isUp({ heroes }: RiftView, seat: number): boolean {
  return heroes.control[seat] !== Control.Empty && heroes.hp[seat] > 0;
}

export function alphaSeat({ run, setup }: RiftView): number {
  return run.claimant < 0 ? NO_SEAT : setup.claimants[run.claimant].seat;
}

/** The side of the arena, in units. */
export function arenaSize({ book }: RiftView): number {
  return book.arenaTiles << TILE_BITS;
}

/** The middle of the arena, on either axis. */
export function arenaCentre(view: RiftView): number {
  return arenaSize(view) >> 1;
}

/** The row in `terrain` of a place inside the arena. */
export function tileAt({ book }: RiftView, x: number, y: number): number {
  return (y >> TILE_BITS) * book.arenaTiles + (x >> TILE_BITS);
}

export function traitRow({ book }: RiftView, seat: number, trait: number): number {
  return seat * book.traits.length + trait;
}

export function triggerRow({ book }: RiftView, seat: number, { number }: BookTrigger): number {
  return seat * book.triggerCount + number;
}

export function rankOf(view: RiftView, seat: number, trait: number): number {
  return view.traits.rank[traitRow(view, seat, trait)];
}

export function weaponRange({ heroes, stats, setup }: RiftView, seat: number): number {
  return scale(setup.rules.archetypes[heroes.archetype[seat]].range * PIXEL, stats.area[seat]);
}

export function isDuelling({ run, setup }: RiftView, seat: number): boolean {
  return run.stage === Stage.Duel && setup.claimants.some((claimant) => claimant.seat === seat);
}

export function mayFight(view: RiftView, seat: number): boolean {
  return view.run.stage === Stage.Fight || isDuelling(view, seat);
}

/** The squad as it is now, with upgrades and buffs, ready for `resolveStats`. */
export function squadOf(view: RiftView): Squad {
  const { heroes, book } = view;
  return Array.from({ length: MAX_SEATS }, (_, seat): Build | null => {
    if (!isSeated(view, seat)) return null;
    const traits: HeldTrait[] = [];
    for (let number = 0; number < book.traits.length; number++) {
      const rank = rankOf(view, seat, number);
      if (rank > 0) traits.push({ trait: book.traits[number], rank });
    }
    return { archetype: heroes.archetype[seat], level: heroes.level[seat], traits };
  });
}

/** The upgrades on offer. Answer with `pickPress(heroes.picks[seat], index)`. */
export function offerOf({ heroes, setup }: RiftView, seat: number): Upgrade[] {
  const offers = [heroes.offer0[seat], heroes.offer1[seat], heroes.offer2[seat]];
  return offers.filter((offer) => offer > 0).map((offer) => setup.rules.upgrades[offer - 1]);
}

export function fightVariables({ run, setup }: RiftView): Record<FightVariable, number> {
  return {
    tierStep: setup.tier - 1,
    node: run.node,
    extraPlayers: run.partySize - 1,
    clanStrength: setup.clanStrength,
    seconds: (run.stageTicks / TICKS_PER_SECOND) | 0,
  };
}

/** `value` times each multiplier in turn. */
export function scaledBy(view: RiftView, value: number, multipliers: readonly FormulaSpec<FightVariable>[]): number {
  const variables = fightVariables(view);
  for (const multiplier of multipliers) value = scale(value, evaluate(multiplier, variables));
  return value;
}

/** What `run.experience` must reach for the next pick. */
export function nextPickCost(view: RiftView): number {
  const { heroes, horde } = view.setup.rules;
  return Math.max(1, scaledBy(view, evaluate(heroes.pickCost, { picks: view.run.level }), horde.goals));
}

export const BEATS_PER_TICK = 16;

/** The time between two firings of a trigger, after the hero's haste. It is never under a tick. */
export function restBeatsOf({ stats }: RiftView, seat: number, { on, everyTicks }: BookTrigger): number {
  const haste = on === 'weapon' ? stats.haste[seat] : on === 'signature' ? stats.signatureHaste[seat] : ONE;
  return Math.max(BEATS_PER_TICK, Math.round((everyTicks * BEATS_PER_TICK * ONE) / haste));
}

export interface Cooldown {
  readonly leftTicks: number;
  readonly totalTicks: number;
}

export function signatureCooldown(view: RiftView, seat: number): Cooldown {
  const { book, heroes, triggers, run } = view;
  const trigger = book.triggers.signature.find(({ trait }) => trait === heroes.archetype[seat]);
  if (!trigger) return { leftTicks: 1, totalTicks: 1 };
  const readyTick = Math.ceil(triggers.readyAt[triggerRow(view, seat, trigger)] / BEATS_PER_TICK);
  const totalTicks = Math.ceil(restBeatsOf(view, seat, trigger) / BEATS_PER_TICK);
  return { leftTicks: Math.max(0, readyTick - run.clock), totalTicks };
}

export function dashCooldown({ heroes, stats, setup }: RiftView, seat: number): Cooldown {
  const totalTicks = Math.round((setup.rules.heroes.dash.restTicks * ONE) / stats.dashHaste[seat]);
  return { leftTicks: heroes.dashRestTicks[seat], totalTicks };
}

/** How long the stage may last. In a fight other than a Breach or a swarm, this is when the clan enrages. */
export function stageLimitTicks({ run, setup }: RiftView): number {
  const { rules, scenario } = setup;
  if (run.stage === Stage.Duel) return rules.run.duelTicks;
  if (run.stage === Stage.Vote) return rules.run.voteTicks;
  if (run.stage === Stage.Verdict) return rules.run.spareTicks;
  if (run.stage === Stage.Camp) return rules.run.campTicks;
  if (scenario !== 'rift') return scenario === 'swarm' ? rules.run.swarmTicks : Infinity;
  return run.objective === Objective.Breach ? rules.objectives.breach.clockTicks : rules.horde.enrage.afterTicks;
}

export function isEnraged(view: RiftView): boolean {
  return view.run.stage === Stage.Fight && view.run.stageTicks > stageLimitTicks(view);
}

export function enemyRadius({ enemies, book }: RiftView, row: number): number {
  return book.radii[bodyOf(enemies.kind[row], enemies.rank[row])];
}

export function troopHealth({ run, setup }: RiftView, kind: number, rank: number): number {
  const health = scale(setup.rules.enemies[kind].health, rankScales(setup.rules, rank).health);
  return Math.max(1, scale(health, run.healthScale));
}

export function enemyMaxHp(view: RiftView, row: number): number {
  const { run, bosses, enemies } = view;
  return row < run.bossCount ? bosses.maxHp[row] : troopHealth(view, enemies.kind[row], enemies.rank[row]);
}

/** The name for a boss's bar. A duellist has none here: its seat is `bosses.role[row]`. */
export function bossName({ enemies, bosses, setup }: RiftView, row: number): string | undefined {
  if (enemies.rank[row] === Rank.Guardian) return setup.rules.enemies[enemies.kind[row]].name;
  return enemies.rank[row] === Rank.Champion ? setup.champions[ROLES[bosses.role[row]]]?.name : undefined;
}

/** The move that an enemy is making, or will make next. */
export function moveOfEnemy({ enemies, bosses, run, book }: RiftView, row: number): BookMove | undefined {
  const phases = book.moves[enemies.kind[row]];
  if (phases.length === 0) return undefined;
  const moves = phases[row < run.bossCount ? Math.min(bosses.phase[row], phases.length - 1) : 0];
  return moves[enemies.move[row] % moves.length];
}

/** The seats that pass a test, in order. */
export function seatsWhere(view: RiftView, test: (view: RiftView, seat: number) => boolean): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < MAX_SEATS; seat++) if (test(view, seat)) seats.push(seat);
  return seats;
}

export function isHuman({ heroes }: RiftView, seat: number): boolean {
  return heroes.control[seat] === Control.Human;
}

export function hasPressed({ heroes }: RiftView, seat: number, press: number): boolean {
  return (heroes.pressed[seat] & (1 << press)) !== 0;
}

export function isAtSite({ heroes, sites }: RiftView, seat: number, row: number): boolean {
  return isWithin(heroes.x[seat] - sites.x[row], heroes.y[seat] - sites.y[row], sites.radius[row]);
}

/** The row in `deeds` of a seat, by default in the present node. */
export function deedsRow({ run }: RiftView, seat: number, node = run.node): number {
  return node * MAX_SEATS + seat;
}

/** Whether a zone, grown by `margin`, holds a place. */
export function zoneCovers({ zones }: RiftView, row: number, x: number, y: number, margin: number): boolean {
  const dx = x - zones.x[row];
  const dy = y - zones.y[row];
  const reach = zones.radius[row] + margin;
  if (zones.length[row] === 0) return isWithin(dx, dy, reach);
  return distanceToLine(dx, dy, zones.angle[row], zones.length[row]) <= reach;
}

/** How near a hero must stand to pass the verdict on a kneeling champion. */
export const VERDICT_REACH = 140 * PIXEL;
