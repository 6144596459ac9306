import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { constant } from '../../src/sim/core/formula.ts';
import { DEFAULT_RULES } from '../../src/sim/rules/defaults.ts';
import { judge } from '../../tools/balance/rows.ts';
import { ROOT } from '../../tools/build/identity.ts';
import { editRules, oneNodeRules } from '../support/short-rules.ts';
import { riftstep } from './desync/scratch-copy.ts';

const directory = mkdtempSync(join(tmpdir(), 'riftstep-balance-'));
const say = (line: string) => riftstep(line.split(' '), ROOT, directory);
const save = (name: string, rules: object) => writeFileSync(join(directory, name), JSON.stringify(rules));
afterAll(() => rmSync(directory, { recursive: true }));

test('balance sets two rules files side by side, and exits 1 on a missed band', () => {
  save('easy.json', oneNodeRules());
  save(
    'hopeless.json',
    editRules(
      ({ objectives }) => Object.assign(objectives.breach, { goal: constant(9_999), clockTicks: 60 }),
      oneNodeRules(),
    ),
  );
  const { status, json } = say(
    'balance --scenario fresh-2 --runs 7 --rules hopeless.json --against easy.json --page page.html --json',
  );
  expect(status).toBe(1);
  expect(json.rows).toMatchObject([
    { scenario: 'fresh-2', metric: 'winPercent', before: 100, value: 0, band: [80, 95], disposition: 'Deferred' },
  ]);
  expect(readFileSync(join(directory, 'page.html'), 'utf8')).toContain('class="before"');
});

test('a row inside its band is tuned, and any other has a reason', () => {
  const rowOf = (scenario: string, value: number) =>
    judge({ scenario, metric: 'winPercent', value, band: [80, 95] }, undefined);
  expect(rowOf('fresh-4', 95)).toEqual({
    scenario: 'fresh-4',
    metric: 'winPercent',
    value: 95,
    band: [80, 95],
    disposition: 'Tuned',
  });
  expect(rowOf('fresh-4', NaN)).toMatchObject({ disposition: 'Deferred', reason: expect.stringContaining('no run') });
  expect(rowOf('node-guardian', 10)).toMatchObject({
    disposition: 'Accepted',
    reason: expect.stringContaining('no upgrades'),
  });
});

test('rules prints the defaults, and refuses a bad value by its path', () => {
  expect(say('rules --json').json).toEqual(DEFAULT_RULES);
  save('bad.json', { ...DEFAULT_RULES, heroes: { ...DEFAULT_RULES.heroes, radius: 0 } });
  expect(say('rules --rules bad.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.json: heroes.radius: must be'),
  });
});
