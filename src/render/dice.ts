/** The `draw` stream: all the chance in the picture and the sound. */
import { createStream, nextUint32, type Stream } from '../sim/core/random.ts';

type DrawStream = Stream<'draw'>;

export function drawStream(seed: number): DrawStream {
  return createStream(seed, 'draw');
}

/** From `min` up to `max`. */
export function roll(stream: DrawStream, min = 0, max = 1): number {
  return min + (nextUint32(stream) / 0x1_0000_0000) * (max - min);
}

/** From 0 up to 1, and always the same for the same two whole numbers: for what must hold still between frames. */
export function scatter(seed: number, index: number): number {
  let mixed = Math.imul(seed, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 13)) & 0xffff) / 0x10000;
}
