/**
 * How a run reaches the ledgers. Its outcome waits in a pending slot, where a rewind may replace it, and is settled
 * once. Every function here may be repeated, by a reload or a second tab, to no further effect.
 */
import { scale } from '../core/scaled.ts';
import type { RunOutcome } from '../rift/outcome.ts';
import { MAX_SEATS } from '../rules/vocabulary.ts';
import { readCard } from './alpha.ts';
import { openAnnals, passTick, type Annals } from './annals.ts';
import { withDeed } from './forge.ts';
import {
  keptOutcomeSchema,
  type Battle,
  type Fought,
  type KeptNode,
  type KeptOutcome,
  type Pending,
  type RunEntry,
} from './ledgers.ts';
import type { Offer } from './offer.ts';
import type { Save } from './save.ts';
import type { Recruit } from './squad.ts';
import type { Weights } from './weights.ts';

export function isPaid(save: Save, run: string): boolean {
  return save.forge.some((entry) => entry.type === 'earned' && entry.run === run);
}

/** Whoever holds a seat, with the unchecked card of their echo. */
export interface Fighter extends Pick<Recruit, 'name' | 'echo'> {
  readonly seat: number;
  readonly fromNode: number;
}

/** Opens a run's slot unless it has one, and gives up any other run. Only the world's owner has the `offer`. */
export function openSlot(save: Save, run: string, offer: Offer | null, weights: Weights): Save {
  if (isPaid(save, run)) return save;
  const hosted = offer && { site: offer.site, cast: Object.values(offer.foes).flatMap((foe) => foe?.id ?? []) };
  const slot = save.pending.find((other) => other.run === run) ?? {
    run,
    hosted,
    fielded: [],
    names: [],
    outcome: null,
  };
  return { ...settleRuns(save, (other) => other !== slot, weights), pending: [slot] };
}

/** Replaces what the slot holds. A run that has been settled has none, and stays as it was settled. */
export function recordOutcome(save: Save, run: string, outcome: RunOutcome, fighters: readonly Fighter[]): Save {
  const fielded = save.echoes.flatMap(({ id }) => {
    const fighter = fighters.find(({ echo }) => readCard(echo)?.id === id);
    return fighter ? [{ seat: fighter.seat, echo: id, fromNode: fighter.fromNode }] : [];
  });
  const names = Array.from({ length: MAX_SEATS }, (_, n) => fighters.find(({ seat }) => seat === n)?.name ?? null);
  const filled = { fielded, names, outcome: keptOutcomeSchema.parse(outcome) };
  return { ...save, pending: save.pending.map((slot) => (slot.run === run ? { ...slot, ...filled } : slot)) };
}

export function isFinished({ outcome }: Pending): boolean {
  return outcome !== null && outcome.result !== 'playing';
}

function resultOf({ result }: KeptOutcome): RunEntry['result'] {
  return result === 'playing' ? 'abandoned' : result;
}

function oreOf({ result, ore }: KeptOutcome, { forge }: Weights): number {
  return result === 'playing' ? scale(ore, forge.abandonedOre) : ore;
}

function battlesOf({ won, heroes }: KeptNode, seat: number): Battle[] {
  const total = (tally: 'kills' | 'damageDealt' | 'damageTaken'): number =>
    heroes.reduce((sum, hero) => sum + hero[tally], 0);
  const squad = { squadKills: total('kills'), squadDealt: total('damageDealt'), squadTaken: total('damageTaken') };
  return heroes.flatMap(({ seat: held, ...tallies }) => (held === seat ? [{ won, ...tallies, ...squad }] : []));
}

export function deedOf(run: string, outcome: KeptOutcome, place: Pending['fielded'][number], weights: Weights): Fought {
  const { clan, tier, alpha, nodes } = outcome;
  return {
    type: 'fought',
    run,
    clan,
    tier,
    result: resultOf(outcome),
    ore: oreOf(outcome, weights),
    led: alpha?.seat === place.seat ? alpha.epithet : null,
    battles: nodes.slice(place.fromNode).flatMap((node) => battlesOf(node, place.seat)),
  };
}

/** Passes one tick a node, and returns the run's own entry. */
export function writeRun(annals: Annals, { run, hosted, names }: Pending, outcome: KeptOutcome): RunEntry {
  const { site, cast } = hosted!;
  const { clan, tier, nodes, tiersUnlocked } = outcome;
  for (const node of nodes) passTick(annals, { ...node, names, cast });
  return {
    run,
    tick: annals.roster.tick,
    nodes: nodes.length,
    site,
    clan,
    tier,
    result: resultOf(outcome),
    tiersUnlocked,
    wasRaided: nodes.some(({ objective }) => objective === 'raid'),
  };
}

function settle(before: Save, slot: Pending, weights: Weights): Save {
  const { run, hosted, fielded, outcome } = slot;
  let save: Save = { ...before, pending: before.pending.filter((other) => other.run !== run) };
  if (!outcome || outcome.nodes.length === 0) return save;

  let hasFought = hosted !== null;
  for (const place of fielded) {
    const deed = deedOf(run, outcome, place, weights);
    const ledger = save.echoes.find(({ id }) => id === place.echo);
    const isNew = ledger?.deeds.every((other) => other.type !== 'fought' || other.run !== run);
    if (isNew && deed.battles.length > 0) save = withDeed(save, place.echo, deed);
    hasFought ||= deed.battles.length > 0;
  }
  if (hasFought && !isPaid(save, run)) {
    save = { ...save, forge: [...save.forge, { type: 'earned', run, ore: oreOf(outcome, weights) }] };
  }
  if (!hosted || save.runs.some((other) => other.run === run)) return save;

  const annals = openAnnals(save.seed, save.champions, weights);
  const runs = [...save.runs, writeRun(annals, slot, outcome)];
  // The rift is spent, so the next one is suggested afresh, unless the player has already picked another.
  const choices = save.choices.site === hosted.site ? { ...save.choices, site: null } : save.choices;
  return { ...save, choices, runs, champions: annals.events };
}

/** Moves the chosen slots into the ledgers, for good. */
export function settleRuns(save: Save, isDue: (slot: Pending) => boolean, weights: Weights): Save {
  return save.pending.filter(isDue).reduce((settled, slot) => settle(settled, slot, weights), save);
}
