/**
 * Multipliers are integers scaled by 10,000. The arithmetic runs in doubles, which hold integers exactly up to 2^53
 * and round a quotient the same way on every engine.
 */

export const ONE = 10_000;

/** The largest health, damage or tally. Two of them still add up inside a 32-bit column. */
export const MAX_AMOUNT = 1_000_000_000;

/** `value` times a scaled multiplier, rounded down and capped. Neither may be negative. */
export function scale(value: number, multiplier: number): number {
  // A product too large to be exact is far above the cap, so the result is exact either way.
  return Math.min(MAX_AMOUNT, Math.floor((value * multiplier) / ONE)) | 0;
}

/** Adds to a tally that stops at the cap and never wraps. */
export function addCapped(tally: number, amount: number): number {
  return Math.min(MAX_AMOUNT, tally + amount);
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}
