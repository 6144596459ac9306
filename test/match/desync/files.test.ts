import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_EVIDENCE_BYTES, seal } from '../../../src/match/desync/envelope.ts';
import { firstDivergence, History, historySchema } from '../../../src/match/desync/history.ts';
import { parseInjection } from '../../../src/match/desync/injection.ts';
import { readMessage } from '../../../src/match/desync/messages.ts';
import { readReport } from '../../../src/match/desync/report.ts';
import { differencesOf } from '../../../src/match/desync/state.ts';
import { readTrace, writeTrace } from '../../../src/match/desync/trace.ts';
import { scenarioSetup } from '../../../src/sim/rift/scenario.ts';
import { BotRun } from '../../../tools/desync/bot-run.ts';
import { startSim } from './support.ts';

const SEEDED = { seed: 4, numRuns: 200 };
const bots = new BotRun(startSim(scenarioSetup()), true);
while (bots.isBefore(40)) bots.step();
const file = writeTrace(bots.trace());

function historyOf(...ticks: Record<string, number>[]) {
  const history = new History();
  for (const tick of ticks) {
    history.add({
      labels: Object.keys(tick),
      count: Object.keys(tick).length,
      hashes: Object.values(tick).map(BigInt),
    });
  }
  return history;
}

test('a trace opens with its log and every checkpoint', () => {
  const { log, history } = readTrace(file).value;
  expect([log.length, log.chainAt(40), history.toJSON()]).toEqual([40, bots.log.chainAt(40), bots.history.toJSON()]);
});

test('a trace cut at any byte, or with any byte changed, is refused with the cause', () => {
  const place = fc.integer({ min: 40, max: file.length - 1 });
  fc.assert(
    fc.property(place, fc.integer({ min: 1, max: 255 }), (at, mask) => {
      expect(readTrace(file.subarray(0, at)).error).toMatch(/cut short/);
      expect(readTrace(file.with(at, file[at] ^ mask)).error).toMatch(/damaged/);
    }),
    SEEDED,
  );
});

test.for([
  [new Uint8Array(), /empty/],
  [strToU8('{"tick": 310}'), /not a Riftstep report/],
  [file, /this is a trace, and a report is needed/],
  [strToU8('riftstep-report 2 anything'), /format version 2/],
  [seal('report', { tick: -1 }), /not valid: tick/],
  [new Uint8Array(MAX_EVIDENCE_BYTES + 1), /over the limit/],
] as const)('a foreign report is refused (%#)', ([bytes, cause]) => {
  expect(readReport(bytes).error).toMatch(cause);
});

test('no JSON makes a reader throw', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (json) => {
      const history = { after: 0, shapes: [['entry']], ticks: [0], hashes: json };
      expect(historySchema.safeParse(history).success && typeof json !== 'string').toBe(false);
      const opened = [
        readReport(seal('report', json)),
        readTrace(seal('trace', json)),
        readMessage(seal('parcel', json)),
      ];
      expect(opened.map(({ ok }) => ok)).toEqual([false, false, false]);
    }),
    SEEDED,
  );
});

test('a probe that only one side reached is the divergence, except between builds', () => {
  const plain = historyOf({ entry: 1, exit: 2 }, { entry: 2, exit: 3 }, { entry: 3, exit: 4 });
  const probed = historyOf({ entry: 1, exit: 2 }, { entry: 2, aim: 9, exit: 3 }, { entry: 3, exit: 5 });
  expect(firstDivergence(plain, probed)).toEqual({ tick: 2, checkpoint: 'aim' });
  expect(firstDivergence(probed, plain)).toEqual({ tick: 2, checkpoint: 'aim' });
  expect(firstDivergence(plain, probed, false)).toEqual({ tick: 3, checkpoint: 'exit' });
});

test('entities are matched by id, so one early death is one difference', () => {
  const all = { enemies: { id: [7, 8, 9], hp: [1, 2, 3] } };
  expect(differencesOf([all, { enemies: { id: [9, 8], hp: [3, 2] } }])).toEqual([
    { table: 'enemies', id: 7, field: 'id', values: [7, null] },
  ]);
  expect(differencesOf([all, { enemies: { id: [9, 8, 7], hp: [3, 2, 1] } }])).toEqual([
    { table: 'enemies', id: 7, field: 'row', values: [0, 2] },
  ]);
});

test('an injection is read as people type it, and a wrong name lists the right ones', () => {
  expect(parseInjection(' 310 : Stats.MAXHP ').value).toEqual({ tick: 310, table: 'stats', field: 'maxHp' });
  expect(parseInjection('310:hero.hp').error).toMatch(/no table "hero".*heroes/);
  expect(parseInjection('310:heroes.health').error).toMatch(/no field "health".*hp/);
  expect(parseInjection('0:heroes.hp').error).toMatch(/first tick is 1/);
});
