import type { JSX } from 'preact';
import { SEAT_COLOURS } from '../../render/palette.ts';

/** The number and colour that a hero wears in the arena. */
export function SeatBadge({ seat }: { seat: number }): JSX.Element {
  return (
    <span class="seat-badge" style={{ background: SEAT_COLOURS[seat] }}>
      {seat + 1}
    </span>
  );
}
