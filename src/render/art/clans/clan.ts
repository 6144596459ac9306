import type { Figure, Inks } from '../figure.ts';

export const CLAN_FIGURES = [
  'thrall',
  'skitter',
  'gorer',
  'spitter',
  'bearer',
  'caller',
  'champion',
  'guardian',
] as const;
export type ClanFigure = (typeof CLAN_FIGURES)[number];

export interface ClanArt {
  readonly inks: Inks;
  readonly figures: Readonly<Record<ClanFigure, Figure>>;
  /** Carried by a bearer on the side that it guards. */
  readonly shield: Figure;
  /** What the slain leave on the floor. */
  readonly stain: number;
  /** Its hue is far from the figures', so that they stand out on it. */
  readonly ground: {
    readonly paving: 'cracked' | 'cobbles' | 'plates' | 'slabs' | 'chequer' | 'comb';
    readonly stone: number;
    readonly joint: number;
    readonly wall: number;
    /** Lies about on the floor. */
    readonly litter: readonly Figure[];
  };
}
