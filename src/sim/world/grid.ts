/** The map's hexagonal grid, and the one search that both makes realms and moves their borders. */

export const COLUMNS = 44;
export const ROWS = 32;
export const CELL_COUNT = COLUMNS * ROWS;
export const NOBODY = -1;

/** Clockwise from the east. Odd rows sit half a cell to the right. Only for cells off the rim, which is all sea. */
export function neighboursOf(cell: number): number[] {
  const shift = Math.floor(cell / COLUMNS) & 1;
  const [above, beneath] = [cell - COLUMNS + shift, cell + COLUMNS + shift];
  return [cell + 1, beneath, beneath - 1, cell - 1, above - 1, above];
}

/** A cell's centre. Neighbours are about 16 apart. */
export function centreOf(cell: number): readonly [number, number] {
  const row = Math.floor(cell / COLUMNS);
  return [(cell % COLUMNS) * 16 + (row & 1) * 8, row * 14];
}

interface Realms {
  /** By cell, an index into the capitals, or `NOBODY`. */
  readonly owners: Int8Array;
  /** By cell, the step before it on the way from its capital. */
  readonly cameFrom: Int16Array;
}

/**
 * Dijkstra's search from all capitals at once. Entering a cell costs its length over the realm's reach, and a cell
 * of length 0 cannot be entered. Costs are kept as whole lengths and compared by cross-multiplying, so nothing is
 * rounded. Ties go to the claim that was made first.
 */
export function growRealms(
  lengths: ArrayLike<number>,
  capitals: readonly number[],
  reaches: readonly number[],
): Realms {
  const owners = new Int8Array(CELL_COUNT).fill(NOBODY);
  const cameFrom = new Int16Array(CELL_COUNT).fill(NOBODY);
  const bidder = new Int8Array(CELL_COUNT).fill(NOBODY);
  const travelled = new Int32Array(CELL_COUNT);
  const isCheaper = (length: number, realm: number, than: number): boolean =>
    length * reaches[bidder[than]] < travelled[than] * reaches[realm];
  const frontier = [...capitals];
  capitals.forEach((cell, realm) => (bidder[cell] = realm));
  while (frontier.length > 0) {
    let best = 0;
    for (let i = 1; i < frontier.length; i++) {
      if (isCheaper(travelled[frontier[i]], bidder[frontier[i]], frontier[best])) best = i;
    }
    const [cell] = frontier.splice(best, 1);
    const realm = (owners[cell] = bidder[cell]);
    for (const next of neighboursOf(cell)) {
      if (lengths[next] === 0 || owners[next] !== NOBODY) continue;
      const length = travelled[cell] + lengths[next];
      if (bidder[next] === NOBODY) frontier.push(next);
      else if (!isCheaper(length, realm, next)) continue;
      bidder[next] = realm;
      travelled[next] = length;
      cameFrom[next] = cell;
    }
  }
  return { owners, cameFrom };
}
