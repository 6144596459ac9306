import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openReplay } from '../../../src/match/replay/open.ts';
import { verifyReplay } from '../../../src/match/replay/verify.ts';
import { SIM_VERSION } from '../../../src/sim/rift/sim.ts';
import { openReplayFile } from '../../../tools/replay/file.ts';
import { freeze } from '../../../tools/replay/frozen.ts';
import { freezeOtherSim, OTHER_VERSION } from '../../support/other-sim.ts';

const directory = mkdtempSync(join(tmpdir(), 'riftstep-'));
afterAll(() => rmSync(directory, { recursive: true }));
const other = await freezeOtherSim(directory);

test('a replay of another version plays on that version’s build, and would not on this one', async () => {
  const asked = [];
  const importFrozen = async (fileName) => (asked.push(fileName), other.module);
  const frozen = await openReplay(other.replayAs(OTHER_VERSION), importFrozen);
  expect(verifyReplay(frozen.value)).toMatchObject({ ok: true, ticks: 300, hash: other.hash });
  expect(other.kills).toBeGreaterThan(0);
  const mislabelled = await openReplay(other.replayAs(SIM_VERSION), importFrozen);
  expect(verifyReplay(mislabelled.value).ok).toBe(false);
  expect(asked).toEqual([`sim-${OTHER_VERSION}.js`]);
});

test('a version with no build, or with the wrong one, is refused by its number', async () => {
  await expect(openReplayFile('old.riftstep', other.replayAs(778))).rejects.toThrow(/old.riftstep.*sim version 778/);
  expect((await openReplay(other.replayAs(778), async () => other.module)).error).toMatch(/sim version 778/);
});

test('freeze writes one module with no imports, and never replaces it', async () => {
  const { path } = await freeze(join(directory, 'sims'));
  const code = readFileSync(path, 'utf8');
  // A data URL can import no file or package.
  const module = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(module.SIM_VERSION).toBe(SIM_VERSION);
  await expect(freeze(join(directory, 'sims'))).rejects.toThrow(/already frozen/);
});
