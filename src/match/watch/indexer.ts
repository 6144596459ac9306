/** Runs a replay once from end to end, ahead of whatever is shown, for its keyframes, timeline and verdict. */
import { DENSE, Keyframes } from '../keyframes.ts';
import { Playback } from '../playback.ts';
import type { OpenReplay } from '../replay/open.ts';
import { HashCheck } from '../replay/verify.ts';
import { Timeline } from './timeline.ts';

export class Indexer {
  readonly playback: Playback;
  readonly timeline = new Timeline();
  readonly check: HashCheck;

  constructor(replay: OpenReplay) {
    this.playback = new Playback(replay.startSim(), replay.log, new Keyframes(DENSE));
    this.check = new HashCheck(replay.hashes);
  }

  get isDone(): boolean {
    return this.playback.tick === this.playback.log.length;
  }

  advance(hasTime: () => boolean = () => true): void {
    const { playback } = this;
    while (!this.isDone) {
      playback.step();
      this.check.note(playback.sim);
      this.timeline.note(playback.sim.view);
      if (!hasTime()) return;
    }
  }
}
