import { expect, test } from 'vitest';
import { aimOf } from '../../../src/sim/rift/command.ts';
import { DEFAULT_RULES } from '../../../src/sim/rules/defaults.ts';
import { sampleRun } from '../support.ts';

test('ten minutes of four players aiming with the mouse fit in 100 kB', () => {
  const { log, bytes } = sampleRun(18_000, { scenario: 'endless', rules: DEFAULT_RULES });
  const aims = Array.from({ length: 18_000 }, (_, index) => aimOf(log.at(index + 1).seats[3].held));
  expect(aims.filter((aim, index) => aim !== aims[index - 1]).length).toBeGreaterThan(9_000);
  expect(bytes.length).toBeLessThanOrEqual(100_000);
});
