/** The land, from the world's seed alone. Nothing here ever moves: only who holds it. */
import { below, createStream, deriveSeed, type Stream } from '../core/random.ts';
import { clamp } from '../core/scaled.ts';
import { CLANS, type ClanId } from '../rules/vocabulary.ts';
import { CELL_COUNT, centreOf, COLUMNS, growRealms, neighboursOf, NOBODY, ROWS } from './grid.ts';
import { placeName } from './names.ts';
import type { Weights } from './weights.ts';

const SITES_PER_CLAN = 4;
export const SITE_COUNT = SITES_PER_CLAN * CLANS.length;

/** Each is also the length of a step into it. */
export const Terrain = { Sea: 0, Plain: 2, Forest: 3, Peaks: 6 } as const;

export interface Site {
  readonly id: number;
  readonly name: string;
  readonly cell: number;
  readonly founder: ClanId;
  readonly isCapital: boolean;
}

export interface Atlas {
  readonly seed: number;
  readonly terrain: Uint8Array;
  /** In the order of the clans. */
  readonly capitals: readonly number[];
  readonly sites: readonly Site[];
  /** The cells from each site to its founder's capital. */
  readonly roads: readonly (readonly number[])[];
  /** Who holds each cell when all are equally strong. */
  readonly baseline: Int8Array;
}

const [MIDDLE_X, MIDDLE_Y] = [COLUMNS * 8 - 4, ROWS * 7 - 7];
const MIDDLE = (ROWS / 2) * COLUMNS + COLUMNS / 2;
const CELLS = [...Array(CELL_COUNT).keys()];
/** Where capitals go, from the middle, before each is nudged. */
const SEATS = [
  [-205, -20],
  [-95, -112],
  [110, -105],
  [205, 20],
  [95, 112],
  [-110, 105],
];

/** Smooth noise from 0 to 255, with features about `span` across. */
function noise(stream: Stream<string>, span: number): (cell: number) => number {
  const across = Math.floor((COLUMNS * 16) / span) + 2;
  const knots = Array.from({ length: across * across }, () => below(stream, 256));
  return (cell) => {
    const [x, y] = centreOf(cell);
    const knot = Math.floor(y / span) * across + Math.floor(x / span);
    const along = (at: number): number => knots[at] * (span - (x % span)) + knots[at + 1] * (x % span);
    return Math.floor((along(knot) * (span - (y % span)) + along(knot + across) * (y % span)) / (span * span));
  };
}

function raiseLand(stream: Stream<string>): Uint8Array {
  const [coast, inlets, hills, woods] = [96, 36, 44, 60].map((span) => noise(stream, span));
  const terrain = Uint8Array.from(CELLS, (cell) => {
    const [x, y] = centreOf(cell);
    const [dx, dy] = [Math.abs(x - MIDDLE_X), Math.abs(y - MIDDLE_Y)];
    if (dx > MIDDLE_X - 20 || dy > MIDDLE_Y - 14) return Terrain.Sea;
    // 0 in the middle and 1,000 on an ellipse that touches the rim.
    const remoteness =
      Math.floor((1_000 * dx * dx) / (MIDDLE_X * MIDDLE_X)) + Math.floor((1_000 * dy * dy) / (MIDDLE_Y * MIDDLE_Y));
    if (remoteness > 400 + 2 * coast(cell) + inlets(cell)) return Terrain.Sea;
    return hills(cell) > 182 ? Terrain.Peaks : woods(cell) > 152 ? Terrain.Forest : Terrain.Plain;
  });
  // An island could never be claimed, so it sinks.
  const { owners } = growRealms(terrain, [MIDDLE], [1]);
  return terrain.map((kind, cell) => (owners[cell] === NOBODY ? Terrain.Sea : kind));
}

/** A squared distance in which east and west count for less, since a site's label is wide. */
function elbowRoom(a: number, b: number): number {
  const [[ax, ay], [bx, by]] = [centreOf(a), centreOf(b)];
  return (ax - bx) * (ax - bx) + 3 * (ay - by) * (ay - by);
}

function best(cells: readonly number[], score: (cell: number) => number): number {
  const scores = cells.map(score);
  return cells[scores.indexOf(Math.max(...scores))];
}

export function createAtlas(seed: number): Atlas {
  const stream = createStream(deriveSeed(seed, 0, 'atlas'), 'world');
  const terrain = raiseLand(stream);
  const inland = CELLS.filter((cell) => terrain[cell] && neighboursOf(cell).every((next) => terrain[next]));
  const seats = [...SEATS];
  const capitals = CLANS.map(() => {
    const [seat] = seats.splice(below(stream, seats.length), 1);
    const [wantX, wantY] = [MIDDLE_X + seat[0] + below(stream, 41) - 20, MIDDLE_Y + seat[1] + below(stream, 31) - 15];
    return best(inland, (cell) => -Math.abs(centreOf(cell)[0] - wantX) - Math.abs(centreOf(cell)[1] - wantY));
  });
  const evenly = capitals.map(() => 1);
  const { owners: baseline, cameFrom } = growRealms(terrain, capitals, evenly);

  const taken = [...capitals];
  const sites = CLANS.flatMap((founder, realm) => {
    const homeland = inland.filter((cell) => baseline[cell] === realm);
    return Array.from({ length: SITES_PER_CLAN }, (_, index): Site => {
      // As far from every other site as it can be, which is often a border that will move.
      const room = (cell: number): number => Math.min(...taken.map((other) => elbowRoom(cell, other)));
      const cell = index === 0 ? capitals[realm] : best(homeland, room);
      taken.push(cell);
      const id = realm * SITES_PER_CLAN + index;
      return { id, name: placeName(founder, index), cell, founder, isCapital: index === 0 };
    });
  });
  const roads = sites
    .filter(({ isCapital }) => !isCapital)
    .map(({ cell }) => {
      const road: number[] = [];
      for (let step = cell; step !== NOBODY; step = cameFrom[step]) road.push(step);
      return road;
    });
  return { seed, terrain, capitals, sites, roads, baseline };
}

/** In hundredths. */
export function reachOf(strength: number, { step, min, max }: Weights['reach']): number {
  return clamp(Math.round(strength / step) * step, min, max);
}

/** Who holds each cell, given each clan's reach. */
export function territoryOf({ terrain, capitals }: Atlas, reaches: readonly number[]): Int8Array {
  return growRealms(terrain, capitals, reaches).owners;
}
