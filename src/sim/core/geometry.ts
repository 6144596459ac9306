/** Positions are whole units, 64 to a pixel at normal zoom. An angle is one byte: 0 is right, 64 is down. */
import { clamp } from './scaled.ts';

export const PIXEL = 64;
export const TURN = 256;
export const HALF_TURN = 128;
export const QUARTER_TURN = 64;

const SINE_ONE = 16_384;

/** Engines disagree on `Math.sin`, but not on sums and products, so the table comes from the series. */
function sineBySeries(angle: number): number {
  const radians = (angle * 2 * Math.PI) / TURN;
  let term = radians;
  let sum = 0;
  for (let power = 1; power < 40; power += 2) {
    sum += term;
    term = (-term * radians * radians) / ((power + 1) * (power + 2));
  }
  return Math.round(sum * SINE_ONE);
}

const SINES = Int16Array.from({ length: TURN }, (_, angle) =>
  angle < HALF_TURN ? sineBySeries(angle) : -sineBySeries(angle - HALF_TURN),
);

/** The x part of a vector, truncated toward zero. */
export function alongX(angle: number, length: number): number {
  return alongY(angle + QUARTER_TURN, length);
}

export function alongY(angle: number, length: number): number {
  return ((SINES[angle & 255] * length) / SINE_ONE) | 0;
}

/** `alongY` for a length under 2,000 pixels, in 32-bit arithmetic, for the loop that moves the horde. */
export function strideY(angle: number, length: number): number {
  return (Math.imul(SINES[angle & 255], length) / SINE_ONE) | 0;
}

const SLOPE_STEPS = 256;

/** The angle, within the first eighth of a turn, that is nearest to each slope. */
const ARCTANGENTS = Uint8Array.from({ length: SLOPE_STEPS + 1 }, (_, slope) => {
  const miss = (angle: number): number => Math.abs(SINES[angle] * SLOPE_STEPS - SINES[angle + QUARTER_TURN] * slope);
  let angle = 0;
  while (miss(angle + 1) < miss(angle)) angle++;
  return angle;
});

/** The direction of a vector; 0 for the zero vector. */
export function angleOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  const folded =
    across >= down
      ? ARCTANGENTS[((down * SLOPE_STEPS) / (across || 1)) | 0]
      : QUARTER_TURN - ARCTANGENTS[((across * SLOPE_STEPS) / down) | 0];
  const unfolded = dx < 0 ? HALF_TURN - folded : folded;
  return (dy < 0 ? -unfolded : unfolded) & 255;
}

/** The shortest signed turn from one angle to another, from -128 to 127. */
export function turnBetween(from: number, to: number): number {
  return ((to - from) << 24) >> 24;
}

/** IEEE 754 fixes the result of a square root, so this is the same everywhere. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy) | 0;
}

export function isWithin(dx: number, dy: number, radius: number): boolean {
  return dx * dx + dy * dy <= radius * radius;
}

/** The distance from a point, given relative to the start of a line, to that line. */
export function distanceToLine(dx: number, dy: number, angle: number, length: number): number {
  const along = clamp(alongX(angle, dx) + alongY(angle, dy), 0, length);
  return lengthOf(dx - alongX(angle, along), dy - alongY(angle, along));
}
