/** The arena: floor and walls, what grows or stands on them, and the void beyond. */
import { Tile } from '../../sim/rift/codes.ts';
import { PATTERN_TILES, TILE_PIXELS } from '../art/paving.ts';
import type { Batch } from '../batch.ts';
import { cover, INK, light, PLAIN, WHITE } from '../colour.ts';
import { scatter } from '../dice.ts';
import { spot, type Scene } from './scene.ts';

const HALF_TILE = TILE_PIXELS / 2;
const LITTER_SHARE = 0.11;
const CRYSTAL_LIGHT = 0x58c8ff;
const STAR_SPACING = 90;

function isWall({ view }: Scene, column: number, row: number): boolean {
  const { arenaTiles } = view.book;
  if (column < 0 || row < 0 || column >= arenaTiles || row >= arenaTiles) return false;
  const tile = view.terrain.tile[row * arenaTiles + column];
  return tile === Tile.Wall || tile === Tile.Border;
}

function eachTile({ lighting, view }: Scene, visit: (column: number, row: number, index: number) => void): void {
  for (let row = lighting.firstRow; row < lighting.endRow; row++) {
    for (let column = lighting.firstColumn; column < lighting.endColumn; column++) {
      visit(column, row, row * view.book.arenaTiles + column);
    }
  }
}

/** It has a batch of its own, which is drawn first but filled last, once every other layer has added its light. */
export function drawGround(scene: Scene, ground: Batch): void {
  const { sprites, lighting } = scene;
  eachTile(scene, (column, row) => {
    let sprite = sprites.floor[(row % PATTERN_TILES) * PATTERN_TILES + (column % PATTERN_TILES)];
    if (isWall(scene, column, row)) {
      const above = isWall(scene, column, row - 1) ? 0 : 1;
      const right = isWall(scene, column + 1, row) ? 0 : 2;
      const below = isWall(scene, column, row + 1) ? 0 : 4;
      sprite = sprites.walls[above | right | below | (isWall(scene, column - 1, row) ? 0 : 8)];
    }
    const [left, top] = [column * TILE_PIXELS, row * TILE_PIXELS];
    ground.box(sprite, left, top, left + TILE_PIXELS, top + TILE_PIXELS, PLAIN);
    ground.shade(
      lighting.tintAt(column, row),
      lighting.tintAt(column + 1, row),
      lighting.tintAt(column + 1, row + 1),
      lighting.tintAt(column, row + 1),
    );
  });
}

/** Litter, the shadows of walls, and the stars outside. */
export function drawDressing(scene: Scene): void {
  const { batch, sprites, view } = scene;
  const seed = view.setup.seed + view.run.node;
  drawVoid(scene);
  eachTile(scene, (column, row, index) => {
    if (isWall(scene, column, row)) return;
    const [left, top] = [column * TILE_PIXELS, row * TILE_PIXELS];
    const luck = scatter(seed, index) / LITTER_SHARE;
    if (luck < 1) {
      const [x, y] = [left + 22 + scatter(index, 1) * 20, top + 18 + scatter(index, 2) * 28];
      batch.sprite(
        sprites.litter[Math.floor(luck * sprites.litter.length)],
        x,
        y,
        index & 1 ? 1 : -1,
        1,
        cover(0x9a9aa6, 0.5),
      );
    }
    if (isWall(scene, column, row - 1))
      batch.box(sprites.marks.fade, left, top - 1, left + TILE_PIXELS, top + 38, cover(INK, 0.7));
  });
}

function drawVoid({ batch, sprites, camera, view, clock }: Scene): void {
  const side = view.book.arenaTiles * TILE_PIXELS;
  if (camera.left >= 0 && camera.top >= 0 && camera.right <= side && camera.bottom <= side) return;
  // The stars move at half the camera's pace, so the arena seems to hang above them.
  const [driftX, driftY] = [camera.x / 2, camera.y / 2];
  const spacing = STAR_SPACING * Math.ceil(0.5 / camera.scale);
  for (let row = Math.floor((camera.top - driftY) / spacing); row * spacing + driftY < camera.bottom; row++) {
    for (
      let column = Math.floor((camera.left - driftX) / spacing);
      column * spacing + driftX < camera.right;
      column++
    ) {
      const key = row * 1_024 + column;
      const [x, y] = [(column + scatter(key, 0)) * spacing + driftX, (row + scatter(key, 1)) * spacing + driftY];
      if (x > -8 && y > -8 && x < side + 8 && y < side + 8) continue;
      const size = 0.2 + scatter(key, 2) * 0.35;
      batch.sprite(
        sprites.marks.glint,
        x,
        y,
        size,
        size,
        light(sprites.clan.inks.glow, 0.4 + 0.25 * Math.sin(clock / 20 + key)),
      );
    }
  }
}

export function drawObstacles(scene: Scene): void {
  const { batch, sprites, view, clock, lighting } = scene;
  const { props, marks } = sprites;
  eachTile(scene, (column, row, index) => {
    const tile = view.terrain.tile[index];
    if (tile === Tile.Floor || tile === Tile.Wall || tile === Tile.Border) return;
    const [x, y] = [column * TILE_PIXELS + HALF_TILE, row * TILE_PIXELS + HALF_TILE];
    const sway = Math.sin(clock / 12 + index);
    if (tile === Tile.Sprout) {
      batch.sprite(props.thorns, x, y + 8, 0.5 + sway * 0.04, 0.4 - sway * 0.04, cover(WHITE, 0.8));
      return spot(scene, marks.hoop, x, y, HALF_TILE, light(sprites.clan.inks.trim, 0.7));
    }
    spot(scene, marks.glow, x, y + 24, 58, cover(INK, 0.9), 0.5);
    if (tile === Tile.Pillar) {
      batch.sprite(props.pillar, x, y, 1, 1, PLAIN);
      lighting.add(x, y + 20, 150, sprites.clan.inks.glow, 0.22 + sway * 0.03);
    } else if (tile === Tile.Thorns) {
      const size = 0.8 + (0.2 * view.terrain.hits[index]) / view.setup.rules.twists.thorns.hits;
      batch.sprite(props.thorns, x, y, index & 1 ? size : -size, size + sway * 0.02, PLAIN);
    } else {
      const harm = 1 - view.terrain.hits[index] / view.setup.rules.run.crystal.hits;
      const shiver = Math.sin(clock * 2.5) * harm * 1.5;
      batch.sprite(props.crystal, x + shiver, y, 1, 1, cover(0xd0d8e4));
      if (harm > 0) batch.sprite(props.cracks, x + shiver, y, 1, 1, cover(WHITE, 0.4 + harm));
      spot(scene, marks.glow, x, y - 6, 44, light(CRYSTAL_LIGHT, 0.16 + sway * 0.05 + harm * 0.4));
      lighting.add(x, y, 170, CRYSTAL_LIGHT, 0.45);
    }
  });
}
