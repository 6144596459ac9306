/** What follows from the witnesses' evidence. Every peer that heard the same witnesses reaches the same verdict. */
import { firstDivergence, type Divergence } from './history.ts';
import type { Report } from './report.ts';
import type { Deposition, Witness } from './witness.ts';

/** The first checkpoint at which any two witnesses differ. */
export function earliestDivergence(witnesses: readonly Deposition[]): Divergence | null {
  const found = witnesses.flatMap((ours, index) =>
    witnesses.slice(index + 1).flatMap(({ history, build }) => {
      return firstDivergence(ours.history, history, ours.build.id === build.id) ?? [];
    }),
  );
  const placeOf = ({ tick, checkpoint }: Divergence): number =>
    Math.max(...witnesses.map(({ history }) => history.at(tick).findIndex(({ label }) => label === checkpoint)));
  return found.sort((a, b) => a.tick - b.tick || placeOf(a) - placeOf(b))[0] ?? null;
}

/** Witnesses with the same hashes in a tick, the largest camp first. */
export function campsAt<Member extends Deposition>(witnesses: readonly Member[], tick: number): Member[][] {
  const camps = new Map<string, Member[]>();
  for (const witness of witnesses) {
    const key = String(witness.history.at(tick).map(({ label, hash }) => `${label} ${hash}`));
    camps.set(key, [...(camps.get(key) ?? []), witness]);
  }
  return [...camps.values()].sort((a, b) => b.length - a.length);
}

interface Verdict extends Pick<Report, 'peer' | 'outcome'> {
  /** The seats that cannot play on. */
  readonly outvoted: readonly number[];
}

/** Takes the witnesses in order of seat. */
export function decide(witnesses: readonly Witness[], tick: number, sequencerSeat: number | null): Verdict {
  const healed = witnesses.filter(({ isHealed }) => isHealed);
  if (healed.length > 0) return { outcome: 'healed', peer: healed.length === 1 ? healed[0].seat : null, outvoted: [] };
  const camps = campsAt(witnesses, tick);
  const largest = camps.filter(({ length }) => length === camps[0].length);
  const winners = largest.find((camp) => camp.some(({ seat }) => seat === sequencerSeat)) ?? largest[0];
  const outvoted = witnesses.flatMap((witness) => (winners.includes(witness) ? [] : (witness.seat ?? [])));
  return { outcome: 'benched', peer: largest.length === 1 && outvoted.length === 1 ? outvoted[0] : null, outvoted };
}
