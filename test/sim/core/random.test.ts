import fc from 'fast-check';
import { expect, test } from 'vitest';
import { below, between, createStream, nextUint32, weighted, type Stream } from '../../../src/sim/core/random.ts';

const from = (seed: number) => Int32Array.of(seed) as Stream<'sim'>;

test('Mulberry32 from seed 42 has its known first outputs and fingerprint', () => {
  const stream = from(42);
  const outputs = Uint32Array.from({ length: 10_000 }, () => nextUint32(stream));
  let fingerprint = 0x811c9dc5;
  for (const byte of new Uint8Array(outputs.buffer)) fingerprint = Math.imul(fingerprint ^ byte, 0x01000193);

  expect([...outputs.subarray(0, 3)]).toEqual([2581720956, 1925393290, 3661312704]);
  expect(fingerprint >>> 0).toBe(0xa82c617d);
});

test('the three streams of one seed start apart', () => {
  expect(new Set(['sim', 'ai', 'draw'].map((label) => createStream(7, label)[0])).size).toBe(3);
});

test('a roll stays in its range, and reaches both ends', () => {
  const inRange = fc.property(fc.integer(), fc.integer({ min: 1, max: 0x7fffffff }), (seed, limit) => {
    const roll = below(from(seed), limit);
    return Number.isInteger(roll) && roll >= 0 && roll < limit;
  });
  fc.assert(inRange, { seed: 1, numRuns: 2_000 });
  const stream = from(1);
  expect(new Set(Array.from({ length: 200 }, () => between(stream, -2, 2)))).toEqual(new Set([-2, -1, 0, 1, 2]));
});

test('a weighted choice follows its weights, and never takes a zero', () => {
  const stream = from(1);
  const counts = [0, 0, 0];
  for (let i = 0; i < 4_000; i++) counts[weighted(stream, [1, 0, 3])]++;
  expect(counts[1]).toBe(0);
  expect(counts[2] / counts[0]).toBeCloseTo(3, 0);
  expect(weighted(stream, [0, 0])).toBe(-1);
});
