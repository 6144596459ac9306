import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandOf, solveCrossings, strengthAt, type Shock } from '../../../src/sim/world/strength.ts';
import { WEIGHTS } from '../../support/worlds.ts';

const curve = WEIGHTS.strength;

test.each([
  ['10:-12', '10 weakened, 37 standing', 91],
  ['10:-16', '10 weakened, 70 standing', 88],
  ['10:-16 10:6', '', 92.5],
  ['10:-16 20:-16 30:-12', '10 weakened, 20 broken, 25 weakened, 30 broken, 70 weakened, 143 standing', 64.5],
])('the events %s change bands at "%s"', (events, changes, at50) => {
  const shocks = events.split(' ').map((event) => ({ tick: parseInt(event), weight: Number(event.split(':')[1]) }));
  expect(
    solveCrossings(shocks, 1_000, curve)
      .map(({ tick, band }) => `${tick} ${band}`)
      .join(', '),
  ).toBe(changes);
  expect(strengthAt(shocks, 50, curve)).toBe(at50);
});

test('strength is clamped, and has faded to nothing after 160 ticks', () => {
  const many = (weight: number) => Array.from({ length: 20 }, () => ({ tick: 5, weight }));
  expect([4, 5, 165].map((tick) => strengthAt(many(-16), tick, curve))).toEqual([100, 40, 100]);
  expect(strengthAt(many(6), 5, curve)).toBe(170);
});

test('a band begins exactly at its floor', () => {
  const bands = [69.99, 70, 89.99, 90, 114.99, 115].map((strength) => bandOf(strength, curve));
  expect(bands).toEqual(['broken', 'weakened', 'weakened', 'standing', 'standing', 'ascendant']);
});

test('solved crossings equal evaluating every tick', () => {
  const shock = fc.record({
    tick: fc.nat(500),
    weight: fc.oneof(fc.constantFrom(-16, -12, 6, 4, 3), fc.integer({ min: -60, max: 60 })),
  });
  let crossings = 0;
  const property = fc.property(fc.array(shock, { maxLength: 60, size: 'max' }), fc.nat(800), (unsorted, now) => {
    const shocks: Shock[] = unsorted.toSorted((a, b) => a.tick - b.tick);
    const sampled = [];
    let from = 'standing';
    for (let tick = 0; tick <= now; tick++) {
      const band = bandOf(strengthAt(shocks, tick, curve), curve);
      if (band !== from) sampled.push({ tick, from, band });
      from = band;
    }
    expect(solveCrossings(shocks, now, curve)).toEqual(sampled);
    crossings += sampled.length;
  });
  fc.assert(property, { seed: 6, numRuns: 1_000 });
  expect(crossings).toBeGreaterThan(3_000);
});
