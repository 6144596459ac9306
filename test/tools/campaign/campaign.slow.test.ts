import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COMMAND_FILE } from '../../../tools/build/identity.ts';

const folder = mkdtempSync(join(tmpdir(), 'riftstep-'));
afterAll(() => rmSync(folder, { recursive: true }));

function campaign(flags: string) {
  const words = [COMMAND_FILE, 'campaign', '--players', '1', '--json', ...flags.split(' ')];
  return spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
}

test('a campaign continued from its save equals one played straight through', () => {
  const first = JSON.parse(campaign('--seed 7 --runs 1 --save world.json').stdout);
  const continued = JSON.parse(campaign('--runs 1 --save world.json').stdout);
  expect(continued).toEqual(JSON.parse(campaign('--seed 7 --runs 2').stdout));
  expect(continued.worldTick).toBeGreaterThan(first.worldTick);
  expect(continued.chronicle.slice(0, first.chronicle.length)).toEqual(first.chronicle);
  expect(continued.clans).toHaveLength(6);
  expect(continued.clans[0]).toMatchObject({ name: 'Blood', strength: expect.any(Number), band: expect.any(String) });
});

test('a damaged save is refused, and left as it is', () => {
  const damaged = '{"format": "riftstep-save", "version": 1, "seed": -1}';
  writeFileSync(join(folder, 'bad.json'), damaged);
  expect(campaign('--save bad.json')).toMatchObject({ status: 2, stderr: expect.stringContaining('damaged at seed') });
  expect(readFileSync(join(folder, 'bad.json'), 'utf8')).toBe(damaged);
});
