import { expect, test } from 'vitest';
import { simulate } from '../../../tools/netsim/simulate.ts';

// In the last, bursts of loss split the lobby just as the host starts the run.
const seeds = [...Array.from({ length: 100 }, (_, index) => index + 1), 1607];

test.each(seeds)('netsim --chaos --ticks 300 --seed %i', async (seed) => {
  const { failure, ticks, faults } = await simulate({ seed, ticks: 300, chaos: true });
  expect(failure, faults.join('\n')).toBeNull();
  expect(ticks).toBeGreaterThan(1);
});

test('one seed gives the same faults and the same figures every time', async () => {
  const plan = { seed: 3, ticks: 300, chaos: true };
  const first = await simulate(plan);
  expect(first.faults.length).toBeGreaterThan(0);
  expect(await simulate(plan)).toEqual(first);
});
