/**
 * How a run reaches the ledgers. Its outcome waits in a pending slot, where a rewind may replace it, and is settled
 * once. Every function here may be repeated, by a reload or a second tab, to no further effect.
 */
import { scale } from '../core/scaled.ts';
import type { RunOutcome } from '../rift/outcome.ts';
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

type Opening = Pick<Pending, 'run' | 'hosted' | 'fielded'>;

/** The slot of a run in this world. */
export function hostedRun(run: string, { site, foes }: Offer, squad: readonly Recruit[]): Opening {
  const cast = Object.values(foes).flatMap((foe) => (foe ? [foe.id] : []));
  const fielded = squad.flatMap(({ echo }, seat) => {
    const card = readCard(echo);
    return card ? [{ seat, echo: card.id, fromNode: 0 }] : [];
  });
  return { run, hosted: { site, cast }, fielded };
}

/** Opens the run's slot, or adds to it, for those fielded who are this save's echoes. Starting a run gives up any other. */
export function enterRun(save: Save, entry: Opening, weights: Weights): Save {
  const { run } = entry;
  if (isPaid(save, run)) return save;
  const slot = save.pending.find((other) => other.run === run) ?? { ...entry, fielded: [], names: [], outcome: null };
  const fielded = [...slot.fielded];
  for (const added of entry.fielded.filter(({ echo }) => save.echoes.some(({ id }) => id === echo))) {
    if (!fielded.some(({ seat, echo }) => seat === added.seat || echo === added.echo)) fielded.push(added);
  }
  return { ...settleRuns(save, (other) => other.run !== run, weights), pending: [{ ...slot, fielded }] };
}

/** Replaces what the slot holds. A run that has been settled has none, and stays as it was settled. */
export function recordOutcome(save: Save, run: string, outcome: RunOutcome, names: Pending['names']): Save {
  const kept = keptOutcomeSchema.parse(outcome);
  return {
    ...save,
    pending: save.pending.map((slot) => (slot.run === run ? { ...slot, names, outcome: kept } : slot)),
  };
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
