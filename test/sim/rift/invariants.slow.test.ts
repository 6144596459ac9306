import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Event } from '../../../src/sim/rift/events.ts';
import { inspectFight } from '../../../tools/desync/invariants.ts';

test('all seven invariants hold in each of 2,000 fights, which between them see everything happen', () => {
  const fightsWith = Object.fromEntries(Object.keys(Event).map((name) => [name, 0]));
  const holds = fc.property(fc.noBias(fc.integer({ min: 0, max: 0x7fffffff })), (seed) => {
    const { failure, eventKinds } = inspectFight(seed);
    expect(failure).toBeNull();
    for (const [name, kind] of Object.entries(Event)) fightsWith[name] += (eventKinds >>> kind) & 1;
  });
  fc.assert(holds, { seed: 1, numRuns: 2_000, endOnFailure: true });

  expect(Object.keys(fightsWith).filter((name) => fightsWith[name] === 0)).toEqual([]);
  expect(fightsWith.Hit).toBeGreaterThan(1_800);
  expect(fightsWith.Hurt).toBeGreaterThan(1_000);
});
