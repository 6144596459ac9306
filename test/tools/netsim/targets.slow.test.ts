import { expect, test } from 'vitest';
import { parseInjection } from '../../../src/match/desync/injection.ts';
import { simulate } from '../../../tools/netsim/simulate.ts';

const LOSSY = { rttMs: 150, jitterMs: 20, lossShare: 0.05 };
const CLEAN = { rttMs: 40, jitterMs: 5, lossShare: 0 };

async function measure(plan) {
  const figures = await simulate({ seed: 1, ticks: 1800, ...plan });
  expect(figures.failure).toBeNull();
  expect(figures.presses.made).toBeGreaterThan(10);
  expect(figures.presses).toMatchObject({ lost: 0, doubled: 0 });
  return figures;
}

function expectAtMost(figures, limits) {
  for (const [name, limit] of Object.entries(limits)) expect(figures[name], name).toBeLessThanOrEqual(limit);
}

test('150 ms, ±20 ms, 5% loss', async () => {
  const figures = await measure({ conditions: LOSSY });
  expectAtMost(figures, { stallShare: 0.005, lateShare: 0.01, ownHeroDelayMs: 33, effectDelayMs: 280 });
  expectAtMost(figures, { guestBytesPerSecond: 1800, hostBytesPerSecond: 4600 });
  expect(figures.effectDelayMs).toBeGreaterThan(LOSSY.rttMs);
});

test('40 ms, ±5 ms, no loss', async () => {
  expectAtMost(await measure({ conditions: CLEAN, ticks: 600 }), { effectDelayMs: 110 });
});

test('eight players, 300 ms, ±50 ms, 20% loss', async () => {
  const figures = await measure({ peers: 8, ticks: 900, conditions: { rttMs: 300, jitterMs: 50, lossShare: 0.2 } });
  expectAtMost(figures, { stallShare: 0.03, effectDelayMs: 600 });
});

test('a guest dies, and nobody else stalls', async () => {
  expectAtMost(await measure({ conditions: CLEAN, ticks: 450, kills: [{ seat: 2, tick: 200 }] }), { stallShare: 0 });
});

test('the sequencer dies, and play resumes within 2 s', async () => {
  const { longestFreezeMs } = await measure({ conditions: LOSSY, ticks: 450, kills: [{ seat: 0, tick: 200 }] });
  expect(longestFreezeMs).toBeGreaterThan(500);
  expect(longestFreezeMs).toBeLessThanOrEqual(2000);
});

test("100 spectators come and go, no player stalls, and the host's traffic is less than tripled", async () => {
  const alone = await measure({ conditions: CLEAN, ticks: 600 });
  const watched = await measure({ conditions: CLEAN, ticks: 600, spectators: 100 });
  expect(watched.spectatorsAtEnd).toBe(50);
  expectAtMost(watched, { stallShare: 0, hostBytesPerSecond: 3 * alone.hostBytesPerSecond });
});

test('an injected fault is named and healed', async () => {
  const { incidents } = await measure({ ticks: 450, injection: parseInjection('310:heroes.hp').value });
  expect(incidents).toMatchObject([{ tick: 310, checkpoint: 'entry', peer: 3, outcome: 'healed' }]);
});

test('a network that carries nothing is a failure, not an agreement', async () => {
  expect(await simulate({ seed: 1, ticks: 100, conditions: { lossShare: 1 } })).toMatchObject({ agree: false });
});
