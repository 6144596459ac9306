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
}

export function createGrid(arenaTiles: number, capacity: number): Grid {
  const side = arenaTiles << (TILE_BITS - CELL_BITS);
  const [rows, x, y] = [0, 1, 2].map(() => new Int32Array(capacity));
  return { side, starts: new Int32Array(side * side + 2), rows, x, y };
}

/** A counting sort. Bosses, the rows before `first`, are too large for a cell and are left out. */
export function sortIntoGrid(grid: Grid, { x, y, count }: State['enemies'], first: number): void {
  const { side, starts, rows, x: slotX, y: slotY } = grid;
  starts.fill(0);
  for (let row = first; row < count; row++) starts[(y[row] >> CELL_BITS) * side + (x[row] >> CELL_BITS) + 2]++;
  for (let cell = 2, total = 0; cell < starts.length; cell++) starts[cell] = total = (total + starts[cell]) | 0;
  for (let row = first; row < count; row++) {
    const slot = starts[(y[row] >> CELL_BITS) * side + (x[row] >> CELL_BITS) + 1]++;
    rows[slot] = row;
    slotX[slot] = x[row];
    slotY[slot] = y[row];
  }
}

/** The cell, on one axis, of a coordinate that may lie outside the arena. */
export function cellOf({ side }: Grid, coordinate: number): number {
  return Math.max(0, Math.min(side - 1, coordinate >> CELL_BITS));
}
