import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Keyframes } from '../../src/match/keyframes.ts';
import { Playback } from '../../src/match/playback.ts';
import { opened, sampleRun } from './support.ts';

const { bytes, chains, log } = sampleRun(600);
const replay = await opened(bytes);

test('after any series of seeks the hash is that of straight playback, within any budget', () => {
  const plans = fc.record({
    spacingTicks: fc.integer({ min: 7, max: 90 }),
    budgetBytes: fc.integer({ min: 50_000, max: 500_000 }),
  });
  fc.assert(
    fc.property(plans, fc.array(fc.nat(log.length), { minLength: 4 }), (plan, ticks) => {
      const playback = new Playback(replay.startSim(), replay.log, new Keyframes(plan));
      for (const tick of [...ticks, log.length]) {
        playback.seek(tick);
        expect([playback.tick, playback.sim.checkpoints.chain]).toEqual([tick, chains[tick]]);
        expect(playback.keyframes.sizeBytes).toBeLessThanOrEqual(plan.budgetBytes);
      }
      expect(playback.sim.view.run.kills).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('a seek that runs out of time goes on from where it stopped', () => {
  const playback = new Playback(replay.startSim(), replay.log);
  let calls = 1;
  while (!playback.seek(200, () => false)) calls++;
  expect([calls, playback.sim.checkpoints.chain]).toEqual([200, chains[200]]);
});
