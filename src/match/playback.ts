/** A sim and the log that it runs. Playing, joining, healing, watching and verifying are all this. */
import type { Log } from '../net/log.ts';
import type { TickInput } from '../sim/rift/command.ts';
import type { CheckpointObserver, RiftSim } from '../sim/rift/sim.ts';
import { inputOf } from './input.ts';
import { Keyframes } from './keyframes.ts';

export class Playback {
  readonly sim: RiftSim;
  readonly log: Log;
  readonly keyframes: Keyframes;
  /** The last tick run. It is counted here, so that a stray write to the state cannot choose what runs next. */
  tick = 0;
  /** What the sim was told in the latest step. */
  input: TickInput | null = null;

  /** Takes a sim that has not yet run. Playbacks of one log may share their keyframes. */
  constructor(sim: RiftSim, log: Log, keyframes = new Keyframes()) {
    this.sim = sim;
    this.log = log;
    this.keyframes = keyframes;
    keyframes.offer(sim);
  }

  /** Runs the next tick, which the log must hold. */
  step(observe?: CheckpointObserver): void {
    this.input = inputOf(this.log.at(this.tick + 1));
    this.sim.step(this.input, observe);
    this.tick++;
    this.keyframes.offer(this.sim);
  }

  /** Restores the last keyframe at or before a tick, whatever the state is now. */
  restore(tick: number): void {
    const keyframe = this.keyframes.atOrBefore(tick);
    const restored = this.sim.restore(keyframe.snapshot);
    if (!restored.ok) throw new Error(`seed ${this.sim.view.setup.seed}, tick ${keyframe.tick}: ${restored.error}`);
    this.tick = keyframe.tick;
  }

  /** Goes to a tick of the log by the shortest way. Returns false when time ran out first; call it again to go on. */
  seek(tick: number, hasTime?: () => boolean): boolean {
    if (tick < this.tick || this.keyframes.atOrBefore(tick).tick > this.tick) this.restore(tick);
    while (this.tick < tick) {
      this.step();
      if (hasTime?.() === false) break;
    }
    return this.tick === tick;
  }
}
