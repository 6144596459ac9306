/** The local player's commands, from being sampled to being seen in the log. */

import { MAX_PRESSES_PER_TICK, PRESS_LIFE_TICKS } from '../limits.ts';
import type { Log } from '../log.ts';
import { MAX_HELDS, MAX_PRESSES, type Commands, type TimedPress } from '../mesh/packets.ts';
import type { Member } from '../roster.ts';
import { isCommand, NEUTRAL, type Command } from '../tick.ts';

/** Sampling stops this far past the log, as when the sequencer has gone quiet. */
export const MAX_LEAD_TICKS = 45;
const KEPT_PRESSES = 256;
const MAX_BURST_TICKS = 4;

export class Controls {
  newestTick = 0;
  private readonly sample: () => Command;
  /** For the ticks up to `newestTick`. */
  private helds: number[] = [];
  /** A press keeps its number for good, and is kept after it lands, since a rewind can take it out of the log again. */
  private presses: TimedPress[] = [];
  private firstPress = 0;

  constructor(sample: () => Command) {
    this.sample = sample;
  }

  /**
   * A new epoch's clock starts from the end of its log, so ticks sampled beyond that will come round again.
   * Presses made around a takeover are moved up, or the time spent finding the successor would expire them.
   */
  restart(log: Log, epochTick: number): void {
    this.helds = [];
    this.newestTick = 0;
    const movedFromTick = log.length - epochTick < MAX_LEAD_TICKS ? epochTick - PRESS_LIFE_TICKS : log.length;
    this.presses = this.presses.map(({ press, tick }) => ({
      press,
      tick: tick < movedFromTick ? tick : log.length + 1,
    }));
  }

  forgetPresses(): void {
    this.presses = [];
  }

  /** Whether anything new was sampled. */
  sampleThrough(tick: number, member: Member): boolean {
    if (tick <= this.newestTick) return false;
    if (member.presses < this.firstPress || member.presses > this.firstPress + this.presses.length) {
      this.presses = [];
      this.firstPress = member.presses;
    } else if (member.presses - this.firstPress > KEPT_PRESSES) {
      this.presses.shift();
      this.firstPress++;
    }
    if (tick - this.newestTick > MAX_BURST_TICKS) {
      this.helds = [];
      this.newestTick = tick - 1;
    }
    while (this.newestTick < tick) {
      const { held, presses } = this.sample();
      this.newestTick++;
      if (this.helds.push(held) > MAX_LEAD_TICKS) this.helds.shift();
      for (const press of presses) this.presses.push({ press, tick: this.newestTick });
    }
    return true;
  }

  /** By the time that a packet arrives, all but its last few commands are for ticks already closed. */
  unconfirmed(member: Member, heldCount: number): Commands {
    return {
      newestTick: this.newestTick,
      helds: this.helds.slice(-Math.min(MAX_HELDS, heldCount)),
      firstPress: member.presses,
      presses: this.waiting(member).slice(0, MAX_PRESSES),
    };
  }

  after(tick: number, log: Log, member: Member): Command[] {
    const commands: Command[] = [];
    const waiting = this.waiting(member);
    const lastTick = Math.min(tick + 2 * MAX_LEAD_TICKS, Math.max(log.length, this.newestTick));
    for (let next = tick + 1; next <= lastTick; next++) {
      if (next <= log.length) {
        const input = log.at(next).seats[member.seat];
        commands.push(isCommand(input) ? input : NEUTRAL);
        continue;
      }
      const due = Math.min(MAX_PRESSES_PER_TICK, waiting.filter((each) => each.tick <= next).length);
      const held = this.helds.at(next - this.newestTick - 1) ?? commands.at(-1)?.held ?? NEUTRAL.held;
      commands.push({ held, presses: waiting.splice(0, due).map(({ press }) => press) });
    }
    return commands;
  }

  private waiting(member: Member): TimedPress[] {
    return member.presses < this.firstPress ? [] : this.presses.slice(member.presses - this.firstPress);
  }
}
