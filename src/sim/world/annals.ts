/** Writing the champions' ledger: what a node did to them, and what the clans then do among themselves. */
import { below, createStream, deriveSeed, weighted, type Stream } from '../core/random.ts';
import { CHAMPION_RANKS, CLANS, type ClanId } from '../rules/vocabulary.ts';
import { applyEvent, foldRoster, rankOf, type Champion, type Roster } from './champions.ts';
import type { ChampionEvent, Happening } from './champion-events.ts';
import { worldTick, type KeptNode, type WorldTick } from './ledgers.ts';
import { championName } from './names.ts';
import type { Weights } from './weights.ts';

/** A copy of the ledger that is being added to, with its fold kept current. */
export interface Annals {
  readonly seed: number;
  readonly weights: Weights;
  readonly events: ChampionEvent[];
  readonly roster: Roster;
}

/** The tick being written. */
interface Turn extends Annals {
  readonly tick: WorldTick;
  /** Those who have died in it, and whose seats are still to fill. */
  readonly fallen: Champion[];
}

interface Encounter extends Pick<KeptNode, 'objective' | 'champions'> {
  /** By seat. */
  readonly names: readonly (string | null)[];
  /** Champions with a part in the run. Feuds and retirement pass them over. */
  readonly cast: readonly number[];
}

export function openAnnals(seed: number, events: readonly ChampionEvent[], weights: Weights): Annals {
  return { seed, weights, events: [...events], roster: foldRoster(events, weights) };
}

function append(turn: Turn, champion: number, what: Happening): void {
  const event = { tick: turn.tick, champion, ...what };
  turn.events.push(event);
  applyEvent(turn.roster, event, turn.weights);
  if (event.type === 'killed') turn.fallen.push(turn.roster.champions[champion]);
}

function streamFor({ seed, tick }: Turn, label: string): Stream<'world'> {
  return createStream(deriveSeed(seed, tick, label), 'world');
}

/** Returns whether a feud was settled on the field. */
function recordFates(turn: Turn, { objective, champions, names }: Encounter): boolean {
  const { roster } = turn;
  const met = champions.filter(({ id }) => roster.champions[id]?.isLiving);
  const victor = objective === 'feud' && met.length > 1 ? met.find(({ fate }) => fate === 'prevailed') : undefined;
  for (const { id } of met) if (!roster.champions[id].isSeen) append(turn, id, { type: 'first_seen' });
  for (const { id, fate, killerSeat } of met) {
    const champion = roster.champions[id];
    if (!champion.isLiving) continue;
    if (fate === 'fled') append(turn, id, { type: 'fled' });
    if (fate === 'spared') append(turn, id, { type: 'we_defeated' });
    if (fate === 'raided') append(turn, id, { type: 'raided_us' });
    if (id === victor?.id) append(turn, id, { type: 'won_feud', rival: met.find((other) => other !== victor)!.id });
    if (fate !== 'killed' && fate !== 'executed') continue;
    const hero = names[killerSeat ?? -1];
    if (victor && !hero) {
      append(turn, id, { type: 'killed', manner: 'feud', killer: roster.champions[victor.id].name });
      continue;
    }
    append(turn, id, { type: 'killed', manner: fate === 'killed' ? 'slain' : 'executed', killer: hero ?? 'the guild' });
    if (fate === 'executed') {
      for (const kin of roster.living[champion.clan]) append(turn, kin.id, { type: 'kin_executed', kin: id });
    }
  }
  return victor !== undefined;
}

function fightFeud(turn: Turn, cast: readonly number[]): void {
  const stream = streamFor(turn, 'feud');
  const { feudOdds, oneLoserDiesIn } = turn.weights.champions;
  const clans = CLANS.map((clan) => turn.roster.living[clan].filter(({ id }) => !cast.includes(id)));
  const restless = clans.filter((free) => free.length > 1);
  const free = restless[below(stream, restless.length)];
  const pair = [0, 1].map(() => free.splice(below(stream, free.length), 1)[0]);
  const odds = pair.map((champion) => feudOdds[rankOf(champion)]);
  const [winner, loser] = weighted(stream, odds) === 0 ? pair : pair.toReversed();
  append(turn, winner.id, { type: 'won_feud', rival: loser.id });
  if (below(stream, oneLoserDiesIn) === 0) {
    append(turn, loser.id, { type: 'killed', manner: 'feud', killer: winner.name });
  }
}

function retireWhelps(turn: Turn, clan: ClanId, cast: readonly number[]): void {
  for (const { id, rank, isSeen, history } of turn.roster.living[clan]) {
    const isOverdue = turn.tick - history[0].tick > turn.weights.champions.unseenWhelpTicks;
    if (rank === 'whelp' && !isSeen && isOverdue && !cast.includes(id)) append(turn, id, { type: 'vanished' });
  }
}

function raiseWhelps(turn: Turn, clan: ClanId): void {
  const { roster } = turn;
  const seats = turn.weights.champions.seats.reduce((sum, count) => sum + count);
  while (roster.living[clan].length < seats) {
    const id = roster.champions.length;
    const taken = roster.living[clan].map(({ name }) => name);
    append(turn, id, { type: 'born', clan, name: championName(streamFor(turn, `name/${id}`), clan, taken) });
  }
}

/** From the top down, each empty seat goes to whoever below it has the most rank, then feuds won, then grudge. */
function fillSeats(turn: Turn, clan: ClanId): void {
  const living = turn.roster.living[clan];
  for (let level = CHAMPION_RANKS.length - 1; level > 0; level--) {
    const rank = CHAMPION_RANKS[level];
    const fallen = turn.fallen.filter((champion) => champion.clan === clan && champion.rank === rank);
    const vacancies = turn.weights.champions.seats[level] - living.filter((other) => other.rank === rank).length;
    if (vacancies <= 0) continue;
    const heirs = living
      .filter((champion) => rankOf(champion) < level)
      .sort((a, b) => rankOf(b) - rankOf(a) || b.feudsWon - a.feudsWon || b.grudge - a.grudge || b.id - a.id);
    heirs.slice(0, vacancies).forEach(({ id }, index) => {
      const after = fallen[index];
      append(turn, id, after ? { type: 'crowned', rank, after: after.id } : { type: 'promoted', rank });
    });
  }
}

/** Tick 0: a full pyramid for every clan. */
export function foundClans(annals: Annals): void {
  const turn: Turn = { ...annals, tick: worldTick(0), fallen: [] };
  for (const clan of CLANS) {
    raiseWhelps(turn, clan);
    fillSeats(turn, clan);
  }
}

/** Moves the world on by one tick. */
export function passTick(annals: Annals, encounter: Encounter): void {
  const turn: Turn = { ...annals, tick: worldTick(annals.roster.tick + 1), fallen: [] };
  const hadFeud = recordFates(turn, encounter);
  if (!hadFeud) fightFeud(turn, encounter.cast);
  for (const clan of CLANS) {
    retireWhelps(turn, clan, encounter.cast);
    fillSeats(turn, clan);
    raiseWhelps(turn, clan);
  }
}
