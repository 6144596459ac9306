/**
 * A follower's two clocks, both read off the times at which ticks arrive. Playback runs just late enough that the next
 * tick is nearly always here. Commands are sampled just early enough that they nearly always reach the sequencer.
 * An offset is a tick's local time less `tick * TICK_MS`.
 */

import { TICK_MS } from '../limits.ts';

const SAMPLES = 300;
const COVERED_SHARE = 0.99;
const SAFETY_MS = 10;
const MAX_SPREAD_MS = 200;
/** Assumed until the link has shown better. */
const FIRST_SPREAD_MS = 55;
/** Beyond this a delay is no longer jitter, if it lasts. */
const STEP_MS = 100;
const STEP_PACKETS = 6;
const JUMP_MS = 250;
const LATE_BUMP_MS = 6;

/** Bends a clock by a few percent, which nobody sees, unless it is so far out that it has to jump. */
function slew(offsetMs: number | null, targetMs: number, earlierMs: number, laterMs: number): number {
  if (offsetMs === null || Math.abs(targetMs - offsetMs) > JUMP_MS) return targetMs;
  return Math.max(offsetMs - earlierMs, Math.min(offsetMs + laterMs, targetMs));
}

export class Pacing {
  playOffsetMs: number | null = null;
  commandOffsetMs: number | null = null;
  /** The offset of an ordinary arrival. It follows a drifting clock. */
  private baseMs: number | null = null;
  private readonly delaysMs: number[] = [];
  private observed = 0;
  private spreadMs = FIRST_SPREAD_MS;
  private latePackets = 0;
  /** More lead, for a link that is worse on the way up than on the way down. */
  private extraLeadMs = 0;
  private bumpedTick = 0;

  /** How many of the newest commands could still be in time when a packet arrives. */
  get usefulCommands(): number {
    return 2 + Math.floor((1.4 * this.spreadMs + this.extraLeadMs) / TICK_MS);
  }

  /** For a new sequencer's clock. What was learned of the link's jitter is kept as a first guess. */
  reset(): void {
    this.baseMs = this.playOffsetMs = this.commandOffsetMs = null;
    this.bumpedTick = 0;
  }

  /** A packet brought `added` new ticks, ending at `tick`. */
  observe(tick: number, added: number, wasLate: boolean, rttMs: number, nowMs: number): void {
    const baseMs = this.track(nowMs - tick * TICK_MS);
    // Ticks that came with a later one were lost on their own. A longer gap is an outage, which no buffer should cover.
    for (let back = 0; back < Math.min(added, 5); back++) {
      if (this.delaysMs.push(nowMs - (tick - back) * TICK_MS - baseMs) > SAMPLES) this.delaysMs.shift();
    }
    if (++this.observed % 10 === 0) {
      const sorted = Float64Array.from(this.delaysMs).sort();
      const guessMs = sorted.length < SAMPLES / 2 ? FIRST_SPREAD_MS : 0;
      this.spreadMs = Math.min(MAX_SPREAD_MS, Math.max(guessMs, sorted[Math.floor(sorted.length * COVERED_SHARE)]));
    }
    this.extraLeadMs = Math.max(0, this.extraLeadMs * 0.999 - 0.04);
    if (wasLate && tick > this.bumpedTick + 8) {
      this.bumpedTick = tick;
      this.extraLeadMs = Math.min(MAX_SPREAD_MS, this.extraLeadMs + LATE_BUMP_MS);
    }
    const marginMs = this.spreadMs + SAFETY_MS;
    this.playOffsetMs = slew(this.playOffsetMs, baseMs + marginMs, 1, 3);
    this.commandOffsetMs = slew(this.commandOffsetMs, baseMs - rttMs - marginMs - this.extraLeadMs, 4, 1);
  }

  private track(offsetMs: number): number {
    const errorMs = offsetMs - (this.baseMs ?? offsetMs);
    this.latePackets = errorMs > STEP_MS ? this.latePackets + 1 : 0;
    if (this.baseMs === null || errorMs < -STEP_MS || this.latePackets >= STEP_PACKETS) {
      this.delaysMs.length -= Math.min(this.delaysMs.length, this.latePackets);
      this.latePackets = 0;
      return (this.baseMs = offsetMs);
    }
    return (this.baseMs += Math.max(-60, Math.min(30, errorMs)) * 0.04);
  }
}
