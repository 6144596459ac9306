import type { Point } from '../../render/frame.ts';
import { clamp } from '../../sim/core/scaled.ts';
import { arenaSize, isSeated } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';

const LEAST_ZOOM = 0.35;
const MOST_ZOOM = 2.5;

export class Camera {
  private seat = 0;
  /** Set while the camera is free. */
  private centre: Point | null = null;
  zoom = 1;

  /** A seat that is empty at this tick, as before a late join, gives way to the first that is not. */
  follow(view: RiftView): number | Point {
    return this.centre ?? (isSeated(view, this.seat) ? this.seat : view.setup.heroes.findIndex(Boolean));
  }

  followedSeat(view: RiftView): number | null {
    const follow = this.follow(view);
    return typeof follow === 'number' ? follow : null;
  }

  followSeat(seat: number): void {
    this.seat = seat;
    this.centre = null;
  }

  toggleFree(view: RiftView): void {
    if (this.centre) this.centre = null;
    else this.pan(view, 0, 0);
  }

  /** Sets the camera free, and moves it by so many units. */
  pan(view: RiftView, dx: number, dy: number): void {
    const follow = this.follow(view);
    const { x, y } = typeof follow === 'number' ? { x: view.heroes.x[follow], y: view.heroes.y[follow] } : follow;
    const inside = (units: number): number => clamp(units, 0, arenaSize(view));
    this.centre = { x: inside(x + dx), y: inside(y + dy) };
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  }
}
