/** Each clan's floor and walls. They are painted bright, because light can only be taken away by a tint. */
import { TAU, type Sprite } from '../batch.ts';
import { css, INK, mix, WHITE } from '../colour.ts';
import { scatter } from '../dice.ts';
import { cut, square, type Atlas } from './atlas.ts';
import { fill, outlineOf, stroke, type Context } from './brush.ts';
import type { ClanArt } from './clans/clan.ts';
import type { Corner } from './figure.ts';

export const TILE_PIXELS = 64;
/** The floor repeats after this many tiles. */
export const PATTERN_TILES = 4;
const PERIOD = TILE_PIXELS * PATTERN_TILES;
/** Painted beyond the edges, so that filtering finds no seam. */
const BLEED = 6;

type Ground = ClanArt['ground'];

interface Paving {
  readonly columns: number;
  readonly rows: number;
  /** A stone's corners, in cells. */
  readonly stone: (column: number, row: number) => readonly (readonly [number, number])[];
  readonly isRound?: boolean;
}

function jittered(cells: number, reach: number): Paving['stone'] {
  // On a grid twice as fine, so that neighbours share the bend in each edge.
  const node = (x: number, y: number): [number, number] => {
    const key = (((x + cells * 4) % (cells * 2)) << 8) | ((y + cells * 4) % (cells * 2));
    return [x / 2 + (scatter(key, 1) - 0.5) * reach, y / 2 + (scatter(key, 2) - 0.5) * reach];
  };
  return (column, row) => {
    const [x, y] = [column * 2 + (row & 1), row * 2];
    return [node(x, y), node(x + 1, y), node(x + 2, y), node(x + 2, y + 2), node(x + 1, y + 2), node(x, y + 2)];
  };
}

const PAVINGS: Readonly<Record<Ground['paving'], Paving>> = {
  cracked: { columns: 4, rows: 4, stone: jittered(4, 0.46) },
  cobbles: { columns: 6, rows: 6, stone: jittered(6, 0.36), isRound: true },
  slabs: { columns: 4, rows: 4, stone: jittered(4, 0.07) },
  plates: {
    columns: 2,
    rows: 4,
    stone: (column, y) => [0, 1, 1, 0].map((right, at) => [column + right + (y & 1) / 2, y + (at >> 1)]),
  },
  chequer: {
    columns: 4,
    rows: 8,
    stone: (column, y) => {
      const x = column + (y & 1) / 2;
      return [
        [x, y - 1],
        [x + 0.5, y],
        [x, y + 1],
        [x - 0.5, y],
      ];
    },
  },
  comb: {
    columns: 5,
    rows: 6,
    stone: (column, y) => {
      const x = column + (y & 1) / 2;
      return [
        [x, y - 2 / 3],
        [x + 0.5, y - 1 / 3],
        [x + 0.5, y + 1 / 3],
        [x, y + 2 / 3],
        [x - 0.5, y + 1 / 3],
        [x - 0.5, y - 1 / 3],
      ];
    },
  },
};

function paintStone(context: Context, corners: readonly Corner[], colour: number, joint: number): void {
  const path = outlineOf(corners, true);
  fill(context, path, css(colour));
  context.translate(0, 1.6);
  stroke(context, path, css(WHITE, 0.07), 2.4);
  context.translate(0, -1.6);
  stroke(context, path, css(joint, 0.8), 2.4);
}

function paintGrain(context: Context, left: number, top: number, side: number, specks: number): void {
  for (let speck = 0; speck < specks; speck++) {
    const size = 1 + scatter(speck, 3) * 2;
    context.fillStyle = speck & 1 ? css(WHITE, 0.06) : css(INK, 0.16);
    context.fillRect(left + scatter(speck, 1) * side, top + scatter(speck, 2) * side, size * 1.4, size);
  }
}

function paintFloor(context: Context, { paving, stone, joint }: Ground): void {
  const { columns, rows, stone: cornersAt, isRound = false } = PAVINGS[paving];
  context.fillStyle = css(mix(joint, stone, 0.3));
  context.fillRect(-BLEED, -BLEED, PERIOD + BLEED * 2, PERIOD + BLEED * 2);
  for (let row = -1; row <= rows; row++) {
    for (let column = -2; column <= columns; column++) {
      const key = (((column + columns) % columns) << 8) | ((row + rows) % rows);
      const corners = cornersAt(column, row).map(([x, y]) => ({
        x: (x * PERIOD) / columns,
        y: (y * PERIOD) / rows,
        isRound,
      }));
      const shade = paving === 'chequer' && row & 1 ? 0.36 : 0;
      paintStone(context, corners, mix(stone, joint, shade + scatter(key, 0) * 0.26), joint);
      if (paving !== 'plates') continue;
      for (const [at, { x, y }] of corners.entries()) {
        context.beginPath();
        context.arc(x + (at % 3 ? -8 : 8), y + (at > 1 ? -8 : 8), 2, 0, TAU);
        context.fillStyle = css(joint, 0.7);
        context.fill();
      }
    }
  }
  paintGrain(context, 0, 0, PERIOD, 900);
}

/** `open` has a bit for each side with no wall next to it: above, right, below, left. */
function paintWall(context: Context, { wall, joint }: Ground, open: number): void {
  const half = TILE_PIXELS / 2;
  const band = (colour: string, left: number, top: number, right: number, bottom: number): void => {
    context.fillStyle = colour;
    context.fillRect(left, top, right - left, bottom - top);
  };
  const far = half + BLEED;
  const lip = open & 4 ? 10 : far;
  band(css(wall), -far, -far, far, far);
  for (const y of [-half, -11, 10, half]) band(css(joint, 0.3), -far, y - 0.7, far, y + 0.7);
  for (const [x, y] of [
    [-12, -half],
    [14, -11],
    [-4, 10],
  ])
    band(css(joint, 0.3), x, y, x + 1.4, y + 21);
  if (open & 4) {
    band(css(mix(wall, joint, 0.68)), -far, lip, far, far);
    band(css(WHITE, 0.3), -far, lip - 2.5, far, lip);
    band(css(INK, 0.5), -far, 20, far, 21.4);
    for (const x of [-20, -4, 12, 26]) band(css(INK, 0.5), x, x % 8 ? lip : 21, x + 1.4, x % 8 ? 21 : far);
  }
  paintGrain(context, -half, -half, TILE_PIXELS, 70);
  if (open & 1) band(css(WHITE, 0.2), -far, -half, far, -half + 5);
  if (open & 2) band(css(INK, 0.25), half - 6, -far, far, lip);
  if (open & 8) band(css(WHITE, 0.14), -far, -far, -half + 5, lip);
  if (open & 1) band(css(INK), -far, -far, far, -half + 2);
  if (open & 2) band(css(INK), half - 2, -far, far, far);
  if (open & 4) band(css(INK), -far, half - 2, far, far);
  if (open & 8) band(css(INK), -far, -far, -half + 2, far);
}

/** Row after row of the repeating pattern. */
export function bakeFloor(atlas: Atlas, ground: Ground): Sprite[] {
  const bounds = { left: -BLEED, top: -BLEED, right: PERIOD + BLEED, bottom: PERIOD + BLEED };
  const cell = atlas.add(bounds, (context) => paintFloor(context, ground));
  return Array.from({ length: PATTERN_TILES * PATTERN_TILES }, (_, tile) => {
    const [left, top] = [(tile % PATTERN_TILES) * TILE_PIXELS, Math.floor(tile / PATTERN_TILES) * TILE_PIXELS];
    return cut(cell, { left, top, right: left + TILE_PIXELS, bottom: top + TILE_PIXELS });
  });
}

/** By the bits of its open sides. */
export function bakeWalls(atlas: Atlas, ground: Ground): Sprite[] {
  return Array.from({ length: 16 }, (_, open) => {
    const cell = atlas.add(square(TILE_PIXELS / 2 + 3), (context) => paintWall(context, ground, open));
    return cut(cell, square(TILE_PIXELS / 2));
  });
}
