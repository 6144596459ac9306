/** The troops sorted by cell, so that those in a run of neighbouring cells are one run of slots. */
import { TILE_BITS } from '../codes.ts';
import type { State } from '../fields.ts';

/** A cell is 32 pixels square. */
export const CELL_BITS = TILE_BITS - 1;

export interface Grid {
  readonly side: number;
  /** By cell: its first slot. The next cell's first slot ends it. */
  readonly starts: Int32Array;
  /** By slot: the enemy's row, and where it stood when it was sorted. */
  readonly rows: Int32Array;
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** Whether any is above fodder, and so larger. If none is, a search need not look as far. */
  hasRanked: boolean;
}

export function createGrid(arenaTiles: number, capacity: number): Grid {
  const side = arenaTiles << (TILE_BITS - CELL_BITS);
  // One spare slot, since a sample of an empty last line reads just past the end.
  const [rows, x, y] = [0, 1, 2].map(() => new Int32Array(capacity + 1));
  return { side, starts: new Int32Array(side * side + 2), rows, x, y, hasRanked: false };
}

/** Returns whether any enemy has a rank. */
function countByCell({ side, starts }: Grid, { x, y, rank, count }: State['enemies'], first: number): boolean {
  let ranks = 0;
  starts.fill(0);
  for (let row = first; row < count; row++) {
    starts[Math.imul(y[row] >> CELL_BITS, side) + (x[row] >> CELL_BITS) + 2]++;
    ranks |= rank[row];
  }
  return ranks !== 0;
}

function accumulate(counts: Int32Array): void {
  for (let cell = 0, total = 0, end = counts.length; cell < end; cell++)
    counts[cell] = total = (total + counts[cell]) | 0;
}

function fillSlots(grid: Grid, { x, y, count }: State['enemies'], first: number): void {
  const { side, starts, rows, x: slotX, y: slotY } = grid;
  for (let row = first; row < count; row++) {
    const atX = x[row];
    const atY = y[row];
    const slot = starts[Math.imul(atY >> CELL_BITS, side) + (atX >> CELL_BITS) + 1]++;
    rows[slot] = row;
    slotX[slot] = atX;
    slotY[slot] = atY;
  }
}

/**
 * A counting sort. Bosses, the rows before `first`, are too large for a cell and are left out. Each pass is a function
 * of its own because V8 compiles a long first loop before it has seen the rest, and then bails out on every call.
 */
export function sortIntoGrid(grid: Grid, enemies: State['enemies'], first: number): void {
  grid.hasRanked = countByCell(grid, enemies, first);
  accumulate(grid.starts);
  fillSlots(grid, enemies, first);
}

/** The cell, on one axis, of a coordinate that may lie outside the arena. */
export function cellOf({ side }: Grid, coordinate: number): number {
  return Math.max(0, Math.min(side - 1, coordinate >> CELL_BITS));
}
