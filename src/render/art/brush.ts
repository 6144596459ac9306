/** Paints figures on a canvas: a dark outline, light from above, and a crescent of shade. */
import { css, INK, mix, WHITE } from '../colour.ts';
import { cornersOf, type Corner, type Figure, type Inks, type Part } from './figure.ts';

export type Context = CanvasRenderingContext2D;

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Style {
  readonly inks: Inks;
  /** In the figure's own units. */
  readonly outline: number;
  /** The colour of a second outline round the whole figure. */
  readonly halo?: number;
}

const HALO_WIDTH = 2.3;
const GLOW_WIDTH = 2.6;

export function outlineOf(corners: readonly Corner[], isClosed: boolean): Path2D {
  const path = new Path2D();
  const endOf = (index: number): [number, number] => {
    const corner = corners[index];
    const next = corners[(index + 1) % corners.length];
    if (!corner.isRound) return [corner.x, corner.y];
    return next.isRound ? [(corner.x + next.x) / 2, (corner.y + next.y) / 2] : [next.x, next.y];
  };
  path.moveTo(...endOf(isClosed ? corners.length - 1 : 0));
  corners.forEach(({ x, y, isRound }, index) => {
    if (isRound) path.quadraticCurveTo(x, y, ...endOf(index));
    else path.lineTo(x, y);
  });
  if (isClosed) path.closePath();
  return path;
}

function placeOf({ motions }: Part, phase: number): DOMMatrix {
  return motions.reduce((matrix, motion) => matrix.multiplySelf(motion(phase)), new DOMMatrix());
}

export function boundsOf(figure: Figure, { outline, halo }: Style, phase: number): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const part of figure) {
    const { a, b, c, d, e, f } = placeOf(part, phase);
    const margin = (part.width / 2) * Math.hypot(a, b) + outline * (halo === undefined ? 1.3 : HALO_WIDTH);
    for (const { x, y } of cornersOf(part.path)) {
      left = Math.min(left, a * x + c * y + e - margin);
      right = Math.max(right, a * x + c * y + e + margin);
      top = Math.min(top, b * x + d * y + f - margin);
      bottom = Math.max(bottom, b * x + d * y + f + margin);
    }
  }
  return { left, top, right, bottom };
}

export function stroke(context: Context, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

export function fill(context: Context, path: Path2D, paint: string | CanvasGradient): void {
  context.fillStyle = paint;
  context.fill(path);
}

function shade(context: Context, path: Path2D, corners: readonly Corner[], colour: number): void {
  const top = Math.min(...corners.map(({ y }) => y));
  const height = Math.max(...corners.map(({ y }) => y)) - top;
  const lit = context.createLinearGradient(0, top, 0, top + height);
  lit.addColorStop(0, css(mix(colour, 0xfff4dc, 0.3)));
  lit.addColorStop(0.45, css(colour));
  lit.addColorStop(1, css(mix(colour, 0x1a1030, 0.15)));
  fill(context, path, css(mix(colour, 0x1a1030, 0.45)));
  context.clip(path);
  const depth = Math.min(1.7, height * 0.16);
  context.translate(depth * 0.5, -depth);
  fill(context, path, lit);
}

export function paintFigure(context: Context, figure: Figure, { inks, outline, halo }: Style, phase: number): void {
  context.lineJoin = context.lineCap = 'round';
  const shapes = figure.map((part) => {
    const corners = cornersOf(part.path);
    return { part, corners, path: outlineOf(corners, part.width === 0), place: placeOf(part, phase) };
  });
  const paintEach = (paint: (shape: (typeof shapes)[number], edge: number) => void): void => {
    for (const shape of shapes) {
      const { a, b, c, d, e, f } = shape.place;
      context.save();
      context.transform(a, b, c, d, e, f);
      paint(shape, outline / Math.hypot(a, b));
      context.restore();
    }
  };
  // The silhouette gets a heavier line than the parts within it.
  const silhouette = (colour: number, weight: number): void =>
    paintEach(({ part, path }, edge) => {
      if (part.finish === 'outlined') stroke(context, path, css(colour), part.width + edge * 2 * weight);
    });
  if (halo !== undefined) silhouette(halo, HALO_WIDTH);
  silhouette(INK, 1);
  paintEach(({ part: { finish, ink, width }, corners, path }, edge) => {
    const colour = ink === 'black' ? INK : ink === 'white' ? WHITE : inks[ink];
    if (finish === 'outlined') stroke(context, path, css(INK), width + edge);
    if (finish === 'glowing') stroke(context, path, css(colour, 0.3), edge * GLOW_WIDTH);
    if (width > 0) stroke(context, path, css(colour), width);
    else if (finish === 'outlined') shade(context, path, corners, colour);
    else fill(context, path, css(finish === 'glowing' ? mix(colour, WHITE, 0.25) : colour));
  });
}
