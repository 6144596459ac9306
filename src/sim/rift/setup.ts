/** A run is this setup plus its log. It carries the rules and the champions, so the rift never reads the world. */
import * as z from 'zod/mini';
import type { Result } from '../../result.ts';
import { checkedRulesSchema, parseWith } from '../rules/parse.ts';
import { list, title, whole } from '../rules/parts.ts';
import { ARCHETYPES, CHAMPION_RANKS, CLANS, EPITHETS, MAX_LEVEL, MAX_SEATS, MAX_TIER } from '../rules/vocabulary.ts';

export const MAX_SWARM_ENEMIES = 1_000_000;

/** `endless` keeps fighting for ever. `swarm` holds a crowd of a fixed size for a fixed time. In both, heroes get back up. */
export const SCENARIOS = ['rift', 'endless', 'swarm'] as const;
export type Scenario = (typeof SCENARIOS)[number];

/** The parts that champions play in a run. The order is the row of each in the state. */
export const ROLES = ['hunted', 'warlord', 'challenger', 'defender', 'raider'] as const;
export type Role = (typeof ROLES)[number];

/** A hero below the tier's par level fights at it, unless `unaided`, as the world owner's own echoes are. */
export const heroSetupSchema = z.object({
  archetype: z.enum(ARCHETYPES),
  level: whole(1, MAX_LEVEL),
  unaided: z.optional(z.literal(true)),
});

/** The id and name mean nothing to the sim. They come back in the outcome, and are shown on the boss bar. */
const champion = z.strictObject({ id: whole(0, 0x7fffffff), name: title, rank: z.enum(CHAMPION_RANKS) });
const claimant = z.strictObject({ seat: whole(0, MAX_SEATS - 1), epithet: z.enum(EPITHETS) });

const setupSchema = z
  .strictObject({
    seed: whole(0, 0xffffffff),
    scenario: z.enum(SCENARIOS),
    tier: whole(1, MAX_TIER),
    clan: z.enum(CLANS),
    clanStrength: whole(40, 170),
    guildLevel: whole(1, MAX_LEVEL),
    /** The size of the crowd in a swarm. */
    swarmEnemies: whole(0, MAX_SWARM_ENEMIES),
    /** By seat; null leaves one empty. */
    heroes: list(z.nullable(heroSetupSchema), 1, MAX_SEATS),
    /** With one claimant, that hero is the alpha. With two they duel, and a draw goes to the first. */
    claimants: list(claimant, 0, 2),
    /** A raider turns the Choice node into a raid. */
    champions: z.strictObject({
      hunted: champion,
      warlord: champion,
      challenger: champion,
      defender: champion,
      raider: z.nullable(champion),
    }),
    rules: checkedRulesSchema,
  })
  .check(
    z.refine(({ heroes }) => heroes.some(Boolean), { path: ['heroes'], error: 'needs at least one hero' }),
    z.refine(
      ({ heroes, claimants }) =>
        claimants.every(({ seat }, index) => heroes[seat] && (index === 0 || seat !== claimants[0].seat)),
      { path: ['claimants'], error: 'each needs a hero of its own' },
    ),
  );

export type RunSetup = z.output<typeof setupSchema>;
export type HeroSetup = z.output<typeof heroSetupSchema>;
export type ChampionSetup = z.output<typeof champion>;
export type Claimant = z.output<typeof claimant>;

export function parseSetup(data: unknown): Result<RunSetup> {
  return parseWith(setupSchema, data);
}
