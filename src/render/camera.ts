/** What part of the arena is on screen. Places here are pixels of the arena, at normal zoom. */
import { PIXEL } from '../sim/core/geometry.ts';
import { clamp } from '../sim/core/scaled.ts';
import type { Point } from './frame.ts';

/** Every screen shows about the same area, so a large one gives no advantage. */
const VIEW_AREA = 1_180 * 700;
/** A small screen shows less instead, down to this share of the side, so that figures stay legible. */
const SMALLEST_VIEW = 0.8;
const LEGIBLE_SCALE = 0.8;
/** How far past the arena's edge the screen may reach: enough to keep a cornered hero clear of the HUD. */
const OVERHANG = 170;
const FOLLOW_SECONDS = 0.09;

export class Camera {
  x = 0;
  y = 0;
  /** CSS pixels to one of the arena's. */
  scale = 1;
  width = 1;
  height = 1;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  private isPlaced = false;

  /** The scale at a zoom of 1. */
  get naturalScale(): number {
    const fitted = Math.sqrt((this.width * this.height) / VIEW_AREA);
    return Math.max(fitted, Math.min(LEGIBLE_SCALE, fitted / SMALLEST_VIEW));
  }

  reset(): void {
    this.isPlaced = false;
  }

  follow(x: number, y: number, zoom: number, arenaSide: number, seconds: number): void {
    // A new arena, or a hero far away, is cut to: a pan that fast would be a blur.
    const isNear = this.isPlaced && this.sees(x, y, 0);
    const share = isNear ? 1 - Math.exp(-seconds / FOLLOW_SECONDS) : 1;
    this.isPlaced = true;
    this.scale += (this.naturalScale * zoom - this.scale) * share;
    const halfWidth = this.width / this.scale / 2;
    const halfHeight = this.height / this.scale / 2;
    this.x += (keptInside(x, halfWidth, arenaSide) - this.x) * share;
    this.y += (keptInside(y, halfHeight, arenaSide) - this.y) * share;
    this.left = this.x - halfWidth;
    this.right = this.x + halfWidth;
    this.top = this.y - halfHeight;
    this.bottom = this.y + halfHeight;
  }

  sees(x: number, y: number, margin: number): boolean {
    return x > this.left - margin && x < this.right + margin && y > this.top - margin && y < this.bottom + margin;
  }

  toWorld(x: number, y: number): Point {
    return { x: (this.left + x / this.scale) * PIXEL, y: (this.top + y / this.scale) * PIXEL };
  }

  toScreen(x: number, y: number): Point {
    return { x: (x / PIXEL - this.left) * this.scale, y: (y / PIXEL - this.top) * this.scale };
  }
}

function keptInside(centre: number, halfView: number, arenaSide: number): number {
  const least = Math.min(arenaSide / 2, halfView - OVERHANG);
  return clamp(centre, least, arenaSide - least);
}
