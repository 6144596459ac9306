import { expect, test } from 'vitest';
import { verifyReplay } from '../../src/match/replay/verify.ts';
import { SIM_VERSION } from '../../src/sim/rift/sim.ts';
import { openReplayFile } from '../../tools/replay/file.ts';
import { GOLDEN_NAMES, goldenPath } from './files.ts';

const ADVICE = 'The sim behaves differently. If that is meant, see "Golden replays" in docs/determinism.md';

test('this sim version has golden replays', () => {
  expect(
    GOLDEN_NAMES.filter((name) => name.startsWith(`sim-${SIM_VERSION}/`)),
    'Run "npm run goldens"',
  ).not.toEqual([]);
});

test.for(GOLDEN_NAMES)('%s plays as it was recorded', async (name) => {
  const replay = await openReplayFile(goldenPath(name));
  const sim = replay.startSim();
  expect(verifyReplay({ ...replay, startSim: () => sim }), ADVICE).toMatchObject({ first: null, complete: true });
  expect(sim.view.run.kills).toBeGreaterThan(20);
});
