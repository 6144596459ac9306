/** Picks, from the traced writes of a tick, the one where the two sides parted. */
import { isWrittenBy } from '../../src/match/desync/findings.ts';
import type { Report } from '../../src/match/desync/report.ts';
import type { Difference } from '../../src/match/desync/state.ts';
import { CHECKPOINT_LABELS } from '../../src/sim/rift/sim.ts';
import { isRowMove } from './call-site.ts';
import type { Laboratory, Trial } from './laboratory.ts';
import type { Write } from './tracer.ts';

const cellOf = ({ table, id, field }: Write | Difference): string => `${table} ${id} ${field}`;
const effectOf = (write: Write): string => `${write.phase} ${cellOf(write)} ${write.to}`;

export function isUndeclared({ phase, table, field }: Write): boolean {
  return !isWrittenBy(phase, table, field);
}

/** A probe lies inside the phase whose checkpoint comes next. */
function phaseOf({ witnesses, tick, checkpoint }: Report): string {
  const lists = witnesses.map(({ history }) => history.at(tick).map(({ label }) => label));
  const labels = lists.find((list) => list.includes(checkpoint)) ?? [];
  return labels.slice(labels.indexOf(checkpoint)).find((label) => CHECKPOINT_LABELS.includes(label)) ?? checkpoint;
}

/** Exact: the earliest write that only one of two runs made. */
export function firstUnsharedWrite(laboratory: Laboratory, a: Trial, b: Trial): Write | undefined {
  const [ours, theirs] = [a, b].map(({ writes }) => {
    return writes.filter(({ table, field, id }) => laboratory.isDiffering(table, field, id));
  });
  const parting = ours.findIndex(
    (write, index) => index >= theirs.length || effectOf(write) !== effectOf(theirs[index]),
  );
  if (parting < 0) return theirs[ours.length];
  // If the other run makes this same write later on, then it is the one with something extra here.
  const isOnlyDelayed = theirs.slice(parting).some((write) => effectOf(write) === effectOf(ours[parting]));
  return isOnlyDelayed ? theirs[parting] : ours[parting];
}

/**
 * With only one side to run, this is a judgement. A write that its phase does not declare comes first. Otherwise
 * each differing value is put down to the write that took it from the other side's result, or else to its last in
 * the phase, and the earliest of those wins. A stream's position follows from other choices, so it comes last.
 */
export function likeliestWrite(report: Report, differences: readonly Difference[], trial: Trial): Write | undefined {
  const phase = phaseOf(report);
  const valuesOf = new Map(differences.map((difference) => [cellOf(difference), difference.values]));
  const writes = trial.writes.filter((write) => write.table !== 'rng' || valuesOf.has(cellOf(write)));
  const isInTime = (write: Write): boolean =>
    CHECKPOINT_LABELS.indexOf(write.phase) <= CHECKPOINT_LABELS.indexOf(phase);
  const undeclared = writes.find((write) => isInTime(write) && isUndeclared(write));
  if (undeclared) return undeclared;

  const departs = (write: Write): boolean =>
    write.from !== write.to && valuesOf.get(cellOf(write))?.includes(write.from) === true;
  const blamed = new Map<string, Write>();
  for (const write of writes.filter((each) => each.phase === phase)) {
    const earlier = blamed.get(cellOf(write));
    if (!earlier || !departs(earlier) || departs(write)) blamed.set(cellOf(write), write);
  }
  const suspects = writes.filter((write) => blamed.get(cellOf(write)) === write);
  return suspects.find(({ table, stack }) => table !== 'rng' && !isRowMove(stack)) ?? suspects[0];
}
