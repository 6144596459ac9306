/** What a report shows with nothing re-run. This much can be read on any build, and in the inspector. */
import { isSelected, type Field } from '../../sim/core/tables.ts';
import { FIELD_TABLE } from '../../sim/rift/fields.ts';
import { PHASES } from '../../sim/rift/phases.ts';
import type { Report } from './report.ts';
import { differencesOf, type Difference, type State } from './state.ts';
import { campsAt } from './verdict.ts';
import type { Witness } from './witness.ts';

export type Kind = 'inputs' | 'build' | 'outside-write' | 'ambient' | 'hidden-state' | 'engine' | 'unknown';

export interface Side {
  readonly name: string;
  readonly state: State;
}

export interface Findings {
  /** Null where only experiments can tell. */
  readonly kind: Kind | null;
  /** The states compared, in the order of each difference's values. */
  readonly sides: readonly Side[];
  /** Those that the differing phase writes come first. The rest followed from them, later in the tick. */
  readonly differences: readonly Difference[];
}

/** Whether a phase says that it writes a field. True for a label that is no phase's. */
export function isWrittenBy(label: string, table: string, name: string): boolean {
  const groups = Object.entries(FIELD_TABLE[table as keyof typeof FIELD_TABLE]?.groups ?? {});
  const field = { table, group: groups.find(([, widths]) => name in widths)?.[0] } as Field;
  const phase = PHASES.find((each) => each.label === label);
  return !phase || isSelected(field, phase.writes);
}

function sidesOf({ witnesses, tick, checkpoint }: Report): Side[] {
  const stateOf = ({ entry, before, after }: Witness): State | null =>
    checkpoint === 'entry' ? (entry ?? before) : after;
  const camps = campsAt(witnesses, tick);
  const [{ entry, before }] = witnesses;
  if (camps.length === 1 && entry && before) {
    return [
      { name: `after tick ${tick - 1}`, state: before },
      { name: `before tick ${tick}`, state: entry },
    ];
  }
  return witnesses.flatMap((witness) => {
    // Equal hashes mean equal states, so a witness that gave none can borrow one.
    const state = camps
      .find((camp) => camp.includes(witness))!
      .map(stateOf)
      .find(Boolean);
    return state ? { name: witness.name, state } : [];
  });
}

/** Whether the witnesses that have this at all disagree on it. */
function differOn({ witnesses }: Report, aspect: (witness: Witness) => unknown): boolean {
  const known = witnesses.map(aspect).filter((value) => value !== null);
  return new Set(known.map((value) => JSON.stringify(value))).size > 1;
}

function storedKind(report: Report): Kind | null {
  if (differOn(report, ({ setupHash }) => setupHash)) return 'inputs';
  // Every exit agreed up to here, so a later entry can differ only by a write between the two.
  if (report.checkpoint === 'entry' && (report.tick > 1 || report.witnesses.some(({ entry }) => entry))) {
    return 'outside-write';
  }
  if (differOn(report, ({ input }) => input)) return 'inputs';
  return differOn(report, ({ build }) => build.id) ? 'build' : null;
}

export function findingsOf(report: Report): Findings {
  const sides = sidesOf(report);
  const all = differencesOf(sides.map(({ state }) => state));
  const known = new Map<string, boolean>();
  const isFirstHand = ({ table, field }: Difference): boolean => {
    const key = `${table}.${field}`;
    if (!known.has(key)) known.set(key, isWrittenBy(report.checkpoint, table, field));
    return known.get(key)!;
  };
  const differences = [...all.filter(isFirstHand), ...all.filter((difference) => !isFirstHand(difference))];
  return { kind: storedKind(report), sides, differences };
}
