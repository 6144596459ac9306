/** Lays out a node's arena. Every obstacle has floor all round it, so all the floor is connected. */
import { below, between } from '../../core/random.ts';
import { Tile } from '../codes.ts';
import type { SimRift } from '../rift.ts';

/** Tiles from the centre that stay clear, for the party, the sites and the duel. */
const CLEARING = 4;
/** One attempt at an obstacle for this many tiles. */
const TILES_PER_TRY = 22;
/** The rules' count of crystals is for an arena of this many tiles. */
const USUAL_TILES = 1_024;

function isClear({ terrain, book }: SimRift, left: number, top: number, width: number, height: number): boolean {
  const side = book.arenaTiles;
  for (let y = top - 1; y <= top + height; y++) {
    for (let x = left - 1; x <= left + width; x++) {
      const isCentral = Math.abs(2 * x + 1 - side) < 2 * CLEARING && Math.abs(2 * y + 1 - side) < 2 * CLEARING;
      if (x >= side || y >= side || isCentral || terrain.tile[y * side + x] !== Tile.Floor) return false;
    }
  }
  return true;
}

export function layArena(rift: SimRift): void {
  const { terrain, run, book, rng, setup } = rift;
  const { crystal } = setup.rules.run;
  const side = book.arenaTiles;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const isEdge = x === 0 || y === 0 || x === side - 1 || y === side - 1;
      terrain.tile[y * side + x] = isEdge ? Tile.Border : Tile.Floor;
    }
  }
  terrain.hits.fill(0);
  terrain.seconds.fill(0);

  let crystals = ((crystal.count * side * side) / USUAL_TILES) | 0;
  for (let tries = ((side * side) / TILES_PER_TRY) | 0; tries > 0; tries--) {
    const length = below(rng.sim, 5) < 2 ? 1 : between(rng.sim, 3, 5);
    const isAcross = below(rng.sim, 2) === 0;
    const left = between(rng.sim, 2, side - 3);
    const top = between(rng.sim, 2, side - 3);
    if (!isClear(rift, left, top, isAcross ? length : 1, isAcross ? 1 : length)) continue;
    const crystalAt = crystals > 0 && below(rng.sim, 3) > 0 ? below(rng.sim, length) : -1;
    if (crystalAt >= 0) crystals--;
    for (let along = 0; along < length; along++) {
      const tile = top * side + left + along * (isAcross ? 1 : side);
      terrain.tile[tile] = along === crystalAt ? Tile.Crystal : length === 1 ? Tile.Pillar : Tile.Wall;
      if (along === crystalAt) terrain.hits[tile] = crystal.hits;
    }
  }
  run.terrainVersion++;
}
