/** From the files that a user gives to what the inspector shows. */
import type { CaseFile } from '../../hud/desync/case-view.tsx';
import type { TimelineRow } from '../../hud/desync/timeline.tsx';
import { kindOfFile, MAX_EVIDENCE_BYTES } from '../../match/desync/envelope.ts';
import { findingsOf } from '../../match/desync/findings.ts';
import { firstDivergence, hashText } from '../../match/desync/history.ts';
import { CONTEXT_TICKS, readReport, type Report } from '../../match/desync/report.ts';
import { reportOfTraces } from '../../match/desync/rerun.ts';
import { readTrace, type Trace } from '../../match/desync/trace.ts';
import { engineName, MEANING, standingOf } from '../../match/desync/words.ts';
import { accept, refuse, type Result } from '../../result.ts';
import { loadSim } from '../../sim/rift/sim.ts';

function timelineOf({ tick, witnesses }: Report): TimelineRow[] {
  const first = Math.max(1, tick - CONTEXT_TICKS);
  const ticks = Array.from({ length: tick + CONTEXT_TICKS + 1 - first }, (_, index) => first + index);
  const longest = witnesses.map(({ history }) => history.at(tick)).sort((a, b) => b.length - a.length)[0];
  return [...new Set(longest.map(({ label }) => label))].map((label) => ({
    label,
    cells: ticks.map((at) => {
      const taken = witnesses.map(({ history }) => history.at(at).filter((each) => each.label === label));
      return { tick: at, hashes: taken.map((found) => found.map(({ hash }) => hashText(hash)).join(' ') || null) };
    }),
  }));
}

function caseOf(report: Report): CaseFile {
  const { tick, checkpoint, peer, witnesses } = report;
  const { kind, sides, differences } = findingsOf(report);
  return {
    tick,
    checkpoint,
    peer,
    cause: kind && { kind, meaning: MEANING[kind] },
    witnesses: witnesses.map((witness) => ({
      name: witness.name,
      engine: engineName(witness.engine),
      build: witness.build,
      standing: standingOf(report, witness),
    })),
    timeline: timelineOf(report),
    sides,
    differences,
  };
}

export function caseOfReport(bytes: Uint8Array): Result<CaseFile> {
  const report = readReport(bytes);
  return report.ok ? accept(caseOf(report.value)) : report;
}

export interface NamedTrace {
  readonly name: string;
  readonly trace: Trace;
}

/** Null when they agree for as long as both last. */
export async function caseOfTraces(ours: NamedTrace, theirs: NamedTrace): Promise<Result<CaseFile | null>> {
  const isSameBuild = ours.trace.build.id === theirs.trace.build.id;
  const first = firstDivergence(ours.trace.history, theirs.trace.history, isSameBuild);
  if (!first) return accept(null);
  const report = reportOfTraces([ours, theirs], first, await loadSim());
  return report.ok ? accept(caseOf(report.value)) : report;
}

export async function openFile(file: File): Promise<Result<CaseFile | NamedTrace>> {
  if (file.size > MAX_EVIDENCE_BYTES) return refuse(`the file is over the limit of ${MAX_EVIDENCE_BYTES / 1e6} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (kindOfFile(bytes) !== 'trace') return caseOfReport(bytes);
  const trace = readTrace(bytes);
  return trace.ok ? accept({ name: file.name, trace: trace.value }) : trace;
}
