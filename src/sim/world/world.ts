/** The present, folded from a save. */
import { CLANS, MAX_TIER, type ClanId } from '../rules/vocabulary.ts';
import { createAtlas, reachOf, territoryOf, type Atlas, type Site } from './atlas.ts';
import { byClan, foldRoster, type Roster } from './champions.ts';
import { foldEcho, type Echo } from './echoes.ts';
import { foldForge, type Forge } from './forge.ts';
import type { WorldTick } from './ledgers.ts';
import type { Save } from './save.ts';
import { foldShocks, strengthAt, type Shock } from './strength.ts';
import type { Weights } from './weights.ts';

export interface World {
  readonly save: Save;
  readonly weights: Weights;
  readonly tick: WorldTick;
  readonly roster: Roster;
  readonly shocks: Record<ClanId, Shock[]>;
  readonly strengths: Record<ClanId, number>;
  readonly atlas: Atlas;
  readonly reaches: readonly number[];
  /** By cell, an index into `CLANS`. */
  readonly territory: Int8Array;
  readonly forge: Forge;
  readonly echoes: readonly Echo[];
  /** The one that the player fields. */
  readonly echo: Echo;
  readonly highestTier: number;
}

export function reachesAt({ shocks, weights }: Pick<World, 'shocks' | 'weights'>, tick: number): number[] {
  return CLANS.map((clan) => reachOf(strengthAt(shocks[clan], tick, weights.strength), weights.reach));
}

/** `earlier` lends its two maps, the baseline and the current one, where they still hold. */
export function foldWorld(save: Save, weights: Weights, earlier?: World): World {
  const roster = foldRoster(save.champions, weights);
  const shocks = foldShocks(save.champions, roster, weights.strength);
  const reaches = reachesAt({ shocks, weights }, roster.tick);
  const atlas = earlier?.atlas.seed === save.seed ? earlier.atlas : createAtlas(save.seed);
  const isSameMap = earlier?.atlas === atlas && earlier.reaches.every((reach, clan) => reach === reaches[clan]);
  const echoes = save.echoes.map((ledger) => foldEcho(ledger, weights));
  const highestTier = save.runs.reduce((most, run) => Math.max(most, run.tier + run.tiersUnlocked), 1);
  return {
    save,
    weights,
    tick: roster.tick,
    roster,
    shocks,
    strengths: byClan((clan) => strengthAt(shocks[clan], roster.tick, weights.strength)),
    atlas,
    reaches,
    territory: isSameMap ? earlier.territory : territoryOf(atlas, reaches),
    forge: foldForge(save.forge, weights),
    echoes,
    echo: echoes.find(({ id }) => id === save.choices.echo) ?? echoes[0],
    highestTier: Math.min(MAX_TIER, highestTier),
  };
}

export function holderOf(territory: Int8Array, { cell }: Site): ClanId {
  return CLANS[territory[cell]];
}
