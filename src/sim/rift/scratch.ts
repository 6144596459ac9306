/** Working memory. Each part is rebuilt or emptied within the tick that uses it, so none of it is state. */
import { CUES, type Cue } from '../rules/vocabulary.ts';
import { createGrid, type Grid } from './space/grid.ts';

/** Something that has happened to a hero, which its triggers have yet to answer. */
interface RaisedCue {
  readonly cue: Cue;
  readonly seat: number;
  /** The row of the enemy that it happened at, or -1. */
  readonly victim: number;
}

export interface Scratch {
  readonly grid: Grid;
  /** The rows that the latest search found. */
  readonly found: Int32Array;
  /** The rows of enemies whose wind-up has just begun, and has just ended. */
  readonly windingUp: number[];
  readonly acting: number[];
  readonly cues: RaisedCue[];
  /** A bit for each seat that has a cue in `cues`. */
  readonly cuedSeats: Record<Cue, number>;
  /** Crystals that have broken and are yet to burst. */
  readonly bursts: { readonly tile: number; readonly seat: number }[];
  /** By tile, for the search that makes a flow field. */
  readonly steps: Int32Array;
  readonly exits: Uint8Array;
  readonly frontier: Int32Array;
}

export function createScratch(arenaTiles: number, enemyCapacity: number): Scratch {
  const tiles = arenaTiles * arenaTiles;
  return {
    grid: createGrid(arenaTiles, enemyCapacity),
    found: new Int32Array(enemyCapacity),
    windingUp: [],
    acting: [],
    cues: [],
    cuedSeats: Object.fromEntries(CUES.map((cue) => [cue, 0])) as Record<Cue, number>,
    bursts: [],
    steps: new Int32Array(tiles),
    exits: new Uint8Array(tiles),
    frontier: new Int32Array(tiles),
  };
}
