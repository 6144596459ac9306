/** The world's story, derived afresh from the ledgers. Time only ever adds lines to its end. */
import { DEFAULT_RULES } from '../rules/defaults.ts';
import { CLANS, type ClanId } from '../rules/vocabulary.ts';
import { territoryOf } from './atlas.ts';
import { rankOf, type Champion } from './champions.ts';
import type { ChampionEvent } from './champion-events.ts';
import type { RunEntry, WorldTick } from './ledgers.ts';
import { describeEvent } from './lines.ts';
import { solveCrossings, type Crossing } from './strength.ts';
import { BANDS } from './weights.ts';
import { holderOf, reachesAt, type World } from './world.ts';

/** Words are made only for the entries that are shown. */
export type Entry = { readonly tick: WorldTick; readonly clan: ClanId } & (
  | { readonly kind: 'champion'; readonly champion: Champion; readonly event: ChampionEvent }
  | { readonly kind: 'hunting'; readonly champion: Champion }
  | ({ readonly kind: 'band' } & Crossing)
  | { readonly kind: 'run'; readonly run: RunEntry }
);

export interface Headline {
  readonly clan: ClanId;
  readonly text: string;
  readonly champion?: Champion;
}

const TOLD: readonly ChampionEvent['type'][] = ['killed', 'crowned', 'fled', 'we_defeated', 'raided_us', 'vanished'];

export function clanName(clan: ClanId): string {
  return DEFAULT_RULES.clans[CLANS.indexOf(clan)].name;
}

/** Oldest first. */
export function chronicleOf({ save, roster, shocks, tick: now, weights }: World): Entry[] {
  const entries: Entry[] = [];
  for (const event of save.champions) {
    const champion = roster.champions[event.champion];
    if (TOLD.includes(event.type)) {
      entries.push({ kind: 'champion', tick: event.tick, clan: champion.clan, champion, event });
    }
  }
  for (const champion of roster.champions) {
    const { huntingSince: tick, clan } = champion;
    if (tick !== null) entries.push({ kind: 'hunting', tick, clan, champion });
  }
  for (const clan of CLANS) {
    for (const { tick, from, band } of solveCrossings(shocks[clan], now, weights.strength)) {
      entries.push({ kind: 'band', tick, clan, from, band });
    }
  }
  for (const run of save.runs) entries.push({ kind: 'run', tick: run.tick, clan: run.clan, run });
  // The sort is stable, so within a tick causes come before their effects.
  return entries.sort((a, b) => a.tick - b.tick);
}

export function describeEntry(world: World, entry: Entry): string {
  switch (entry.kind) {
    case 'champion':
      return `${entry.champion.name} ${describeEvent(world, entry.event)}.`;
    case 'hunting':
      return `${entry.champion.name} began to hunt the guild.`;
    case 'band': {
      const way = BANDS.indexOf(entry.band) > BANDS.indexOf(entry.from) ? 'rose' : 'fell';
      return `${clanName(entry.clan)} ${way} from ${entry.from} to ${entry.band}.`;
    }
    case 'run': {
      const { site, tier, result } = entry.run;
      const verb = { won: 'closed the rift at', routed: 'was routed at', abandoned: 'withdrew from' }[result];
      return `The guild ${verb} ${world.atlas.sites[site].name}, on tier ${tier}.`;
    }
  }
}

const SITE_NEWS = 6;

function newsworthiness(entry: Entry, fought: ClanId): number {
  if (entry.kind === 'hunting') return 10;
  if (entry.kind === 'band') return entry.clan === fought ? 8 : 4;
  if (entry.kind === 'run') return 2;
  const { event, champion } = entry;
  if (event.type === 'raided_us') return 11;
  if (event.type === 'killed') return (event.manner === 'feud' ? 2 : 6) + rankOf(champion);
  if (event.type === 'crowned') return event.rank === 'apex' ? 7 : 3;
  return event.type === 'vanished' ? 1 : 7;
}

/** The three things most worth knowing of a run, about different matters where it can. */
export function headlinesOf(world: World, run: RunEntry): Headline[] {
  const began = run.tick - run.nodes;
  const news: (Headline & { worth: number; matter: string })[] = chronicleOf(world)
    .filter(({ tick }) => tick > began && tick <= run.tick)
    .map((entry) => ({
      clan: entry.clan,
      text: describeEntry(world, entry),
      champion: 'champion' in entry ? entry.champion : undefined,
      worth: newsworthiness(entry, run.clan),
      matter: entry.kind === 'band' ? entry.clan : entry.kind === 'champion' ? entry.champion.name : entry.kind,
    }));
  const [before, after] = [began, run.tick].map((tick) => territoryOf(world.atlas, reachesAt(world, tick)));
  for (const site of world.atlas.sites) {
    const [loser, clan] = [holderOf(before, site), holderOf(after, site)];
    const text = `${clanName(clan)} took ${site.name} from ${clanName(loser)}.`;
    if (clan !== loser) news.push({ clan, text, worth: SITE_NEWS, matter: 'land' });
  }
  for (const event of world.save.champions) {
    if (event.type !== 'won_feud' || event.tick <= began || event.tick > run.tick) continue;
    const champion = world.roster.champions[event.champion];
    const { clan, name } = champion;
    news.push({ clan, champion, text: `${name} ${describeEvent(world, event)}.`, worth: 0, matter: name });
  }
  // The latest first among equals, so that a band which changed twice is told as it stands.
  const ranked = news.toReversed().sort((a, b) => b.worth - a.worth);
  const fresh = ranked.filter(({ matter }, place) => ranked.findIndex((other) => other.matter === matter) === place);
  return [...new Set([...fresh, ...ranked])].slice(0, 3);
}
