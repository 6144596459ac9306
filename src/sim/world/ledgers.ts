/** The entries of a save. Each says what happened, and none says what it was worth. */
import * as z from 'zod/mini';
import { list, title, whole } from '../rules/parts.ts';
import { ARCHETYPES, CLANS, EPITHETS, MAX_LEVEL, MAX_SEATS, MAX_TIER } from '../rules/vocabulary.ts';
import { SITE_COUNT } from './atlas.ts';

declare const unit: unique symbol;

/** One finished node. It is not the rift's tick, and a plain number does not pass for it. */
export type WorldTick = number & { readonly [unit]: 'worldTick' };

export function worldTick(count: number): WorldTick {
  return count as WorldTick;
}

const count = whole(0, 0x7fffffff);
const tick = count as z.ZodMiniType as z.ZodMiniType<WorldTick>;
const seat = whole(0, MAX_SEATS - 1);
const tier = whole(1, MAX_TIER);
const site = whole(0, SITE_COUNT - 1);
const archetype = z.enum(ARCHETYPES);
const clan = z.enum(CLANS);
const result = z.enum(['won', 'routed', 'abandoned']);
export const key = z.string().check(z.regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits and dashes'));

/** A run in this world, which moved it on by one tick a node. */
export const runEntrySchema = z.object({
  run: key,
  tick,
  nodes: whole(1, 5),
  site,
  clan,
  tier,
  result,
  tiersUnlocked: whole(0, 3),
  wasRaided: z.boolean(),
});

export const forgeEntrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('earned'), run: key, ore: count }),
  z.object({ type: z.literal('spent'), on: z.enum(['forge', 'guild', 'echo', 'level']), ore: count }),
]);

const tallies = {
  kills: count,
  eliteKills: count,
  championKills: count,
  damageDealt: count,
  damageTaken: count,
  lastStands: count,
  avenged: count,
};

/** Eight tallies at their cap overflow 32 bits. */
const squadTally = whole(0, Number.MAX_SAFE_INTEGER);

/** One echo in one node, beside the squad's totals, which the pots of renown are split by. */
const battleSchema = z.object({
  won: z.boolean(),
  ...tallies,
  squadKills: squadTally,
  squadDealt: squadTally,
  squadTaken: squadTally,
});

const foughtSchema = z.object({
  type: z.literal('fought'),
  run: key,
  clan,
  tier,
  result,
  ore: count,
  /** The epithet that it led under, if it was the alpha. */
  led: z.nullable(z.enum(EPITHETS)),
  battles: list(battleSchema, 1, 5),
});

export const echoLedgerSchema = z.object({
  id: key,
  /** As it was forged. */
  name: title,
  archetype,
  deeds: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('renamed'), name: title }),
      z.object({ type: z.literal('recast'), archetype }),
      z.object({ type: z.literal('tempered'), level: whole(2, MAX_LEVEL) }),
      foughtSchema,
    ]),
  ),
});

const nodeSchema = z.object({
  objective: key,
  won: z.boolean(),
  heroes: list(z.object({ seat, ...tallies }), 0, MAX_SEATS),
  champions: list(
    z.object({
      id: count,
      fate: z.enum(['seen', 'fled', 'spared', 'killed', 'executed', 'prevailed', 'raided']),
      killerSeat: z.nullable(whole(-1, MAX_SEATS - 1)),
    }),
    0,
    5,
  ),
});

/** The part of a run's outcome that the ledgers need. */
export const keptOutcomeSchema = z.object({
  result: z.enum(['playing', 'won', 'routed']),
  clan,
  tier,
  nodes: list(nodeSchema, 0, 5),
  ore: count,
  tiersUnlocked: whole(0, 3),
  alpha: z.nullable(z.object({ seat, epithet: z.enum(EPITHETS) })),
});

/** A run that is not in the ledgers yet. A rewind replaces its outcome. */
export const pendingSchema = z.object({
  run: key,
  /** Set only in the save of the world's owner. Nothing off the field may happen to the cast. */
  hosted: z.nullable(z.object({ site, cast: list(count, 0, 5) })),
  /** This save's echoes in the run. A late joiner is not credited with what its seat did before. */
  fielded: list(z.object({ seat, echo: key, fromNode: whole(0, 5) }), 0, MAX_SEATS),
  /** By seat, for the record of who killed whom. */
  names: list(z.nullable(title), 0, MAX_SEATS),
  outcome: z.nullable(keptOutcomeSchema),
});

/** What the player last picked. Null follows the game's suggestion. */
export const choicesSchema = z.object({ echo: key, site: z.nullable(site), tier: z.nullable(tier) });

export type RunEntry = z.output<typeof runEntrySchema>;
export type ForgeEntry = z.output<typeof forgeEntrySchema>;
export type Battle = z.output<typeof battleSchema>;
export type Fought = z.output<typeof foughtSchema>;
export type EchoLedger = z.output<typeof echoLedgerSchema>;
export type KeptNode = z.output<typeof nodeSchema>;
export type KeptOutcome = z.output<typeof keptOutcomeSchema>;
export type Pending = z.output<typeof pendingSchema>;
export type Choices = z.output<typeof choicesSchema>;
