import { DIGIT_WIDTH } from '../art/marks.ts';
import type { Scene } from './scene.ts';

const PLUS = 10;

/** A whole number, centred on a place. */
export function drawNumber(
  { batch, sprites }: Scene,
  value: number,
  x: number,
  y: number,
  size: number,
  tint: number,
  hasPlus = false,
): void {
  const { digits } = sprites.marks;
  const step = DIGIT_WIDTH * size;
  const length = Math.floor(Math.log10(Math.max(1, value))) + 1;
  let right = x + ((length - (hasPlus ? 0 : 1)) * step) / 2;
  for (let place = 0, rest = Math.max(0, value); place < length; place++, rest = Math.floor(rest / 10), right -= step) {
    batch.sprite(digits[rest % 10], right, y, size, size, tint);
  }
  if (hasPlus) batch.sprite(digits[PLUS], right, y, size, size, tint);
}
