/** The place and pace of watching a run, recorded or live. It has a sim of its own, so rewinding disturbs nothing. */
import { TICK_MS } from '../../net/limits.ts';
import type { Log } from '../../net/log.ts';
import { isCommand } from '../../net/tick.ts';
import { clamp } from '../../sim/core/scaled.ts';
import { kindOf } from '../../sim/rift/command.ts';
import { isOver } from '../../sim/rift/queries.ts';
import type { RiftSim } from '../../sim/rift/sim.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import type { Keyframes } from '../keyframes.ts';
import { Playback } from '../playback.ts';
import type { Run } from '../run.ts';
import { Timeline } from './timeline.ts';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];
/** While playing, "previous" passes over a marker that has only just gone by, or it could never get beyond it. */
const JUST_GONE_TICKS = 20;
const PRESS_SHOWN_TICKS = 6;

/** The part of the picture that must hear of ticks. */
interface Screen {
  show(view: RiftView): void;
  reset(): void;
}

/** Whatever runs the log first, and leaves these behind it: an indexer, or a live run. */
interface Leader {
  readonly log: Log;
  readonly keyframes: Keyframes;
  readonly timeline: Timeline;
}

export class Viewer {
  readonly timeline: Timeline;
  /** The run that is still going on, for a spectator. */
  readonly liveRun: Run | null;
  screen: Screen | null = null;
  speed = 1;
  isPlaying = true;
  /** Showing the live run's own sim. */
  isLive: boolean;
  private readonly cursor: Playback;
  /** In ticks. The sim shown is at the next whole one, and the picture interpolates the rest. */
  private position = 0;
  private isSeeking = false;

  /** Takes a sim that has not yet run. */
  constructor(sim: RiftSim, { log, keyframes, timeline }: Leader, liveRun: Run | null = null) {
    this.cursor = new Playback(sim, log, keyframes);
    this.timeline = timeline;
    this.liveRun = liveRun;
    this.isLive = liveRun !== null;
  }

  /** Takes a run that is at tick 0. */
  static ofLiveRun(sim: RiftSim, run: Run): Viewer {
    const viewer = new Viewer(sim, { log: run.log, keyframes: run.playback.keyframes, timeline: new Timeline() }, run);
    run.observe({ afterTick: () => viewer.followTick(run), rewound: () => viewer.followRewind(run.tick) });
    return viewer;
  }

  get log(): Log {
    return this.cursor.log;
  }

  get sim(): RiftSim {
    return this.isLive && this.liveRun ? this.liveRun.sim : this.cursor.sim;
  }

  get lengthTicks(): number {
    return this.liveRun?.tick ?? this.log.length;
  }

  /** The tick asked for. The sim shown is at another only while `isBusy`. */
  get tick(): number {
    return this.isLive ? this.lengthTicks : Math.ceil(this.position);
  }

  get isBusy(): boolean {
    return this.sim.tick !== this.tick;
  }

  fraction(nowMs: number): number {
    const { view } = this.sim;
    if (view.run.paused || isOver(view)) return 1;
    if (this.isLive && this.liveRun) return this.liveRun.room.tickFraction(nowMs);
    return 1 - (Math.ceil(this.position) - this.position);
  }

  /** By seat, a bit for each kind of press. While playing it covers the last few ticks, so that a tap can be seen. */
  recentPresses(): number[] {
    const { tick, view } = this.sim;
    const presses = Array.from(view.heroes.pressed);
    for (let earlier = Math.max(1, tick - PRESS_SHOWN_TICKS); this.isPlaying && earlier < tick; earlier++) {
      this.log.at(earlier).seats.forEach((input, seat) => {
        if (isCommand(input)) for (const press of input.presses) presses[seat] |= 1 << kindOf(press);
      });
    }
    return presses;
  }

  seek(tick: number): void {
    this.position = clamp(Math.round(tick), 0, this.lengthTicks);
    this.isSeeking = true;
    this.isLive = false;
  }

  pauseAt(tick: number): void {
    this.isPlaying = false;
    this.seek(tick);
  }

  /** Pauses, and moves by single ticks. */
  stepBy(ticks: number): void {
    this.isPlaying = false;
    // Running the next tick, unlike seeking it, shows its sparks and numbers.
    if (ticks === 1 && !this.isLive) this.position = Math.min(this.tick + 1, this.lengthTicks);
    else this.seek(this.tick + ticks);
  }

  /** To the next marker, or with a negative direction the previous. */
  seekMarker(direction: number): void {
    const { markers } = this.timeline;
    const before = this.tick - (this.isPlaying ? JUST_GONE_TICKS * this.speed : 0);
    if (direction < 0) this.seek(markers.findLast(({ tick }) => tick < before)?.tick ?? 0);
    else this.seek(markers.find(({ tick }) => tick > this.tick)?.tick ?? this.lengthTicks);
  }

  setSpeed(speed: number): void {
    if (this.isLive && speed > 1) return;
    if (this.isLive) this.seek(this.tick);
    this.speed = speed;
  }

  togglePlaying(): void {
    if (this.isLive) this.seek(this.tick);
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && !this.liveRun && this.tick === this.lengthTicks) this.seek(0);
  }

  goLive(): void {
    if (!this.liveRun) return;
    this.isLive = this.isPlaying = true;
    this.speed = 1;
    this.screen?.reset();
  }

  /** Call once a frame. Playback slows down, and never skips, when the machine cannot keep the pace. */
  advance(elapsedMs: number, hasTime: () => boolean = () => true): void {
    if (this.isLive) return;
    if (this.isSeeking) return this.approach(hasTime);
    const { cursor } = this;
    if (this.isPlaying) this.position += (elapsedMs * this.speed) / TICK_MS;
    this.position = Math.min(this.position, this.timeline.ticks);
    while (cursor.tick < this.tick) {
      cursor.step();
      // Nobody wants to sit through the players' pause.
      if (this.isPlaying && cursor.sim.view.run.paused)
        this.position = Math.min(this.position + 1, this.timeline.ticks);
      if (!hasTime()) this.position = Math.min(this.position, cursor.tick);
      // At speed, the effects of every tick would bury the picture.
      if (cursor.tick === this.tick || this.speed <= 2) this.screen?.show(cursor.sim.view);
    }
    if (!this.isPlaying || this.position < this.lengthTicks) return;
    if (this.liveRun) this.goLive();
    else this.isPlaying = false;
  }

  private approach(hasTime: () => boolean): void {
    // Running on past the leader would do its work twice, so until it gets there its keyframes are shown.
    if (this.tick > this.timeline.ticks) this.cursor.restore(this.timeline.ticks);
    else this.isSeeking = !this.cursor.seek(this.tick, hasTime);
    this.screen?.reset();
  }

  private followTick(run: Run): void {
    this.timeline.note(run.view);
    if (!this.isLive) return;
    if (run.isCatchingUp) this.screen?.reset();
    else this.screen?.show(run.view);
  }

  private followRewind(tick: number): void {
    this.timeline.cut(tick);
    if (this.cursor.tick > tick) this.cursor.restore(tick);
    if (!this.isLive) this.seek(this.tick);
  }
}
