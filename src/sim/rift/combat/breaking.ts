/** Thorns and crystals break under blows. A crystal then bursts, and takes the walls round it along. */
import { HALF_TURN, isWithin, PIXEL } from '../../core/geometry.ts';
import { clamp, scale } from '../../core/scaled.ts';
import { Tile, TILE, TILE_BITS } from '../codes.ts';
import { Event } from '../events.ts';
import type { Rift, SimRift } from '../rift.ts';
import { tileX, tileY } from '../space/ground.ts';
import { hitEnemy } from './damage.ts';
import { findEnemies } from './targets.ts';

export function clearTile(rift: Rift, tile: number, seat: number): void {
  const { terrain, run, events, scratch } = rift;
  if (terrain.tile[tile] === Tile.Crystal) scratch.bursts.push({ tile, seat });
  events.emit(Event.TileBroken, tileX(rift, tile), tileY(rift, tile), seat, terrain.tile[tile]);
  terrain.tile[tile] = Tile.Floor;
  terrain.hits[tile] = terrain.seconds[tile] = 0;
  run.terrainVersion++;
}

function innerTile(coordinate: number, side: number): number {
  return clamp(coordinate >> TILE_BITS, 1, side - 2);
}

/** Calls `visit` with each tile that is neither floor nor border, and whose middle is in a circle. */
function eachObstacle(rift: Rift, x: number, y: number, radius: number, visit: (tile: number) => void): void {
  const side = rift.book.arenaTiles;
  const left = innerTile(x - radius, side);
  const right = innerTile(x + radius, side);
  for (let down = innerTile(y - radius, side), bottom = innerTile(y + radius, side); down <= bottom; down++) {
    for (let tile = down * side + left; tile <= down * side + right; tile++) {
      if (rift.terrain.tile[tile] === Tile.Floor) continue;
      if (isWithin(tileX(rift, tile) - x, tileY(rift, tile) - y, radius)) visit(tile);
    }
  }
}

export function batterTile(rift: Rift, tile: number, seat: number): void {
  const { hits } = rift.terrain;
  if (hits[tile] > 0 && --hits[tile] === 0) clearTile(rift, tile, seat);
}

export function batterAround(rift: Rift, seat: number, x: number, y: number, radius: number): void {
  eachObstacle(rift, x, y, radius + TILE / 2, (tile) => batterTile(rift, tile, seat));
}

/** Clears any thorns that a hero's body could be touching, as when it dashes through them. */
export function tearThorns(rift: Rift, seat: number): void {
  const { heroes, terrain, setup } = rift;
  const corner = ((TILE / 2 + setup.rules.heroes.radius * PIXEL) * 3) >> 1;
  eachObstacle(rift, heroes.x[seat], heroes.y[seat], corner, (tile) => {
    if (terrain.tile[tile] === Tile.Thorns) clearTile(rift, tile, seat);
  });
}

/** A burst can break more crystals, which join the queue. It never hurts a hero. */
export function burstCrystals(rift: SimRift): void {
  const { scratch, book, stats, events, setup } = rift;
  const spell = book.crystalBurst;
  const radius = setup.rules.run.crystal.radius * PIXEL;
  for (const { tile, seat } of scratch.bursts) {
    const damage = scale(stats.attack[seat], setup.rules.run.crystal.damage);
    const blow = { seat, spell, damage, bonus: 0, x: tileX(rift, tile), y: tileY(rift, tile) };
    events.emit(Event.Blast, blow.x, blow.y, seat, radius, HALF_TURN << 8, spell.look);
    const count = findEnemies(rift, seat, blow.x, blow.y, radius);
    for (let i = 0; i < count; i++) hitEnemy(rift, scratch.found[i], blow);
    eachObstacle(rift, blow.x, blow.y, radius >> 1, (near) => clearTile(rift, near, seat));
  }
  scratch.bursts.length = 0;
}
