/** Every number that gives history its meaning. No save holds any of them, so changing one needs no migration. */
import { affine, powerLaw } from '../core/formula.ts';
import { freeze } from '../rules/parse.ts';

export const BANDS = ['broken', 'weakened', 'standing', 'ascendant'] as const;
export type Band = (typeof BANDS)[number];

export const DEFAULT_WEIGHTS = freeze({
  strength: {
    base: 100,
    min: 40,
    max: 170,
    decayTicks: 160,
    /** Where each band but the first begins. */
    bandFloors: [70, 90, 115],
    execution: -16,
    kill: -12,
    coronation: 6,
    landedRaid: 4,
    wonFeud: 3,
  },
  /** In points of strength. */
  reach: { step: 5, min: 60, max: 140 },
  grudge: { hunting: 50, fled: 15, spared: 20, kinExecuted: 10 },
  champions: {
    /** By rank, whelps first. */
    seats: [3, 3, 2, 1],
    feudOdds: [2, 3, 4, 6],
    oneLoserDiesIn: 4,
    unseenWhelpTicks: 120,
  },
  renown: { kill: 2, elite: 8, champion: 25, dealtPot: 6, takenPot: 4 },
  /** `lead` is scaled by 10,000. */
  alpha: { renown: 60, battles: 3, lead: 12_500 },
  experience: {
    wonNode: affine(20, 3, 'tierStep'),
    lostNode: affine(10, 1.5, 'tierStep'),
    /** What each level needs in all. */
    levels: [0, 80, 220, 410, 640, 950, 1_350, 1_850, 2_450, 3_150],
  },
  forge: {
    startingOre: 60,
    echoOre: 50,
    /** To reach a level, of an echo and of the guild. */
    temperOre: powerLaw(40, 1.38, 'levelStep'),
    guildOre: powerLaw(70, 1.45, 'levelStep'),
    levels: [
      { ore: 0, echoes: 4, levelCap: 3 },
      { ore: 150, echoes: 5, levelCap: 5 },
      { ore: 350, echoes: 6, levelCap: 7 },
      { ore: 650, echoes: 7, levelCap: 9 },
      { ore: 1_000, echoes: 8, levelCap: 10 },
    ],
    /** The share of its ore that a run keeps when it is given up. The same as a rout, so quitting gains nothing. */
    abandonedOre: 5_000,
  },
});

export type Weights = typeof DEFAULT_WEIGHTS;
