import { addCapped } from '../../core/scaled.ts';
import { addRow } from '../../core/tables.ts';
import { NO_SEAT, Pickup } from '../codes.ts';
import type { Rift } from '../rift.ts';

/** When the floor is full, a mote's experience goes straight to the party, and anything else is not dropped. */
export function dropPickup({ pickups, run }: Rift, kind: number, x: number, y: number, value: number): void {
  const row = addRow(pickups);
  if (row < 0) {
    if (kind === Pickup.Mote) run.experience = addCapped(run.experience, value);
    return;
  }
  pickups.kind[row] = kind;
  pickups.x[row] = x;
  pickups.y[row] = y;
  pickups.value[row] = value;
  pickups.seat[row] = NO_SEAT;
}
