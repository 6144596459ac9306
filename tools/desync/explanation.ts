/** Everything that can be said of one report. */
import { findingsOf, type Kind } from '../../src/match/desync/findings.ts';
import { firstDifferentLabel } from '../../src/match/desync/history.ts';
import type { Report } from '../../src/match/desync/report.ts';
import { differencesOf, type Difference } from '../../src/match/desync/state.ts';
import { codeAt, siteOf, siteText, type Site } from './call-site.ts';
import { firstUnsharedWrite, isUndeclared, likeliestWrite } from './culprit.ts';
import { diagnose, type Experiment } from './diagnosis.ts';
import { checkoutAdvice } from './identity.ts';
import { Laboratory, type Trial } from './laboratory.ts';
import type { Write } from './tracer.ts';

interface Culprit extends Site, Omit<Write, 'stack'> {
  readonly code: string;
  /** Found by setting two runs side by side, and not by judging one. */
  readonly isProven: boolean;
  readonly isUndeclared: boolean;
}

/** How often one line drew from a stream, or called a function. */
export interface Tally {
  readonly name: string;
  readonly site: string;
  readonly function: string | null;
  readonly count: number;
}

export interface Explanation {
  readonly kind: Kind;
  readonly tick: number;
  readonly checkpoint: string;
  readonly peer: number | null;
  /** Whose each of a field's values is. */
  readonly sides: readonly string[];
  readonly fields: readonly Difference[];
  /** `file:line` of the write, when it is inside the step. */
  readonly source: string | null;
  readonly write: Culprit | null;
  readonly experiments: readonly Experiment[];
  readonly draws: readonly Tally[];
  /** Of clocks, `Math.random` and inexact maths. A sound tick makes none. */
  readonly calls: readonly Tally[];
  /** Set when the report is from another build. */
  readonly checkout: string | null;
}

function tally(events: readonly { name: string; stack: Error }[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { name, stack } of events) {
    const site = siteOf(stack);
    if (!site) continue;
    const key = `${name} ${siteText(site)}`;
    tallies.set(key, {
      name,
      site: siteText(site),
      function: site.function,
      count: (tallies.get(key)?.count ?? 0) + 1,
    });
  }
  return [...tallies.values()];
}

function culpritOf(write: Write | undefined, isProven: boolean): Culprit | null {
  const site = write && siteOf(write.stack);
  if (!site) return null;
  const { phase, table, field, id, from, to } = write;
  return {
    ...site,
    code: codeAt(site),
    phase,
    table,
    field,
    id,
    from,
    to,
    isProven,
    isUndeclared: isUndeclared(write),
  };
}

function matchesOf({ witnesses, tick }: Report, { checkpoints }: Trial): string[] {
  const matches = witnesses.filter(({ history }) => !firstDifferentLabel(history.at(tick), checkpoints, false));
  return matches.map(({ name }) => name);
}

export async function explanationOf(report: Report): Promise<Explanation> {
  const { tick, checkpoint, peer } = report;
  const { kind, sides, differences } = findingsOf(report);
  const stored: Explanation = {
    kind: kind ?? 'unknown',
    tick,
    checkpoint,
    peer,
    sides: sides.map(({ name }) => name),
    fields: differences,
    source: null,
    write: null,
    experiments: [],
    draws: [],
    calls: [],
    checkout: checkoutAdvice(report.witnesses),
  };
  const laboratory = kind === 'outside-write' ? null : await Laboratory.open(report, differences);
  if (!laboratory) return stored;

  const cold = laboratory.restored();
  const matches = matchesOf(report, cold);
  const first = { tried: 'from the agreed state', result: `matches ${matches.join(', ') || 'no side'}` };
  const found = kind ? { kind, experiments: [], contrast: undefined } : await diagnose(report, laboratory, cold);
  const experiments = [first, ...found.experiments];
  const { contrast } = found;
  // Lines of code that no witness ran, and that give a result that none got, would only mislead.
  if (stored.checkout && matches.length === 0 && !contrast) return { ...stored, experiments };

  const proven = contrast && firstUnsharedWrite(laboratory, cold, contrast);
  const judged = differences.length > 0 ? likeliestWrite(report, differences, cold) : undefined;
  const write = culpritOf(proven ?? judged, proven !== undefined);
  const ownSides = contrast && sides.length < 2 ? [cold.after, contrast.after] : null;
  const fields = ownSides ? differencesOf(ownSides) : differences;
  const isBlamed = ({ table, id, field }: Difference): boolean =>
    table === write?.table && id === write.id && field === write.field;
  return {
    ...stored,
    kind: found.kind,
    sides: ownSides ? ['one re-run', 'another'] : stored.sides,
    fields: [...fields.filter(isBlamed), ...fields.filter((difference) => !isBlamed(difference))],
    source: write && siteText(write),
    write,
    experiments,
    draws: tally(cold.writes.flatMap(({ table, field, stack }) => (table === 'rng' ? { name: field, stack } : []))),
    calls: tally(cold.calls),
  };
}
