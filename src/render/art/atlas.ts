/** The one canvas that all art is baked into. Sizes are pixels of the arena; `density` is texels to each. */
import { TEXTURE_STEPS, type Sprite } from '../batch.ts';
import type { Bounds, Context } from './brush.ts';

const SIDE = 1_280;
/** Clear space round each sprite, so that smaller mipmaps do not mix neighbours. */
const GUTTER = 3;
/** Sprites are placed on a grid of columns this wide. */
const COLUMN = 4;

export type Painter = (context: Context) => void;

/** A sprite and its place in the atlas. */
export interface Cell extends Sprite {
  readonly x: number;
  readonly y: number;
}

export function square(radius: number): Bounds {
  return { left: -radius, top: -radius, right: radius, bottom: radius };
}

/** The part of a cell within `bounds`, which are measured from the cell's origin. */
export function cut({ x, y }: Pick<Cell, 'x' | 'y'>, { left, top, right, bottom }: Bounds): Cell {
  const steps = (pixels: number): number => Math.round((pixels * TEXTURE_STEPS) / SIDE);
  const [u0, u1, v0, v1] = [steps(x + left), steps(x + right), steps(y + top) << 16, steps(y + bottom) << 16];
  return { left, top, right, bottom, u0, u1, v0, v1, x, y };
}

export class Atlas {
  readonly canvas = document.createElement('canvas');
  readonly density: number;
  /** Whether it has been painted since it was last uploaded. */
  isDirty = true;
  private readonly context: Context;
  /** How far down each column is taken. */
  private readonly skyline = new Uint16Array(SIDE / COLUMN).fill(GUTTER);

  constructor(density: number) {
    this.density = density;
    this.canvas.width = this.canvas.height = SIDE * density;
    // This keeps the canvas in ordinary memory, where it survives the loss of the graphics context.
    this.context = this.canvas.getContext('2d', { willReadFrequently: true }) as Context;
  }

  add({ left, top, right, bottom }: Bounds, painter?: Painter): Cell {
    const bounds = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
    const [x, y] = this.claim(bounds.right - bounds.left + GUTTER, bounds.bottom - bounds.top + GUTTER);
    const cell = cut({ x: x - bounds.left, y: y - bounds.top }, bounds);
    if (painter) this.paint(cell, painter);
    return cell;
  }

  paint({ x, y, left, top, right, bottom }: Cell, painter: Painter): void {
    const { context, density } = this;
    context.save();
    context.setTransform(density, 0, 0, density, x * density, y * density);
    context.clearRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.lineJoin = context.lineCap = 'round';
    painter(context);
    context.restore();
    this.isDirty = true;
  }

  /** The top left corner of the highest place that is free. */
  private claim(width: number, height: number): [number, number] {
    const { skyline } = this;
    const columns = Math.ceil(width / COLUMN);
    let [best, bestTop] = [0, Infinity];
    for (let first = 1; first + columns <= skyline.length; first++) {
      let top = 0;
      for (let column = first; column < first + columns && top < bestTop; column++)
        top = Math.max(top, skyline[column]);
      if (top < bestTop) [best, bestTop] = [first, top];
    }
    if (bestTop + height > SIDE) throw new Error('The atlas is full.');
    skyline.fill(bestTop + height, best, best + columns);
    return [best * COLUMN, bestTop];
  }
}
