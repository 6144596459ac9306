import { affine, constant } from '../../core/formula.ts';
import type { RulesDraft } from '../schema.ts';
import type { ClanId } from '../vocabulary.ts';

type ClanDraft = RulesDraft['clans'][number];

/** Weights against 1,000 thralls. Specialists grow more common node by node. */
function troops(
  id: ClanId,
  weights: Record<'skitter' | 'gorer' | 'spitter' | 'bearer' | 'caller', number>,
): Pick<ClanDraft, 'id' | 'roster' | 'champion' | 'guardian'> {
  const specialists = Object.entries(weights).map(([enemy, weight]) => ({
    enemy,
    weight: affine(weight, weight / 8, 'node'),
  }));
  const roster = [{ enemy: 'thrall', weight: constant(1_000) }, ...specialists];
  return { id, roster, champion: `${id}-champion`, guardian: `${id}-guardian` };
}

export const clans: RulesDraft['clans'] = [
  {
    ...troops('blood', { skitter: 100, gorer: 52, spitter: 24, bearer: 8, caller: 4 }),
    name: 'Blood',
    text: 'They speed up near fresh deaths.',
    twist: 'frenzy',
  },
  {
    ...troops('grove', { skitter: 100, gorer: 24, spitter: 56, bearer: 16, caller: 12 }),
    name: 'The Verdant Grove',
    text: 'They grow thorn walls. Strike or dash to break through.',
    twist: 'thorns',
  },
  {
    ...troops('khargol', { skitter: 60, gorer: 40, spitter: 32, bearer: 40, caller: 4 }),
    name: 'Khargol',
    text: 'They march in shield lines. Hit them from the side or behind.',
    twist: 'shieldLines',
  },
  {
    ...troops('ossari', { skitter: 80, gorer: 32, spitter: 40, bearer: 24, caller: 12 }),
    name: 'Ossari',
    text: 'Their bones rise again unless you trample them.',
    twist: 'bones',
  },
  {
    ...troops('tallymen', { skitter: 140, gorer: 40, spitter: 64, bearer: 24, caller: 8 }),
    name: 'The Tallymen',
    text: 'They mark a debt that bursts. Stand with a friend to share it, or dash as it falls due.',
    twist: 'debt',
  },
  {
    ...troops('vhel', { skitter: 120, gorer: 40, spitter: 32, bearer: 8, caller: 8 }),
    name: 'The Moult of Vhel',
    text: 'The slain shed into a faster form.',
    twist: 'moult',
  },
];

export const twists: RulesDraft['twists'] = {
  frenzy: { radius: 70, ticks: 45, speed: 15_000 },
  thorns: { everyTicks: 210, length: 4, hits: 3, lastSeconds: 20 },
  shieldLines: { everyTicks: 480, enemy: 'bearer', length: 7 },
  bones: { chance: 1_700, riseTicks: 180, enemy: 'risen' },
  debt: { everyTicks: 390, dueTicks: 135, radius: 130, damage: 1_800 },
  moult: { chance: 2_800, enemy: 'shed' },
};
