/** The next run as the world offers it: where, against whom and how hard. The host shows it to the lobby. */
import * as z from 'zod/mini';
import { evaluate } from '../core/formula.ts';
import { deriveSeed } from '../core/random.ts';
import type { RunSetup } from '../rift/setup.ts';
import { DEFAULT_RULES } from '../rules/defaults.ts';
import { title, whole } from '../rules/parts.ts';
import type { Rules } from '../rules/schema.ts';
import { CHAMPION_RANKS, CLANS, MAX_LEVEL, MAX_TIER, type ClanId } from '../rules/vocabulary.ts';
import { chooseClaimants, readCard } from './alpha.ts';
import { SITE_COUNT, type Site } from './atlas.ts';
import { byGrudge, huntersOf, rankOf, type Champion } from './champions.ts';
import { key } from './ledgers.ts';
import { tauntOf } from './lines.ts';
import type { Recruit } from './squad.ts';
import { bandOf } from './strength.ts';
import { BANDS, type Weights } from './weights.ts';
import { holderOf, type World } from './world.ts';

const foeSchema = z.object({
  id: whole(0, 0x7fffffff),
  name: title,
  clan: z.enum(CLANS),
  rank: z.enum(CHAMPION_RANKS),
  grudge: whole(0, 0x7fffffff),
  isHunting: z.boolean(),
  /** One for each time that it lived through a beating. */
  scars: whole(0, 0x7fffffff),
  taunt: z.string().check(z.maxLength(300)),
});

const offerSchema = z.object({
  seed: whole(0, 0xffffffff),
  site: whole(0, SITE_COUNT - 1),
  siteName: title,
  clan: z.enum(CLANS),
  clanStrength: whole(40, 170),
  band: z.enum(BANDS),
  tier: whole(1, MAX_TIER),
  guildLevel: whole(1, MAX_LEVEL),
  /** The echo that the world's owner plays. Everyone else is raised to the tier's par level. */
  owner: key,
  foes: z.object({
    hunted: foeSchema,
    warlord: foeSchema,
    challenger: foeSchema,
    defender: foeSchema,
    raider: z.nullable(foeSchema),
  }),
});

export type Foe = z.output<typeof foeSchema>;
export type Offer = z.output<typeof offerSchema>;

/** An offer comes from a peer, so it may be anything. */
export function checkOffer(data: unknown): Offer | null {
  return z.safeParse(offerSchema, data).data ?? null;
}

export function readOffer(text: string): Offer | null {
  try {
    return checkOffer(JSON.parse(text));
  } catch {
    return null;
  }
}

export function foeOf(world: World, champion: Champion): Foe {
  const { id, name, clan, rank, grudge, huntingSince, history } = champion;
  const scars = history.filter(({ type }) => type === 'fled' || type === 'we_defeated').length;
  return { id, name, clan, rank, grudge, isHunting: huntingSince !== null, scars, taunt: tauntOf(world, champion) };
}

/** Whoever has most against the guild is met first, so that a story is followed up. */
function castChampions(world: World, clan: ClanId, tier: number): Offer['foes'] {
  // Raids never come twice running, or a hunter would take the Choice away for good.
  const raider = world.save.runs.at(-1)?.wasRaided ? undefined : huntersOf(world.roster)[0];
  const lot = ({ id }: Champion): number => deriveSeed(world.save.seed, world.tick, 'cast', id);
  const free = world.roster.living[clan]
    .filter((champion) => champion !== raider)
    .sort((a, b) => b.grudge - a.grudge || lot(a) - lot(b) || a.id - b.id);
  const take = (suits: (champion: Champion) => boolean): Foe =>
    foeOf(world, free.splice(Math.max(0, free.findIndex(suits)), 1)[0]);
  // An apex takes the field for a grudge, to save a broken clan, or from the middle tiers on.
  const isApexDue = tier > MAX_TIER / 2 || bandOf(world.strengths[clan], world.weights.strength) === 'broken';
  const hunted = take(({ rank }) => rank !== 'apex');
  const warlord = take(({ rank, grudge }) => (rank === 'apex' ? isApexDue || grudge > 0 : rank === 'warlord'));
  const defender = take(({ rank }) => rank === 'reaver');
  const challenger = take((champion) => rankOf(champion) <= rankOf(defender));
  return { hunted, warlord, challenger, defender, raider: raider ? foeOf(world, raider) : null };
}

/** Enough chance in the suggestion that a strong clan is sometimes left to grow. */
const WHIM = 20;

/** A rift of the clan that is most worth a visit: strong, and with a score to settle. */
function suggestSite(world: World): Site {
  const { roster, strengths, atlas, territory, save } = world;
  const pull = (clan: ClanId): number => {
    const { grudge, huntingSince } = roster.living[clan].toSorted(byGrudge)[0];
    const whim = deriveSeed(save.seed, world.tick, 'whim', clan) % WHIM;
    return save.runs.length === 0 ? grudge : strengths[clan] / 2 + (huntingSince === null ? grudge : 0) + whim;
  };
  const [clan] = CLANS.toSorted((a, b) => pull(b) - pull(a));
  const held = atlas.sites.filter((site) => holderOf(territory, site) === clan);
  return held[deriveSeed(save.seed, world.tick, 'site') % held.length];
}

/** The highest open tier that is made for the fielded echo's level. */
export function suggestTier({ highestTier, echo }: World): number {
  let tier = highestTier;
  while (tier > 1 && evaluate(DEFAULT_RULES.heroes.parLevel, { tierStep: tier - 1 }) > echo.level) tier--;
  return tier;
}

export function makeOffer(world: World, choices: { site?: number; tier?: number } = {}): Offer {
  const { save, atlas } = world;
  const chosen = choices.site ?? save.choices.site;
  const site = chosen === null ? suggestSite(world) : atlas.sites[chosen];
  const tier = choices.tier ?? Math.min(world.highestTier, save.choices.tier ?? suggestTier(world));
  const clan = holderOf(world.territory, site);
  return {
    seed: deriveSeed(save.seed, world.tick, 'run', site.id),
    site: site.id,
    siteName: site.name,
    clan,
    clanStrength: Math.floor(world.strengths[clan]),
    band: bandOf(world.strengths[clan], world.weights.strength),
    tier,
    guildLevel: world.forge.guildLevel,
    owner: world.echo.id,
    foes: castChampions(world, clan, tier),
  };
}

/** The lobby's squad power and the run both start from this, so they cannot differ. */
export function setupFor(offer: Offer, squad: readonly Recruit[], rules: Rules, weights: Weights): RunSetup {
  const { seed, tier, clan, clanStrength, guildLevel, owner, foes } = offer;
  const cards = squad.map(({ echo }) => readCard(echo));
  const cast = ({ id, name, rank }: Foe): RunSetup['champions']['hunted'] => ({ id, name, rank });
  return {
    seed,
    scenario: 'rift',
    tier,
    clan,
    clanStrength,
    guildLevel,
    swarmEnemies: 0,
    heroes: squad.map(({ archetype, level }, seat) => {
      return cards[seat]?.id === owner ? { archetype, level, unaided: true } : { archetype, level };
    }),
    claimants: chooseClaimants(cards, weights),
    champions: {
      hunted: cast(foes.hunted),
      warlord: cast(foes.warlord),
      challenger: cast(foes.challenger),
      defender: cast(foes.defender),
      raider: foes.raider && cast(foes.raider),
    },
    rules,
  };
}
