import fc from 'fast-check';
import { expect, test } from 'vitest';
import { affine, constant, evaluate, linearRange, powerLaw } from '../../../src/sim/core/formula.ts';
import { alongX, alongY, angleOf, strideY, turnBetween } from '../../../src/sim/core/geometry.ts';
import { createStream } from '../../../src/sim/core/random.ts';
import { MAX_AMOUNT, scale } from '../../../src/sim/core/scaled.ts';

const SEEDED = { seed: 1, numRuns: 3_000 };
const amount = fc.integer({ min: 0, max: MAX_AMOUNT });

test('5,000 times 1.4, three times over, is 13,720', () => {
  expect(scale(scale(scale(5_000, 14_000), 14_000), 14_000)).toBe(13_720);
  expect(evaluate(powerLaw(5_000, 1.4, 'rank'), { rank: 3 })).toBe(13_720);
});

test('a product is the exact one, rounded down and capped, so it never overflows or falls as its inputs grow', () => {
  const isExact = fc.property(amount, amount, (value, multiplier) => {
    const exact = (BigInt(value) * BigInt(multiplier)) / 10_000n;
    return scale(value, multiplier) === Math.min(MAX_AMOUNT, Number(exact));
  });
  fc.assert(isExact, SEEDED);
});

test('motion is alike to the left and to the right', () => {
  const isMirrored = fc.property(fc.nat(255), fc.nat(100_000), (angle, length) => {
    expect(alongX(angle, length) + alongX(angle + 128, length)).toBe(0);
    expect(alongY(angle, length) + alongY(-angle, length)).toBe(0);
    expect(strideY(angle, length)).toBe(alongY(angle, length));
  });
  fc.assert(isMirrored, { ...SEEDED, numRuns: 500 });
});

test('the tables agree with trigonometry, and the zero vector has an angle', () => {
  for (let angle = 0; angle < 256; angle++) {
    expect(Math.abs(alongY(angle, 16_384) - 16_384 * Math.sin((angle * Math.PI) / 128))).toBeLessThanOrEqual(0.5);
    expect(turnBetween(angle, angleOf(alongX(angle, 50_000), alongY(angle, 50_000)))).toBe(0);
  }
  expect(angleOf(0, 0)).toBe(0);
});

test('each kind of formula follows its rounding mode', () => {
  const line = affine(1, 0.25, 'rank');
  const rounded = (['floor', 'nearest', 'ceil'] as const).map((rounding) =>
    [1, 2].map((rank) => evaluate({ ...line, rounding }, { rank })),
  );
  expect(rounded).toEqual([
    [1, 1],
    [1, 2],
    [2, 2],
  ]);
  expect(evaluate(constant(7.9), {})).toBe(7);
  const stream = createStream(1, 'sim');
  expect(new Set(Array.from({ length: 100 }, () => evaluate(linearRange(3, 5), {}, stream)))).toEqual(
    new Set([3, 4, 5]),
  );
});
