/** A replay is run once from end to end, ahead of whatever is shown, for its keyframes, timeline and verdict. */
import type { Log } from '../../net/log.ts';
import type { RunOutcome } from '../../sim/rift/outcome.ts';
import { inputOf } from '../input.ts';
import { DENSE, Keyframes, type Keyframe } from '../keyframes.ts';
import type { OpenReplay } from '../replay/open.ts';
import { HashCheck, type Mismatch } from '../replay/verify.ts';
import { Timeline, type Stretch } from './timeline.ts';

/** What was found in the ticks up to a keyframe. It is plain data, so that a worker can send it. */
export interface Finding {
  readonly keyframe: Keyframe;
  readonly stretch: Stretch;
  readonly mismatch: Mismatch | null;
  /** Only in the last. */
  readonly result: RunOutcome['result'] | null;
}

export function* indexReplay({ startSim, log, hashes, outcomeOf }: OpenReplay): Generator<Finding> {
  const sim = startSim();
  const check = new HashCheck(hashes);
  const timeline = new Timeline();
  for (let tick = 0; ;) {
    const isLast = tick === log.length;
    if (isLast || tick % DENSE.spacingTicks === 0) {
      yield {
        keyframe: { tick, snapshot: sim.snapshot() },
        stretch: timeline.takeStretch(),
        mismatch: check.mismatch,
        result: isLast ? outcomeOf(sim.view).result : null,
      };
    }
    if (isLast) return;
    sim.step(inputOf(log.at(++tick)));
    check.note(sim);
    timeline.note(sim.view);
  }
}

/** The findings so far, gathered on the viewer's side. */
export class ReplayIndex {
  readonly log: Log;
  readonly keyframes = new Keyframes(DENSE);
  readonly timeline = new Timeline();
  mismatch: Mismatch | null = null;

  constructor(log: Log) {
    this.log = log;
  }

  add({ keyframe, stretch, mismatch }: Finding): void {
    this.keyframes.add(keyframe);
    this.timeline.addStretch(stretch);
    this.mismatch = mismatch;
  }
}
