/** Who is in the party and what each has. Every change to a build ends in `refreshStats`. */
import { alongX, alongY, PIXEL, TURN } from '../core/geometry.ts';
import { MAX_SEATS, STATS } from '../rules/vocabulary.ts';
import { Control } from './command.ts';
import { arenaCentre, isUp, seatsWhere, squadOf, traitRow } from './queries.ts';
import type { Rift } from './rift.ts';
import type { HeroSetup } from './setup.ts';
import { alphaTraits, buildHero, resolveStats } from './stats.ts';

const GATHERING_RADIUS = 60 * PIXEL;

/** A standing hero keeps what its maximum health gains. */
export function refreshStats(rift: Rift): void {
  const { heroes, stats, setup } = rift;
  const squad = squadOf(rift);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!squad[seat]) continue;
    const resolved = resolveStats(setup.rules, squad, seat);
    const gain = Math.max(0, resolved.maxHp - stats.maxHp[seat]);
    if (heroes.hp[seat] > 0) heroes.hp[seat] = Math.min(resolved.maxHp, heroes.hp[seat] + gain);
    for (const stat of STATS) stats[stat][seat] = resolved[stat];
  }
}

export function placeHero({ heroes }: Rift, seat: number, x: number, y: number): void {
  heroes.x[seat] = x;
  heroes.y[seat] = y;
  heroes.vx[seat] = heroes.vy[seat] = heroes.rushTicks[seat] = 0;
}

export function placeAtCentre(rift: Rift, seat: number): void {
  const centre = arenaCentre(rift);
  const angle = (seat * 3 * TURN) / MAX_SEATS;
  placeHero(rift, seat, centre + alongX(angle, GATHERING_RADIUS), centre + alongY(angle, GATHERING_RADIUS));
}

/** A new hero starts beside a friend, briefly immune, with every pick that it has missed still to take. */
export function seatHero(rift: Rift, seat: number, hero: HeroSetup): void {
  const { heroes, traits, stats, book, run, setup } = rift;
  const friend = seatsWhere(rift, isUp).find((other) => other !== seat);
  const build = buildHero(setup, hero, seat, setup.claimants[run.claimant]);
  for (const column of heroes.columns) column[seat] = 0;
  traits.rank.fill(0, traitRow(rift, seat, 0), traitRow(rift, seat + 1, 0));
  for (const { trait, rank } of build.traits) traits.rank[traitRow(rift, seat, book.traits.indexOf(trait))] = rank;
  heroes.control[seat] = Control.Bot;
  heroes.archetype[seat] = build.archetype;
  heroes.level[seat] = build.level;
  heroes.immuneTicks[seat] = setup.rules.heroes.revive.immuneTicks;
  if (friend === undefined) placeAtCentre(rift, seat);
  else placeHero(rift, seat, heroes.x[friend], heroes.y[friend]);
  refreshStats(rift);
  heroes.hp[seat] = stats.maxHp[seat];
}

/** `claimant` indexes the setup's. */
export function crownAlpha(rift: Rift, claimant: number): void {
  const { traits, book, run, setup } = rift;
  run.claimant = claimant;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    for (const trait of alphaTraits(setup.rules, setup.claimants[claimant], seat)) {
      traits.rank[traitRow(rift, seat, book.traits.indexOf(trait))] = 1;
    }
  }
  refreshStats(rift);
}
