import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAX_EVIDENCE_BYTES } from '../../../src/match/desync/envelope.ts';
import { ROOT } from '../../../tools/build/identity.ts';
import { riftstep } from './scratch-copy.ts';

const directory = mkdtempSync(join(tmpdir(), 'riftstep-commands-'));
const say = (line: string) => riftstep(line.split(' '), ROOT, directory);
const path = (name: string) => join(directory, name);
const FIRST = { tick: 310, checkpoint: 'entry' };
let recorded;

beforeAll(() => {
  recorded = say('run --seed 7 --ticks 400 --trace good --replay replay --json').json;
  say('run --seed 7 --ticks 400 --inject 310:heroes.hp --trace bad');
  writeFileSync(path('cut'), readFileSync(path('bad')).subarray(0, 5000));
  writeFileSync(path('notes'), 'some notes');
  writeFileSync(path('huge'), '');
  truncateSync(path('huge'), MAX_EVIDENCE_BYTES + 1);
}, 120_000);
afterAll(() => rmSync(directory, { recursive: true }));

test('a run verifies, and one with an injection fails at that tick', () => {
  expect(recorded.kills).toBeGreaterThan(10);
  const verdict = { ok: true, ticks: 400, complete: true, first: null, hash: recorded.hash };
  expect(say('verify good --json')).toMatchObject({ status: 0, json: verdict });
  expect(say('verify replay --json')).toMatchObject({ status: 0, json: verdict });
  expect(say('verify bad --json')).toMatchObject({ status: 1, json: { ok: false, first: FIRST } });
});

test('a run without hashes is the same run', () => {
  const { kills, meanEnemies } = recorded;
  expect(say('run --seed 7 --ticks 400 --no-hash --json').json).toMatchObject({ hash: null, kills, meanEnemies });
});

test('diff names the checkpoint, and its report explains the field', () => {
  expect(say('diff good bad --report report --json')).toMatchObject({ status: 1, json: { first: FIRST } });
  expect(say('explain report').stdout).toMatch(
    /tick 310, checkpoint entry[^]*outside-write[^]*heroes\.hp +0 +\d+ +\d+/,
  );
  expect(say('diff replay bad --json').json.first).toEqual({ fromTick: 301, tick: 330, checkpoint: null });
});

test('diff does not take another setup for a desync', () => {
  say('run --seed 8 --ticks 5 --trace other');
  expect(say('diff good other').stdout).toContain('This is no desync: their setups differ.');
});

test('dump sorts its keys, and gives the same bytes from a trace and a replay', () => {
  const { stdout } = say('dump replay --tick 310');
  const state = JSON.parse(stdout);
  expect(say('dump good --tick 310').stdout).toBe(stdout);
  expect(state.run.tick).toEqual([310]);
  for (const object of [state, ...Object.values(state)])
    expect(Object.keys(object)).toEqual(Object.keys(object).sort());
});

test('netsim heals an injection, and its report names the last peer', () => {
  expect(say('netsim --ticks 400 --inject 310:heroes.hp --report net --json').json.agree).toBe(true);
  const fields = [{ table: 'heroes', id: 0, field: 'hp' }];
  expect(say('explain net --json').json).toMatchObject({ ...FIRST, kind: 'outside-write', peer: 3, fields });
});

test('soak gives the same rows whatever the jobs and shards, and fails a run that did nothing', () => {
  const soak = 'soak --scenarios endless --seeds 2 --ticks 200 --fights 3 --json';
  const { json, status } = say(`${soak} --jobs 2`);
  expect([status, json.runs.length, json.fights]).toEqual([0, 2, { count: 3, failures: [] }]);
  expect(say(`${soak} --jobs 1 --shard 2/2`).json.runs).toEqual([json.runs[1]]);
  const idle = say('soak --scenarios rift --seeds 1 --ticks 2');
  expect([idle.status, idle.stdout]).toEqual([1, expect.stringContaining('it ended at once')]);
});

test.for([
  ['explain cut', 'the trace is cut short'],
  ['explain notes', 'not a Riftstep report'],
  ['explain huge', 'over the limit'],
  ['verify missing', 'no such file'],
  ['dump good --tick 401', 'ends at tick 400'],
  ['run --scenario endless', 'needs --ticks'],
  ['run --ticks 5 --inject 9:heroes.hp', 'the run ended at tick 5'],
  ['run --rules notes --trace notes', 'would be overwritten'],
])('%s exits 2 and says why', ([line, cause]) => {
  const { status, stderr } = say(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toContain('    at ');
});
