/** Where the heroes are drawn: between two ticks, or at the preview with its corrections eased in. */
import { PIXEL } from '../../sim/core/geometry.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import type { HeroPreview } from '../frame.ts';

const CORRECTION_SECONDS = 0.08;
/** A longer jump is the sim moving the hero, as it does to a new arena, and is shown at once. */
const LONGEST_CORRECTION = 160;
/** Frames and ticks never line up exactly, so this much more than a hero's speed still counts as its own motion. */
const SPEED_ALLOWANCE = 1.5;

export class HeroPlace {
  x = 0;
  y = 0;
  /** Pixels a tick. */
  vx = 0;
  vy = 0;
  rush = 0;
  /** Where the weapon points. */
  facing = 0;
  /** What remains of past corrections. */
  private offsetX = 0;
  private offsetY = 0;
  private isPreviewed = false;

  reset(): void {
    this.isPreviewed = false;
  }

  interpolate({ heroes }: RiftView, seat: number, lag: number): void {
    this.isPreviewed = false;
    this.move(heroes.x[seat], heroes.y[seat], heroes.vx[seat], heroes.vy[seat], lag);
    this.rush = heroes.rush[seat];
  }

  /** Motion that the hero's speed explains is shown at once. Only the rest, a correction, is eased. */
  preview({ x, y, vx, vy, rush }: HeroPreview, lag: number, seconds: number): void {
    const lastX = this.x - this.offsetX;
    const lastY = this.y - this.offsetY;
    const lastSpeed = Math.hypot(this.vx, this.vy);
    this.move(x, y, vx, vy, lag);
    this.rush = rush;
    const moved = Math.hypot(this.x - lastX, this.y - lastY);
    const explained = Math.max(lastSpeed, Math.hypot(this.vx, this.vy)) * seconds * TICKS_PER_SECOND * SPEED_ALLOWANCE;
    const share = moved > explained ? 1 - explained / moved : 0;
    const isEased = this.isPreviewed && moved * share < LONGEST_CORRECTION;
    const kept = isEased ? Math.exp(-seconds / CORRECTION_SECONDS) : 0;
    this.offsetX = (this.offsetX + (lastX - this.x) * share) * kept;
    this.offsetY = (this.offsetY + (lastY - this.y) * share) * kept;
    this.x += this.offsetX;
    this.y += this.offsetY;
    this.isPreviewed = true;
  }

  private move(x: number, y: number, vx: number, vy: number, lag: number): void {
    this.vx = vx / PIXEL;
    this.vy = vy / PIXEL;
    this.x = x / PIXEL - this.vx * lag;
    this.y = y / PIXEL - this.vy * lag;
  }
}
