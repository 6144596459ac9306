import { expect, test } from 'vitest';
import { hashText } from '../../src/match/desync/history.ts';
import { openReplayFile } from '../../tools/replay/file.ts';
import { GOLDEN_NAMES, goldenPath } from '../goldens/files.ts';
import { needs, RIFTSTEP, startProcess } from './harness/index.ts';

test.for([
  ['chromium,firefox', ['Node', 'Chromium', 'Firefox']],
  ['jsc', ['Node', 'JavaScriptCore']],
] as const)('the golden replays agree at every checkpoint on %s', async ([only, titles], context) => {
  if (only === 'jsc') needs(context, 'jsc');
  const files = GOLDEN_NAMES.map(goldenPath);
  const command = startProcess([...RIFTSTEP, 'engines', ...files, '--only', only, '--require-all', '--json']);
  expect([await command.exited, command.stderr]).toEqual([0, '']);
  const { rows } = JSON.parse(command.stdout);
  for (const file of files) {
    const { hashes, log } = await openReplayFile(file);
    const hash = hashText(hashes.get(log.length));
    const expected = titles.map((title) => ({ engine: expect.stringContaining(title), hash, first: null }));
    expect(rows.filter((row) => row.file === file)).toMatchObject(expected);
  }
});
