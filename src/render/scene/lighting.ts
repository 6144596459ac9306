/** Light on the ground, kept at the corners of the tiles on screen. It rides on vertex tints, so it costs no pixels. */
import { clamp } from '../../sim/core/scaled.ts';
import { TILE_PIXELS } from '../art/paving.ts';
import type { Camera } from '../camera.ts';

const CENTRE_LIGHT = 0.74;
const CORNER_LIGHT = 0.36;
/** Shake can move the picture this far past the camera's edges. */
const MARGIN = 24;

export class Lighting {
  /** The tiles on screen: the first, and one past the last. */
  firstColumn = 0;
  firstRow = 0;
  endColumn = 0;
  endRow = 0;
  private stride = 0;
  private levels = new Float32Array(0);

  /** Starts a frame with light that falls away from the middle of the screen. */
  begin(camera: Camera, arenaTiles: number): void {
    const tile = (pixels: number): number => clamp(Math.floor(pixels / TILE_PIXELS), 0, arenaTiles);
    this.firstColumn = tile(camera.left - MARGIN);
    this.firstRow = tile(camera.top - MARGIN);
    this.endColumn = tile(camera.right + MARGIN + TILE_PIXELS);
    this.endRow = tile(camera.bottom + MARGIN + TILE_PIXELS);
    this.stride = this.endColumn - this.firstColumn + 1;
    const size = this.stride * (this.endRow - this.firstRow + 1) * 3;
    if (this.levels.length < size) this.levels = new Float32Array(size * 2);
    for (let row = this.firstRow, at = 0; row <= this.endRow; row++) {
      const down = (row * TILE_PIXELS - camera.y) / (camera.bottom - camera.y);
      for (let column = this.firstColumn; column <= this.endColumn; column++, at += 3) {
        const across = (column * TILE_PIXELS - camera.x) / (camera.right - camera.x);
        const level = CENTRE_LIGHT + (CORNER_LIGHT - CENTRE_LIGHT) * Math.min(1, (across * across + down * down) / 2);
        this.levels[at] = this.levels[at + 1] = level;
        this.levels[at + 2] = level * 1.08;
      }
    }
  }

  add(x: number, y: number, radius: number, colour: number, strength: number): void {
    const { levels } = this;
    const firstColumn = Math.max(this.firstColumn, Math.ceil((x - radius) / TILE_PIXELS));
    const lastColumn = Math.min(this.endColumn, (x + radius) / TILE_PIXELS);
    const lastRow = Math.min(this.endRow, (y + radius) / TILE_PIXELS);
    for (let row = Math.max(this.firstRow, Math.ceil((y - radius) / TILE_PIXELS)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const [across, down] = [column * TILE_PIXELS - x, row * TILE_PIXELS - y];
        const near = Math.max(0, 1 - (across * across + down * down) / (radius * radius));
        const share = (near * near * strength) / 255;
        const at = this.indexOf(column, row);
        levels[at] += (colour >> 16) * share;
        levels[at + 1] += ((colour >> 8) & 255) * share;
        levels[at + 2] += (colour & 255) * share;
      }
    }
  }

  /** The opaque tint at a tile's top left corner. */
  tintAt(column: number, row: number): number {
    const { levels } = this;
    const at = this.indexOf(column, row);
    const red = Math.min(1, levels[at]) * 255;
    const green = Math.min(1, levels[at + 1]) * 255;
    const blue = Math.min(1, levels[at + 2]) * 255;
    return red | (green << 8) | (blue << 16) | (255 << 24);
  }

  private indexOf(column: number, row: number): number {
    return ((row - this.firstRow) * this.stride + column - this.firstColumn) * 3;
  }
}
