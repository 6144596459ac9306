/** The states after the last few ticks, as they really were. Buffers are reused, so a tick costs one copy. */
import type { TickInput } from '../../sim/rift/command.ts';
import type { RiftSim } from '../../sim/rift/sim.ts';

interface Moment {
  readonly tick: number;
  readonly snapshot: Uint8Array;
  /** What the sim was told in that tick. Null for a state that was restored. */
  readonly input: TickInput | null;
}

/** Five seconds: longer than peers take to notice a mismatch and find its tick. */
const RING_TICKS = 150;
export const RING_BYTES = 16_000_000;
/** A growing horde should not need a new buffer at every tick. */
const HEADROOM = 1.25;

export class Ring {
  private moments: Moment[] = [];
  private heldBytes = 0;

  get sizeBytes(): number {
    return this.heldBytes;
  }

  get newest(): Moment {
    return this.moments[this.moments.length - 1];
  }

  at(tick: number): Moment | undefined {
    return this.moments[tick - this.moments[0].tick];
  }

  /** Forgets all but the sim's present state. */
  restart(tick: number, sim: RiftSim): void {
    this.moments = [{ tick, snapshot: sim.snapshot(), input: null }];
    this.heldBytes = this.newest.snapshot.length;
  }

  /** Keeps the state after the next tick. The newest is kept whatever its size. */
  push(sim: RiftSim, input: TickInput | null): void {
    const { tick, snapshot: last } = this.newest;
    const roomBytes = Math.ceil(last.length * HEADROOM);
    let room: ArrayBufferLike | undefined;
    while (this.moments.length >= RING_TICKS || (this.heldBytes + roomBytes > RING_BYTES && this.moments.length > 0)) {
      room = this.moments.shift()!.snapshot.buffer;
      this.heldBytes -= room.byteLength;
    }
    if (!room || room.byteLength < last.length) room = new ArrayBuffer(roomBytes);
    const snapshot = sim.snapshot(new Uint8Array(room));
    this.moments.push({ tick: tick + 1, snapshot, input });
    this.heldBytes += snapshot.buffer.byteLength;
  }
}
