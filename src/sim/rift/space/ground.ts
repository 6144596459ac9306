/** Questions about the ground, which the sim, the preview and the bot all ask. */
import { angleOf, isWithin, PIXEL, turnBetween } from '../../core/geometry.ts';
import { Tile, TILE, TILE_BITS } from '../codes.ts';
import { arenaSize, tileAt } from '../queries.ts';
import type { RiftView } from '../view.ts';

/** What is at any place, even one outside the arena. */
export function groundAt(view: RiftView, x: number, y: number): number {
  const size = arenaSize(view);
  return x < 0 || y < 0 || x >= size || y >= size ? Tile.Border : view.terrain.tile[tileAt(view, x, y)];
}

/** Whether a square body touches a tile from `solid` up. */
export function touches(view: RiftView, x: number, y: number, radius: number, solid: number): boolean {
  return (
    groundAt(view, x - radius, y - radius) >= solid ||
    groundAt(view, x + radius, y - radius) >= solid ||
    groundAt(view, x - radius, y + radius) >= solid ||
    groundAt(view, x + radius, y + radius) >= solid
  );
}

export function tileX({ book }: RiftView, tile: number): number {
  return ((tile % book.arenaTiles) << TILE_BITS) + TILE / 2;
}

export function tileY({ book }: RiftView, tile: number): number {
  return (((tile / book.arenaTiles) | 0) << TILE_BITS) + TILE / 2;
}

/** Too near for a wall to fit between. */
const NEXT_TO = 80 * PIXEL;

/** Straight at the goal while that agrees with a flow field, which by itself knows only eight directions. */
export function wayTo(dx: number, dy: number, flow: number): number {
  const straight = angleOf(dx, dy);
  return Math.abs(turnBetween(flow, straight)) <= 32 || isWithin(dx, dy, NEXT_TO) ? straight : flow;
}
