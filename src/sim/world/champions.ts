/** The fold over the champions' ledger: who lives, at what rank, and what each holds against the guild. */
import { CHAMPION_RANKS, CLANS, type ChampionRank, type ClanId } from '../rules/vocabulary.ts';
import type { ChampionEvent } from './champion-events.ts';
import { worldTick, type WorldTick } from './ledgers.ts';
import type { Weights } from './weights.ts';

export interface Champion {
  readonly id: number;
  readonly clan: ClanId;
  readonly name: string;
  /** Oldest first, beginning with its birth. */
  readonly history: ChampionEvent[];
  rank: ChampionRank;
  grudge: number;
  huntingSince: WorldTick | null;
  isSeen: boolean;
  isLiving: boolean;
  feudsWon: number;
}

export interface Roster {
  /** Every tick has a feud, so the ledger's last stamp is the present. */
  tick: WorldTick;
  /** By id, the dead included. */
  readonly champions: Champion[];
  readonly living: Record<ClanId, Champion[]>;
}

export function byClan<T>(make: (clan: ClanId) => T): Record<ClanId, T> {
  return Object.fromEntries(CLANS.map((clan) => [clan, make(clan)])) as Record<ClanId, T>;
}

export function rankOf({ rank }: Pick<Champion, 'rank'>): number {
  return CHAMPION_RANKS.indexOf(rank);
}

export function grudgeFrom({ type }: ChampionEvent, { grudge }: Weights): number {
  if (type === 'fled') return grudge.fled;
  if (type === 'we_defeated') return grudge.spared;
  return type === 'kin_executed' ? grudge.kinExecuted : 0;
}

export function applyEvent(roster: Roster, event: ChampionEvent, weights: Weights): void {
  roster.tick = event.tick;
  if (event.type === 'born') {
    const { champion: id, clan, name } = event;
    const whelp: Champion = {
      id,
      clan,
      name,
      history: [event],
      rank: 'whelp',
      grudge: 0,
      huntingSince: null,
      isSeen: false,
      isLiving: true,
      feudsWon: 0,
    };
    roster.champions.push(whelp);
    roster.living[clan].push(whelp);
    return;
  }
  const champion = roster.champions[event.champion];
  champion.history.push(event);
  champion.grudge += grudgeFrom(event, weights);
  if (champion.grudge >= weights.grudge.hunting) champion.huntingSince ??= event.tick;
  switch (event.type) {
    case 'first_seen':
      champion.isSeen = true;
      break;
    case 'won_feud':
      champion.feudsWon++;
      break;
    case 'crowned':
    case 'promoted':
      champion.rank = event.rank;
      break;
    case 'killed':
    case 'vanished':
      champion.isLiving = false;
      roster.living[champion.clan] = roster.living[champion.clan].filter((other) => other !== champion);
  }
}

export function foldRoster(events: readonly ChampionEvent[], weights: Weights): Roster {
  const roster: Roster = { tick: worldTick(0), champions: [], living: byClan(() => []) };
  for (const event of events) applyEvent(roster, event, weights);
  return roster;
}

/** The bitterest first, then the highest. */
export function byGrudge(a: Champion, b: Champion): number {
  return b.grudge - a.grudge || rankOf(b) - rankOf(a) || a.id - b.id;
}

export function huntersOf({ living }: Roster): Champion[] {
  return CLANS.flatMap((clan) => living[clan].filter(({ huntingSince }) => huntingSince !== null)).sort(byGrudge);
}
