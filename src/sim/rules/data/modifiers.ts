/** Shorthand for the modifiers in the default rules. */
import { affine } from '../../core/formula.ts';
import { ONE } from '../../core/scaled.ts';
import type { ModifierDraft } from '../skills.ts';
import type { Stat } from '../vocabulary.ts';

export function percent(stat: Stat, perRank: number): ModifierDraft {
  return { stat, by: 'scaling', amount: affine(ONE, perRank * 100, 'rank') };
}

export function plus(stat: Stat, perRank: number): ModifierDraft {
  return { stat, by: 'adding', amount: affine(0, perRank, 'rank') };
}
