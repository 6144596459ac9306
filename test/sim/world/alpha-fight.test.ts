import { expect, test } from 'vitest';
import { botInput } from '../../../src/sim/rift/command.ts';
import { parseSetup } from '../../../src/sim/rift/setup.ts';
import { loadSim } from '../../../src/sim/rift/sim.ts';
import { buildSquad, resolveStats } from '../../../src/sim/rift/stats.ts';
import { DEFAULT_RULES } from '../../../src/sim/rules/defaults.ts';
import { STATS } from '../../../src/sim/rules/vocabulary.ts';
import { makeOffer, setupFor } from '../../../src/sim/world/offer.ts';
import { musterSquad } from '../../../src/sim/world/squad.ts';
import { afterRun, newWorld, valueOf, WEIGHTS } from '../../support/worlds.ts';

const world = afterRun(newWorld());
const setup = valueOf(
  parseSetup(setupFor(makeOffer(world, { tier: 5 }), musterSquad(world, 4), DEFAULT_RULES, WEIGHTS)),
);
const start = await loadSim();

test('with a Ripper alpha, the stats worked out before the fight are the stats in it', () => {
  expect(setup.claimants).toEqual([{ seat: 0, epithet: 'ripper' }]);
  const sim = start(setup);
  sim.step(botInput(4));
  for (const seat of [0, 1, 2, 3]) {
    const shown = resolveStats(DEFAULT_RULES, buildSquad(setup), seat);
    expect(Object.fromEntries(STATS.map((stat) => [stat, sim.view.stats[stat][seat]]))).toEqual(shown);
    const plain = resolveStats(DEFAULT_RULES, buildSquad({ ...setup, claimants: [] }), seat);
    expect(shown.attack / plain.attack).toBeCloseTo(seat === 0 ? 1.1 * 1.08 : 1.08, 1);
  }
});

test('only the owner’s own echo goes without the lift to par', () => {
  const [owner, ...others] = buildSquad(setup).map((build) => build!.level);
  expect(owner).toBe(1);
  expect(Math.min(...others)).toBeGreaterThan(1);
});
