/** Evenly spaced snapshots of one run. When they outgrow their budget the spacing doubles, so any length of run fits. */
import type { RiftSim } from '../sim/rift/sim.ts';

export interface Keyframe {
  readonly tick: number;
  readonly snapshot: Uint8Array;
}

export interface KeyframePlan {
  readonly spacingTicks: number;
  readonly budgetBytes: number;
}

/** For a run that seldom goes back, and then by little. */
export const SPARSE: KeyframePlan = { spacingTicks: 150, budgetBytes: 16_000_000 };
/** For scrubbing. */
export const DENSE: KeyframePlan = { spacingTicks: 30, budgetBytes: 48_000_000 };

export class Keyframes {
  /** Frame `n` is of tick `n * spacingTicks`. The first is never dropped. */
  private frames: Keyframe[] = [];
  private spacingTicks: number;
  private readonly budgetBytes: number;
  private heldBytes = 0;

  constructor({ spacingTicks, budgetBytes }: KeyframePlan = SPARSE) {
    this.spacingTicks = spacingTicks;
    this.budgetBytes = budgetBytes;
  }

  get sizeBytes(): number {
    return this.heldBytes;
  }

  /** Keeps the sim's state if it is the next one due. */
  offer(sim: RiftSim): void {
    if (this.isDue(sim.tick)) this.add({ tick: sim.tick, snapshot: sim.snapshot() });
  }

  /** The same, for a snapshot taken elsewhere. */
  add(frame: Keyframe): void {
    if (!this.isDue(frame.tick)) return;
    this.frames.push(frame);
    this.heldBytes += frame.snapshot.length;
    while (this.heldBytes > this.budgetBytes && this.frames.length > 1) {
      this.spacingTicks *= 2;
      this.keep(({ tick }) => tick % this.spacingTicks === 0);
    }
  }

  atOrBefore(tick: number): Keyframe {
    return this.frames[Math.min(this.frames.length - 1, Math.floor(tick / this.spacingTicks))];
  }

  dropAfter(last: number): void {
    this.keep(({ tick }) => tick <= last);
  }

  private isDue(tick: number): boolean {
    return tick === this.frames.length * this.spacingTicks;
  }

  private keep(isWanted: (frame: Keyframe) => boolean): void {
    this.frames = this.frames.filter(isWanted);
    this.heldBytes = this.frames.reduce((sum, { snapshot }) => sum + snapshot.length, 0);
  }
}
