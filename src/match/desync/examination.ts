/** A peer examines itself: it runs a tick again from the last agreed keyframe, on a second sim, while play goes on. */
import type { RiftSim } from '../../sim/rift/sim.ts';
import { Playback } from '../playback.ts';
import type { Run } from '../run.ts';
import type { Evidence } from './evidence.ts';
import { firstDifferentLabel, listCheckpoints, type Checkpoint, type History } from './history.ts';
import { captureState, type State } from './state.ts';
import type { Testimony } from './witness.ts';

export class Examination {
  private readonly tick: number;
  private readonly playback: Playback;
  private readonly recorded: readonly Checkpoint[];
  private readonly live: Omit<Testimony, 'isHealed' | 'isLive'>;

  /** Takes the live states at once, since the ring moves on. */
  constructor(run: Run, { ring, fault }: Evidence, record: History, tick: number, sim: RiftSim) {
    const stateOf = (snapshot?: Uint8Array): State | null =>
      snapshot && sim.restore(snapshot).ok ? captureState(sim.fields) : null;
    const own = fault?.tick === tick ? fault : undefined;
    this.tick = tick;
    this.recorded = record.at(tick);
    this.playback = new Playback(sim, run.log, run.playback.keyframes);
    this.live = {
      input: ring.at(tick)?.input ?? null,
      before: stateOf(own?.before ?? ring.at(tick - 1)?.snapshot),
      entry: stateOf(own?.entry),
      after: stateOf(ring.at(tick)?.snapshot),
    };
    this.playback.restore(tick - 1);
  }

  /** Null while the re-run needs more time. `isHealed` says that it differed; the healing is the caller's to do. */
  advance(hasTime: () => boolean): Testimony | null {
    const { playback, live, tick } = this;
    if (!playback.seek(tick - 1, hasTime)) return null;
    const before = live.before ?? captureState(playback.sim.fields);
    playback.step();
    const isHealed = firstDifferentLabel(this.recorded, listCheckpoints(playback.sim.checkpoints)) !== null;
    // A re-run that differs says nothing of what the live state was.
    const after = live.after ?? (isHealed ? null : captureState(playback.sim.fields));
    return { ...live, before, after, isHealed, isLive: live.before !== null };
  }
}
