/** One player's commands at the sequencer, waiting for their ticks. */

import { MAX_PRESSES_PER_TICK, PRESS_LIFE_TICKS } from '../limits.ts';
import type { Commands, TimedPress } from '../mesh/packets.ts';
import { NEUTRAL, type Command, type CommandCodec } from '../tick.ts';

const WINDOW = 64;
const REPEAT_TICKS = 8;

interface Taken {
  readonly command: Command;
  readonly expired: number;
  readonly wasLate: boolean;
  /** How many ticks in a row were late just before this one. */
  readonly lateBefore: number;
}

export class Inbox {
  private readonly helds = new Map<number, number>();
  private readonly presses = new Map<number, TimedPress>();
  private held = NEUTRAL.held;
  private heldTick = 0;
  private missedTicks = 0;
  private lateTicks = 0;

  /** `landed` counts this player's presses in the log. Taking only higher numbers is what lands each once. */
  put({ newestTick, helds, firstPress, presses }: Commands, closedTick: number, landed: number): void {
    helds.forEach((held, index) => {
      const tick = newestTick - helds.length + 1 + index;
      if (tick > closedTick && tick <= closedTick + WINDOW) this.helds.set(tick, held);
      // Too late for its own tick, but still the best guess for the next.
      else if (tick <= closedTick && tick > this.heldTick) this.hold(held, tick);
    });
    presses.forEach((press, index) => {
      const number = firstPress + index;
      if (number >= landed && number < landed + WINDOW) this.presses.set(number, press);
    });
  }

  take(tick: number, landed: number, codec: CommandCodec): Taken {
    const held = this.helds.get(tick);
    this.helds.delete(tick);
    if (held !== undefined) this.hold(held, tick);
    else if (++this.missedTicks > REPEAT_TICKS) this.held = NEUTRAL.held;
    const presses: number[] = [];
    let expired = 0;
    for (let number = landed; presses.length < MAX_PRESSES_PER_TICK; number++) {
      const next = this.presses.get(number);
      if (!next || next.tick > tick) break;
      this.presses.delete(number);
      if (tick - next.tick > PRESS_LIFE_TICKS && !codec.neverExpires(next.press)) expired++;
      else presses.push(next.press);
    }
    const lateBefore = this.lateTicks;
    this.lateTicks = held === undefined ? lateBefore + 1 : 0;
    return { command: { held: this.held, presses }, expired, wasLate: held === undefined, lateBefore };
  }

  private hold(held: number, tick: number): void {
    this.held = held;
    this.heldTick = tick;
    this.missedTicks = 0;
  }
}
