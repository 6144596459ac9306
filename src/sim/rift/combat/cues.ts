import type { Cue } from '../../rules/vocabulary.ts';
import type { Rift } from '../rift.ts';

/** Queues a cue for a hero's triggers. Only the first of a kind in a tick counts, so chain reactions always end. */
export function raiseCue({ scratch }: Rift, cue: Cue, seat: number, victim = -1): void {
  if (scratch.cuedSeats[cue] & (1 << seat)) return;
  scratch.cuedSeats[cue] |= 1 << seat;
  scratch.cues.push({ cue, seat, victim });
}
