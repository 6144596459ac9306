import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { packJson } from '../../src/match/packed-json.ts';
import { decodeSetup, encodeSetup } from '../../src/match/setup.ts';
import { MAX_SEATS as ROOM_SEATS, TICK_MS } from '../../src/net/limits.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { MAX_SEATS, TICKS_PER_SECOND } from '../../src/sim/rules/vocabulary.ts';

const setup = { runId: 'run-1', run: scenarioSetup({ seed: 5 }), world: { worldTick: 12 } };

test('a setup comes back whole, and encodes to the same bytes again', () => {
  const decoded = decodeSetup(encodeSetup(setup));
  expect(decoded).toEqual({ ok: true, value: setup });
  expect(decodeSetup(encodeSetup(decoded.value))).toEqual(decoded);
});

test('a bad value is named by its path', () => {
  expect(decodeSetup(packJson({ ...setup, run: { ...setup.run, tier: 11 } })).error).toMatch(/tier/);
  expect(decodeSetup(packJson({ ...setup, runId: '../x' })).error).toMatch(/runId/);
});

test('a setup that inflates past the limit is refused', () => {
  expect(decodeSetup(deflateSync(new Uint8Array(20_000_000))).error).toMatch(/inflates past the limit of 4 MB/);
});

test('a setup that is nested without end is refused', () => {
  const nested = '['.repeat(100_000) + ']'.repeat(100_000);
  const bytes = deflateSync(strToU8(`{"runId":"deep","run":${nested},"world":null}`));
  expect(decodeSetup(bytes).error).toMatch(/not valid/);
});

test('the room and the sim, which cannot import each other, agree on seats and on the length of a tick', () => {
  expect([ROOM_SEATS, TICK_MS]).toEqual([MAX_SEATS, 1000 / TICKS_PER_SECOND]);
});

test('arbitrary or cut bytes are refused, never thrown on', () => {
  const bytes = encodeSetup(setup);
  const cuts = fc.nat(bytes.length - 2).map((length) => bytes.subarray(0, length));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), cuts), (input) => !decodeSetup(input).ok),
    { seed: 1 },
  );
});
