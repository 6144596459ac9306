/** The one place where a hero's stats are worked out, for the sim, tooltips and squad power alike. */
import { evaluate } from '../core/formula.ts';
import { addCapped, clamp, ONE, scale } from '../core/scaled.ts';
import { locateTraits } from '../rules/references.ts';
import type { Rules } from '../rules/schema.ts';
import type { Modifier, Trait } from '../rules/skills.ts';
import { ARCHETYPES, STAT_LIMITS, STATS, type Stat, type Stats } from '../rules/vocabulary.ts';
import type { Claimant, HeroSetup, RunSetup } from './setup.ts';

export interface HeldTrait {
  readonly trait: Trait;
  readonly rank: number;
}

/** All that a hero's stats depend on. */
export interface Build {
  /** An index into `ARCHETYPES`. */
  readonly archetype: number;
  readonly level: number;
  /** In the order of the rules, which is the order of multiplication. */
  readonly traits: readonly HeldTrait[];
}

/** By seat. */
export type Squad = readonly (Build | null)[];

/** The part of a setup that shapes heroes, which a screen has before there is a run. */
type SquadSetup = Pick<RunSetup, 'rules' | 'tier' | 'guildLevel' | 'heroes' | 'claimants'>;

export function parLevel(rules: Rules, tier: number): number {
  return evaluate(rules.heroes.parLevel, { tierStep: tier - 1 });
}

/** What having this alpha gives to a seat. */
export function alphaTraits(rules: Rules, alpha: Claimant | undefined, seat: number): Trait[] {
  if (!alpha) return [];
  return [...(alpha.seat === seat ? [rules.alpha.leader] : []), rules.alpha.pack, rules.alpha[alpha.epithet]];
}

/** A hero as it enters a run. */
export function buildHero(setup: SquadSetup, hero: HeroSetup, seat: number, alpha: Claimant | undefined): Build {
  const { rules, tier, guildLevel } = setup;
  const archetype = ARCHETYPES.indexOf(hero.archetype);
  const traits = [
    { trait: rules.archetypes[archetype], rank: 1 },
    ...rules.guildBuffs
      .filter(({ fromLevel }) => fromLevel <= guildLevel)
      .map((trait) => ({ trait, rank: guildLevel })),
    ...alphaTraits(rules, alpha, seat).map((trait) => ({ trait, rank: 1 })),
  ];
  return { archetype, level: hero.unaided ? hero.level : Math.max(hero.level, parLevel(rules, tier)), traits };
}

/** The squad at the first tick. While a duel is still to be fought there is no alpha. */
export function buildSquad(setup: SquadSetup): Squad {
  const alpha = setup.claimants.length === 1 ? setup.claimants[0] : undefined;
  return setup.heroes.map((hero, seat) => hero && buildHero(setup, hero, seat, alpha));
}

/** A build with one more rank of a trait, as a tooltip needs it. */
export function withTrait(rules: Rules, build: Build, added: Trait): Build {
  const traits = locateTraits(rules).map(({ trait }) => {
    const rank = build.traits.find((held) => held.trait.id === trait.id)?.rank ?? 0;
    return { trait, rank: trait.id === added.id ? rank + 1 : rank };
  });
  return { ...build, traits: traits.filter(({ rank }) => rank > 0) };
}

/** One modifier as it applies to a hero. `from` is the seat that holds the trait. */
export interface Contribution extends Pick<Modifier, 'stat' | 'by'> {
  readonly trait: Trait;
  readonly from: number;
  readonly amount: number;
}

/** A hero's own modifiers, then the auras of its friends. */
export function contributions(squad: Squad, seat: number): Contribution[] {
  const seats = [seat, ...[...squad.keys()].filter((other) => other !== seat)];
  return seats.flatMap((from) =>
    (squad[from]?.traits ?? []).flatMap(({ trait, rank }) =>
      trait.modifiers
        .filter((modifier) => from === seat || modifier.squad)
        .map(({ stat, by, amount }) => ({ trait, from, stat, by, amount: evaluate(amount, { rank }) })),
    ),
  );
}

export function baseStats(rules: Rules, build: Pick<Build, 'archetype' | 'level'>): Stats {
  const { attack, defence, maxHp, speed } = rules.archetypes[build.archetype];
  const level = { levelStep: build.level - 1 };
  return {
    attack: scale(attack, evaluate(rules.heroes.power, level)),
    defence: scale(defence, evaluate(rules.heroes.defence, level)),
    maxHp: scale(maxHp, evaluate(rules.heroes.health, level)),
    speed,
    haste: ONE,
    area: ONE,
    extraShots: 0,
    critChance: rules.heroes.critChance,
    banner: 0,
    regen: 0,
    magnet: rules.heroes.magnet,
    dashHaste: ONE,
    signatureHaste: ONE,
    reviveRate: ONE,
    reflect: 0,
  };
}

/** The level's base, then every sum, then every product, each rounded down. The seat must hold a hero. */
export function resolveStats(rules: Rules, squad: Squad, seat: number): Stats {
  const stats: Record<Stat, number> = baseStats(rules, squad[seat]!);
  const applied = contributions(squad, seat);
  for (const { stat, by, amount } of applied) if (by === 'adding') stats[stat] = addCapped(stats[stat], amount);
  for (const { stat, by, amount } of applied) if (by === 'scaling') stats[stat] = scale(stats[stat], amount);
  for (const stat of STATS) stats[stat] = clamp(stats[stat], STAT_LIMITS[stat][0], STAT_LIMITS[stat][1]);
  return stats;
}

/** What is left of a blow after defence. A blow that lands always costs at least 1. */
export function mitigate(rules: Rules, damage: number, defence: number): number {
  const { evenDefence } = rules.heroes;
  return Math.max(1, Math.floor((damage * evenDefence) / (evenDefence + defence)));
}

/** One figure for comparing heroes: the geometric mean of what one deals and what one can take. */
export function powerRating(rules: Rules, stats: Stats): number {
  const offence = scale(stats.attack + stats.banner, stats.haste);
  const endurance = Math.floor((stats.maxHp * (rules.heroes.evenDefence + stats.defence)) / rules.heroes.evenDefence);
  return Math.floor(Math.sqrt(offence * endurance));
}
