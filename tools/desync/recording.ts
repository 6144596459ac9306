/** Opens any of the three files that hold a log, on the sim that recorded it. */
import { kindOfFile, MAX_EVIDENCE_BYTES } from '../../src/match/desync/envelope.ts';
import { readReport, type Report } from '../../src/match/desync/report.ts';
import { readTrace, type Trace } from '../../src/match/desync/trace.ts';
import { pairWithSim, type OpenReplay, type PairedSim } from '../../src/match/replay/open.ts';
import { isReplay } from '../../src/match/replay/read.ts';
import { SIM_VERSION } from '../../src/sim/rift/sim.ts';
import { readInput, valueOf } from '../files.ts';
import { openReplayFile } from '../replay/file.ts';
import { importFrozen } from '../replay/frozen.ts';
import { BadInput } from '../terminal.ts';

export type OpenTrace = { readonly type: 'trace' } & Trace & PairedSim;
export type Hashed = OpenTrace | ({ readonly type: 'replay' } & OpenReplay);
export type Recording = Hashed | ({ readonly type: 'report'; readonly simVersion: number } & Report & PairedSim);

export async function openRecording(path: string): Promise<Recording> {
  const bytes = await readInput(path, MAX_EVIDENCE_BYTES);
  if (isReplay(bytes)) return { type: 'replay', ...(await openReplayFile(path, bytes)) };
  const type = kindOfFile(bytes);
  if (type !== 'trace' && type !== 'report') {
    throw new BadInput(`${path}: this is not a Riftstep trace, replay or report: it begins like none of them`);
  }
  // A report is of a build rather than of a sim version, and is always run on the sources at hand.
  const opened =
    type === 'trace'
      ? { type: 'trace' as const, ...valueOf(path, readTrace(bytes)) }
      : { type: 'report' as const, ...valueOf(path, readReport(bytes)), simVersion: SIM_VERSION };
  return { ...opened, ...valueOf(path, await pairWithSim(type, opened, importFrozen)) };
}

/** A trace or a replay. */
export async function openHashed(path: string): Promise<Hashed> {
  const recording = await openRecording(path);
  if (recording.type === 'report') throw new BadInput(`${path} is a desync report, which "riftstep explain" reads`);
  return recording;
}
