import { Log } from '../../net/log.ts';
import type { RunSetup } from '../../sim/rift/setup.ts';
import { encodeSetup } from '../setup.ts';

const PRACTICE_PREFIX = 'practice-';

/** A log's ticks up to one, as a run of its own: no world knows its id, and it cannot replace the original's replay. */
export function practiceLog(source: Log, run: RunSetup, through: number, randomId: string): Log {
  const log = new Log(encodeSetup({ runId: PRACTICE_PREFIX + randomId, run, world: null }));
  for (let tick = 1; tick <= through; tick++) log.append(source.at(tick));
  return log;
}

/** Such a run earns nothing. */
export function isPractice(runId: string): boolean {
  return runId.startsWith(PRACTICE_PREFIX);
}
