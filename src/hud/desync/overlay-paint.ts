/** Draws two states over each other, from their plain numbers, so that it works for a report from any build. */
import type { Difference, State } from '../../match/desync/state.ts';
import { Tile, TILE } from '../../sim/rift/codes.ts';

export const SIDE_COLOURS = ['#45d9ff', '#ffcf3f'] as const;
const RING_COLOUR = '#ff6b6b';
const FLOOR_COLOUR = '#100e18';
const WALL_COLOUR = '#2c283d';

/** How large each table's entities are drawn, in tiles, from the bottom layer up. */
const RADII: Readonly<Record<string, number>> = {
  sites: 0.6,
  zones: 0.3,
  pickups: 0.07,
  shots: 0.09,
  enemies: 0.2,
  heroes: 0.36,
};
const FOCUSED_TILES = 8;
const MOST_RINGS = 2000;

type Point = readonly [x: number, y: number];

const tilesAcross = (state: State): number => Math.round(Math.sqrt(state.terrain?.tile?.length ?? 1));

/** In tiles. Undefined for what has no place, such as a random stream. */
export function placeOf(state: State, { table, id }: Pick<Difference, 'table' | 'id'>): Point | undefined {
  if (table === 'terrain') return [(id % tilesAcross(state)) + 0.5, Math.floor(id / tilesAcross(state)) + 0.5];
  const columns = state[table === 'stats' ? 'heroes' : table];
  const row = columns?.id ? columns.id.indexOf(id) : id;
  return columns?.x?.[row] === undefined ? undefined : [columns.x[row] / TILE, columns.y?.[row] / TILE];
}

function circle(context: CanvasRenderingContext2D, [x, y]: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

function traceEntities(context: CanvasRenderingContext2D, state: State, growth: number): void {
  context.beginPath();
  for (const [table, radius] of Object.entries(RADII)) {
    const { x = [], y = [], control } = state[table] ?? {};
    x.forEach((_, row) => {
      if (control?.[row] !== 0) circle(context, [x[row] / TILE, y[row] / TILE], radius + growth);
    });
  }
}

/** The first state is filled and the second outlined, so what agrees shows as a dot inside its own outline. */
export function paintOverlay(
  canvas: HTMLCanvasElement,
  states: readonly [State, State],
  differences: readonly Difference[],
  centre: Point | undefined,
): void {
  const context = canvas.getContext('2d')!;
  const across = tilesAcross(states[0]);
  const shownTiles = centre ? FOCUSED_TILES : across;
  const [left, top] = centre ? centre.map((middle) => middle - shownTiles / 2) : [0, 0];
  const scale = canvas.width / shownTiles;
  const pixel = shownTiles / 500;
  context.resetTransform();
  context.fillStyle = FLOOR_COLOUR;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);

  context.fillStyle = WALL_COLOUR;
  states[0].terrain?.tile?.forEach((tile, index) => {
    if (tile >= Tile.Thorns) context.fillRect(index % across, Math.floor(index / across), 1, 1);
  });

  traceEntities(context, states[0], 0);
  context.fillStyle = SIDE_COLOURS[0];
  context.fill();
  traceEntities(context, states[1], 1.5 * pixel);
  context.strokeStyle = SIDE_COLOURS[1];
  context.lineWidth = pixel;
  context.stroke();

  const entities = new Map(differences.map((difference) => [`${difference.table} ${difference.id}`, difference]));
  context.beginPath();
  for (const difference of [...entities.values()].slice(0, MOST_RINGS)) {
    const place = placeOf(states[0], difference) ?? placeOf(states[1], difference);
    if (place) circle(context, place, (RADII[difference.table] ?? 0.5) + 9 * pixel);
  }
  context.strokeStyle = RING_COLOUR;
  context.lineWidth = 2.5 * pixel;
  context.stroke();
}
