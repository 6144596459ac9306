import { runThrough } from '../../src/match/desync/rerun.ts';
import { captureState } from '../../src/match/desync/state.ts';
import { BadInput } from '../terminal.ts';
import { openRecording } from './recording.ts';

/** Sorted by code unit, which no locale changes. */
function members<Value>(object: Readonly<Record<string, Value>>, textOf: (value: Value) => string): string[] {
  return Object.keys(object)
    .sort()
    .map((key) => `"${key}": ${textOf(object[key])}`);
}

/** One column a line, so that two dumps can be set side by side with any diff program. */
export async function dump(path: string, options: { tick?: number; json?: boolean }): Promise<void> {
  const recording = await openRecording(path);
  const { log, type } = recording;
  const tick = options.tick ?? log.length;
  if (tick > log.length) throw new BadInput(`${path} ends at tick ${log.length}, before tick ${tick}`);
  const sim = recording.startSim({ hashing: false });
  runThrough(sim, log, tick, type === 'trace' ? recording.injection : null);
  const tables = members(captureState(sim.fields), (columns) => {
    return `{\n    ${members(columns, (column) => JSON.stringify(column)).join(',\n    ')}\n  }`;
  });
  const text = `{\n  ${tables.join(',\n  ')}\n}`;
  console.log(options.json ? text.replace(/\s/g, '') : text);
}
