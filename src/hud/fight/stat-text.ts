/** Stats in words. Every figure comes from the sim's own stat function. */
import { ONE } from '../../sim/core/scaled.ts';
import { squadOf } from '../../sim/rift/queries.ts';
import { resolveStats, withTrait } from '../../sim/rift/stats.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import type { Trait } from '../../sim/rules/skills.ts';
import { STATS, type Stat } from '../../sim/rules/vocabulary.ts';
import { countText } from '../kit/format.ts';

export const STAT_NAMES: Readonly<Record<Stat, string>> = {
  attack: 'Attack',
  defence: 'Defence',
  maxHp: 'Health',
  speed: 'Speed',
  haste: 'Fire rate',
  area: 'Reach',
  extraShots: 'Extra strikes',
  critChance: 'Critical',
  banner: 'Banner damage',
  regen: 'Health a second',
  magnet: 'Pull',
  dashHaste: 'Dash rate',
  signatureHaste: 'Signature rate',
  reviveRate: 'Revive rate',
  reflect: 'Reflect',
};

const SHARES: readonly Stat[] = ['haste', 'area', 'critChance', 'dashHaste', 'signatureHaste', 'reviveRate', 'reflect'];

export function statText(stat: Stat, value: number): string {
  return SHARES.includes(stat) ? `${Math.round((value * 100) / ONE)}%` : countText(value);
}

interface StatChange {
  readonly stat: Stat;
  readonly before: number;
  readonly after: number;
}

/** What one more rank of a trait would do to a hero as it is now, with auras and buffs. */
export function changesFrom(view: RiftView, seat: number, trait: Trait): StatChange[] {
  const { rules } = view.setup;
  const squad = squadOf(view);
  const before = resolveStats(rules, squad, seat);
  const after = resolveStats(rules, squad.with(seat, withTrait(rules, squad[seat]!, trait)), seat);
  return STATS.filter((stat) => before[stat] !== after[stat]).map((stat) => ({
    stat,
    before: before[stat],
    after: after[stat],
  }));
}
