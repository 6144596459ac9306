/** A setup and the ticks closed after it. Ticks count from 1; tick 0 is the setup. */

import { sha256 } from '@noble/hashes/sha2.js';
import { isCommand, type LogEvent, type Tick } from './tick.ts';

const BEFORE_THE_FIRST: Tick = { seats: [], paused: false, events: [] };

function fold(chain: number, word: number): number {
  const mixed = Math.imul(chain ^ word, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** The same text whichever order an event's keys were written in. */
export function eventText(event: LogEvent): string {
  return JSON.stringify(event, Object.keys(event).sort());
}

export class Log {
  readonly setup: Uint8Array;
  private readonly ticks: Tick[] = [BEFORE_THE_FIRST];
  private readonly chains: number[];
  private readonly eventCharsAt: number[] = [0];
  private readonly listeners = new Set<(tick: number) => void>();

  constructor(setup: Uint8Array) {
    this.setup = setup;
    this.chains = [new DataView(sha256(setup).buffer).getUint32(0)];
  }

  /** The last closed tick. */
  get length(): number {
    return this.ticks.length - 1;
  }

  /** How much event text the log holds, which is the only part of it that a tick count does not bound. */
  get eventChars(): number {
    return this.eventCharsAt[this.length];
  }

  /** For 0 to `length`. Tick 0 has no seats. */
  at(tick: number): Tick {
    return this.ticks[tick];
  }

  /** A 32-bit hash of the setup and every tick up to this one. It detects accidents, not forgery. */
  chainAt(tick: number): number {
    return this.chains[tick];
  }

  append(tick: Tick): void {
    let chain = fold(this.chains[this.length], tick.seats.length * 2 + Number(tick.paused));
    for (const input of tick.seats) {
      if (isCommand(input)) chain = input.presses.reduce(fold, fold(chain, input.held + (input.presses.length << 16)));
      else chain = fold(chain, input === 'bot' ? -1 : -2);
    }
    const text = tick.events.map(eventText).join('');
    for (let index = 0; index < text.length; index++) chain = fold(chain, text.charCodeAt(index));
    this.eventCharsAt.push(this.eventChars + text.length);
    this.chains.push(chain);
    this.ticks.push(tick);
  }

  /** Keeps ticks up to and including `tick`. Listeners hear of it before anything new is appended. */
  truncate(tick: number): void {
    if (tick >= this.length) return;
    this.ticks.length = this.chains.length = this.eventCharsAt.length = tick + 1;
    for (const listener of this.listeners) listener(tick);
  }

  /** Returns the call that stops listening. */
  onTruncate(listener: (tick: number) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
