/** Turns the atlas's cells into SVG paths: coasts, borders, roads, woods and peaks. */
import { deriveSeed } from '../../sim/core/random.ts';
import { Terrain, type Atlas } from '../../sim/world/atlas.ts';
import { CELL_COUNT, centreOf, neighboursOf, NOBODY } from '../../sim/world/grid.ts';

type Point = readonly [number, number];

const CELLS = [...Array(CELL_COUNT).keys()];

/** Each centre is nudged, so that the grid does not show. */
export const SPOTS: readonly Point[] = CELLS.map((cell) => {
  const [x, y] = centreOf(cell);
  const nudge = deriveSeed(cell, 'spot');
  return [x + (nudge & 255) / 26 - 5, y + ((nudge >> 8) & 255) / 26 - 5];
});

function mean(...points: Point[]): Point {
  const along = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [along(0), along(1)];
}

function text([x, y]: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** The corner at the clockwise end of a cell's side. */
function corner(cell: number, side: number): Point {
  const around = neighboursOf(cell);
  return mean(SPOTS[cell], SPOTS[around[side % 6]], SPOTS[around[(side + 1) % 6]]);
}

/** A curve through the middles of the steps, from the middle of the first. */
function curve(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map((point, i) => `Q${text(point)} ${text(mean(point, points[i + 2]))}`);
  return `M${text(mean(points[0], points[1]))}${bends.join('')}`;
}

/** The closed outlines of a set of land cells. */
export function outline(isInside: (cell: number) => boolean): string {
  const walked = new Set<number>();
  let path = '';
  for (const start of CELLS.filter(isInside)) {
    neighboursOf(start).forEach((beyond, firstSide) => {
      if (isInside(beyond)) return;
      const loop: Point[] = [];
      for (let cell = start, side = firstSide; !walked.has(cell * 6 + side);) {
        walked.add(cell * 6 + side);
        loop.push(corner(cell, side));
        const ahead = neighboursOf(cell)[(side + 1) % 6];
        [cell, side] = isInside(ahead) ? [ahead, (side + 5) % 6] : [cell, (side + 1) % 6];
      }
      if (loop.length > 0) path += `${curve([...loop, loop[0], loop[1]])}Z`;
    });
  }
  return path;
}

/** One dash for each side where two realms meet. */
export function dashedBorders(owners: Int8Array): string {
  const dashes = CELLS.filter((cell) => owners[cell] !== NOBODY).flatMap((cell) =>
    neighboursOf(cell).flatMap((beyond, side) => {
      if (owners[beyond] <= owners[cell]) return [];
      const [from, to] = [corner(cell, side + 5), corner(cell, side)];
      return `M${text(mean(from, from, from, to))}L${text(mean(from, to, to, to))}`;
    }),
  );
  return dashes.join('');
}

export function scenery({
  terrain,
  roads,
  sites,
}: Atlas): Record<'land' | 'roads' | 'trees' | 'peaks' | 'slopes', string> {
  const built = new Set([...sites.flatMap(({ cell }) => [cell, ...neighboursOf(cell)]), ...roads.flat()]);
  const stamp = (kind: number, shape: (size: number) => string): string =>
    CELLS.filter((cell) => terrain[cell] === kind && !built.has(cell))
      .map((cell) => `M${text(SPOTS[cell])}${shape(6 + (deriveSeed(cell, 'size') % 4))}`)
      .join('');
  return {
    land: outline((cell) => terrain[cell] !== Terrain.Sea),
    roads: roads.map((road) => curve([road[0], ...road, road.at(-1)!].map((cell) => SPOTS[cell]))).join(''),
    trees: stamp(Terrain.Forest, () => 'm-3-5l3 6h-6zm6 3l3 6h-6z'),
    peaks: stamp(Terrain.Peaks, (size) => `m0 ${-size}l${size} ${size + 4}h${-2 * size}z`),
    slopes: stamp(Terrain.Peaks, (size) => `m0 ${-size}l-1.5 ${size / 2} 2 2-3 ${size / 2 + 2}h${2.5 - size}z`),
  };
}
