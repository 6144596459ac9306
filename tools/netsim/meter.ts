/** What one player would feel of the network, measured from outside the protocol. */

import { TICK_MS } from '../../src/net/limits.ts';
import type { Log } from '../../src/net/log.ts';
import { isCommand } from '../../src/net/tick.ts';
import { MAX_PREVIEW_TICKS } from '../../src/sim/rift/preview.ts';

/** Playback bends its clock by less than this, so a longer gap between ticks means that one was waited for. */
const STALL_MS = TICK_MS * 1.15;

export class Meter {
  ticks = 0;
  stalledTicks = 0;
  longestGapMs = 0;
  effects = 0;
  effectMs = 0;
  commands = 0;
  /** For how long, in all, commands were too far ahead for the preview to show. */
  unseenMs = 0;
  readonly presses: number[] = [];
  private readonly sampledMs = new Map<number, number>();
  private lastTick = 0;
  private lastMs: number | null = null;

  sampled(tick: number, ticksAhead: number, nowMs: number): void {
    this.sampledMs.set(tick, nowMs);
    this.commands++;
    this.unseenMs += Math.max(0, ticksAhead - MAX_PREVIEW_TICKS) * TICK_MS;
  }

  ran(tick: number, nowMs: number): void {
    // A run's second tick waits for everyone to load, and a re-run shows nothing new.
    if (tick < 2 || (tick <= this.lastTick && nowMs === this.lastMs)) return;
    const gapMs = nowMs - (this.lastMs ?? nowMs);
    this.lastTick = tick;
    this.lastMs = nowMs;
    this.ticks++;
    if (gapMs > STALL_MS) this.stalledTicks += Math.max(1, Math.round(gapMs / TICK_MS) - 1);
    this.longestGapMs = Math.max(this.longestGapMs, gapMs);
    const sampledMs = this.sampledMs.get(tick);
    if (sampledMs === undefined) return;
    this.sampledMs.delete(tick);
    this.effects++;
    this.effectMs += nowMs - sampledMs;
  }

  /** The presses in the log should be exactly those made, in order. */
  auditPresses(log: Log, seat: number): { lost: number; doubled: number } {
    let next = 0;
    let matched = 0;
    let doubled = 0;
    for (let tick = 1; tick <= log.length; tick++) {
      const input = log.at(tick).seats[seat];
      for (const press of isCommand(input) ? input.presses : []) {
        const index = this.presses.indexOf(press, next);
        if (index < 0) doubled++;
        else [next, matched] = [index + 1, matched + 1];
      }
    }
    return { lost: this.presses.length - matched, doubled };
  }
}
