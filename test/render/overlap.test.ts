import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exposedSpans } from '../../src/render/scene/overlap.ts';

const circle = fc.record({ x: fc.nat(200), y: fc.nat(200), radius: fc.integer({ min: 1, max: 120 }) });

test('an edge is outlined exactly where no other circle covers it', () => {
  const property = fc.property(
    fc.array(circle, { minLength: 1, maxLength: 7 }),
    fc.nat(6_282),
    (circles, milliradians) => {
      const [{ x, y, radius }, ...others] = circles;
      const angle = milliradians / 1_000;
      const depths = others.map(
        (other) =>
          other.radius - Math.hypot(x + Math.cos(angle) * radius - other.x, y + Math.sin(angle) * radius - other.y),
      );
      fc.pre(depths.every((depth) => Math.abs(depth) > 1e-6));
      const isOutlined = exposedSpans(circles, 0).some(([from, to]) => angle >= from && angle <= to);
      expect(isOutlined).toBe(depths.every((depth) => depth < 0));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test('two circles on one spot have one outline', () => {
  const twins = [0, 1].map(() => ({ x: 5, y: 5, radius: 80 }));
  expect([exposedSpans(twins, 0), exposedSpans(twins, 1)]).toEqual([[[0, 2 * Math.PI]], []]);
});
