/** Flow fields: for each tile, the way round the walls to the nearest hero, or to the first site. */
import { angleOf } from '../../core/geometry.ts';
import { Tile } from '../codes.ts';
import { isSeated, isUp, seatsWhere, tileAt } from '../queries.ts';
import type { Rift } from '../rift.ts';

const LEFT = 1;
const RIGHT = 2;
const UP = 4;
const DOWN = 8;

/** By the set of sides that lead one step nearer. */
const WAYS = Uint8Array.from({ length: 16 }, (_, exits) =>
  angleOf(exits & LEFT ? -1 : exits & RIGHT ? 1 : 0, exits & UP ? -1 : exits & DOWN ? 1 : 0),
);

/** A breadth-first search outward from some tiles. `owners`, if given, spreads from each source with it. */
function flood(rift: Rift, sources: readonly number[], ways: Uint8Array, owners?: Uint8Array): void {
  const { steps, exits, frontier } = rift.scratch;
  const { tile } = rift.terrain;
  const side = rift.book.arenaTiles;
  let end = 0;
  steps.fill(0);
  for (const source of sources) {
    if (steps[source] === 0) frontier[end++] = source;
    steps[source] = 1;
    exits[source] = 0;
  }
  for (let next = 0; next < end; next++) {
    const from = frontier[next];
    ways[from] = WAYS[exits[from]];
    // Each neighbour, with the side of it that leads back here.
    for (let exit = LEFT; exit <= DOWN; exit <<= 1) {
      const to = from + (exit === LEFT ? 1 : exit === RIGHT ? -1 : exit === UP ? side : -side);
      if (steps[to] > steps[from]) exits[to] |= exit;
      if (steps[to] > 0 || tile[to] >= Tile.Wall) continue;
      steps[to] = steps[from] + 1;
      exits[to] = exit;
      if (owners) owners[to] = owners[from];
      frontier[end++] = to;
    }
  }
}

/** The clan goes for a taunting hero, or else the nearest one standing, or else the nearest wisp. */
export function tracePursuit(rift: Rift): void {
  const { heroes, terrain, run } = rift;
  const isTaunting = run.tauntUntil > run.clock && isUp(rift, run.tauntSeat);
  const standing = isTaunting ? [run.tauntSeat] : seatsWhere(rift, isUp);
  const seats = standing.length > 0 ? standing : seatsWhere(rift, isSeated);
  const sources = seats.map((seat) => tileAt(rift, heroes.x[seat], heroes.y[seat]));
  for (let i = seats.length - 1; i >= 0; i--) terrain.nearestSeat[sources[i]] = seats[i];
  flood(rift, sources, terrain.toHero, terrain.nearestSeat);
}

export function traceRoute(rift: Rift): void {
  const { sites, terrain } = rift;
  if (sites.count > 0) flood(rift, [tileAt(rift, sites.x[0], sites.y[0])], terrain.toSite);
}
