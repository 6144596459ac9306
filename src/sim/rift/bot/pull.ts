import { lengthOf } from '../../core/geometry.ts';

/** The sum of what draws a bot and what drives it off. A strength of 100 is an ordinary wish. */
export interface Pull {
  x: number;
  y: number;
}

/** A negative strength pushes. */
export function addPull(pull: Pull, dx: number, dy: number, strength: number): void {
  const length = lengthOf(dx, dy) || 1;
  pull.x += ((dx * strength) / length) | 0;
  pull.y += ((dy * strength) / length) | 0;
}
