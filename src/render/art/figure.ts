/**
 * The notation that every figure is drawn in. A figure faces right, its body has a radius of 10 about the origin,
 * and it stands on y = 10. A path is a list of `x,y` corners, where `~` rounds one off.
 */

export interface Inks {
  readonly body: number;
  readonly dark: number;
  readonly trim: number;
  readonly pale: number;
  readonly metal: number;
  readonly glow: number;
}

type Ink = keyof Inks | 'black' | 'white';

export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly isRound: boolean;
}

/** Where a part is at a phase, in radians, of the figure's cycle. */
type Motion = (phase: number) => DOMMatrix;

export interface Part {
  readonly finish: 'outlined' | 'flat' | 'glowing';
  readonly ink: Ink;
  /** Of an open stroke. A closed shape has none. */
  readonly width: number;
  readonly path: string;
  /** Outermost first. */
  readonly motions: readonly Motion[];
}

export type Figure = readonly Part[];

export function cornersOf(path: string): Corner[] {
  return path.split(' ').map((corner) => {
    const [x, y] = corner.split(',').map(Number.parseFloat);
    return { x, y, isRound: corner.endsWith('~') };
  });
}

/** Closes the right half of a shape with its mirror image about `axis`. */
export function mirror(half: string, axis = 0): string {
  const right = cornersOf(half);
  const left = right.filter(({ x }) => x !== 0).map((corner) => ({ ...corner, x: -corner.x }));
  return [...right, ...left.toReversed()].map(({ x, y, isRound }) => `${x + axis},${y}${isRound ? '~' : ''}`).join(' ');
}

function around(x: number, y: number, count: number, reach: (index: number) => [number, number], mark: string): string {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index * 2 * Math.PI) / count;
    const [across, down] = reach(index);
    return `${x + Math.sin(angle) * across},${y - Math.cos(angle) * down}${mark}`;
  }).join(' ');
}

export function oval(x: number, y: number, across: number, down = across): string {
  // Rounding pulls an octagon in by this much.
  const growth = 1.08;
  return around(x, y, 8, () => [across * growth, down * growth], '~');
}

export function star(x: number, y: number, points: number, outer: number, inner: number, mark = ''): string {
  return around(x, y, points * 2, (index) => (index % 2 ? [inner, inner] : [outer, outer]), mark);
}

export function box(left: number, top: number, right: number, bottom: number): string {
  return `${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`;
}

function parts(finish: Part['finish'], ink: Ink, width: number, paths: string[]): Figure {
  return paths.map((path) => ({ finish, ink, width, path, motions: [] }));
}

export const solid = (ink: Ink, ...paths: string[]): Figure => parts('outlined', ink, 0, paths);
export const limb = (ink: Ink, width: number, ...paths: string[]): Figure => parts('outlined', ink, width, paths);
export const mark = (ink: Ink, ...paths: string[]): Figure => parts('flat', ink, 0, paths);
export const line = (ink: Ink, width: number, ...paths: string[]): Figure => parts('flat', ink, width, paths);
export const glow = (...paths: string[]): Figure => parts('glowing', 'glow', 0, paths);

/** Back to front. */
export function figure(...pieces: Figure[]): Figure {
  return pieces.flat();
}

function moved(motion: Motion, pieces: Figure[]): Figure {
  return pieces.flat().map((part) => ({ ...part, motions: [motion, ...part.motions] }));
}

export function swing(x: number, y: number, degrees: number, ...pieces: Figure[]): Figure {
  const turn = (phase: number): number => Math.sin(phase) * degrees;
  return moved((phase) => new DOMMatrix().translate(x, y).rotate(turn(phase)).translate(-x, -y), pieces);
}

export function bob(height: number, ...pieces: Figure[]): Figure {
  return moved((phase) => new DOMMatrix().translate(0, Math.cos(phase) * height), pieces);
}

export function pulse(x: number, y: number, share: number, ...pieces: Figure[]): Figure {
  const size = (phase: number): number => 1 + Math.sin(phase) * share;
  return moved((phase) => new DOMMatrix().translate(x, y).scale(size(phase)).translate(-x, -y), pieces);
}

export function placed(x: number, y: number, size: number, ...pieces: Figure[]): Figure {
  return moved(() => new DOMMatrix().translate(x, y).scale(size), pieces);
}

function reflected(lag: number, pieces: Figure[]): Figure {
  const lagging = pieces.flat().map((part) => ({
    ...part,
    motions: part.motions.map((motion) => (phase: number) => motion(phase + lag)),
  }));
  return figure(
    moved(() => new DOMMatrix().flipX(), [lagging]),
    ...pieces,
  );
}

/** With its mirror image, which moves in time with it, as wings do. */
export const both = (...pieces: Figure[]): Figure => reflected(0, pieces);
/** With its mirror image, half a cycle behind, as legs are. */
export const inTurn = (...pieces: Figure[]): Figure => reflected(Math.PI, pieces);

/** A leg from each hip, swinging against its neighbours. */
export function legs(ink: Ink, width: number, hipY: number, ...hips: number[]): Figure {
  return hips.flatMap((x, index) =>
    swing(x, hipY, index % 2 ? 30 : -30, limb(ink, width, `${x},${hipY} ${x},9.5 ${x + 1.4},9.5`)),
  );
}

export function eyes(x: number, y: number, gap: number, size: number): Figure {
  return glow(oval(x - gap, y, size), oval(x + gap, y, size));
}

/** Slanted eyes. */
export function glare(x: number, y: number, size: number): Figure {
  return placed(x, y, size, both(glow('0.7,0.6 3.6,-1.2 3.2,1.2')));
}
