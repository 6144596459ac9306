/** A room lives through rounds: a lobby, a run, a lobby again. Each is one log, so a lobby survives what a run does. */

import { Log } from './log.ts';
import { Roster } from './roster.ts';
import type { Tick } from './tick.ts';

interface RoundHeader {
  /** Random, so that rounds begun on two sides of a split are never taken for each other. */
  readonly id: string;
  readonly number: number;
  readonly isRun: boolean;
}

/** The ticks of one epoch end at `lastTick`. */
interface Span {
  readonly term: string;
  readonly lastTick: number;
}

export const MAX_SPANS = 64;

export class Round {
  readonly header: RoundHeader;
  readonly log: Log;
  roster: Roster;
  /** Every length that the log has been cut back to, in order. */
  readonly cuts: number[] = [];

  constructor(header: RoundHeader, setup: Uint8Array) {
    this.header = header;
    this.log = new Log(setup);
    this.roster = Roster.of(this.log);
  }

  /** Whether ticks close on the clock. Otherwise one closes only to carry events. */
  get isLive(): boolean {
    return this.header.isRun && !this.roster.ended;
  }

  append(tick: Tick): void {
    this.log.append(tick);
    this.roster.apply(tick, this.log.length);
  }

  truncate(tick: number): void {
    if (tick >= this.log.length) return;
    this.log.truncate(tick);
    this.roster = Roster.of(this.log);
    this.cuts.push(tick);
  }

  /** The latest epochs, oldest first. */
  spans(): Span[] {
    return this.roster.epochs.slice(-MAX_SPANS).map(({ term }, index, epochs) => ({
      term,
      lastTick: index + 1 < epochs.length ? epochs[index + 1].firstTick - 1 : this.log.length,
    }));
  }

  /** The last tick shared with another copy of this round. An epoch has one writer, so its ticks never differ. */
  forkWith(theirs: readonly Span[]): number {
    for (const mine of this.spans().reverse()) {
      const shared = theirs.find(({ term }) => term === mine.term);
      if (shared) return Math.min(mine.lastTick, shared.lastTick);
    }
    return 0;
  }
}
