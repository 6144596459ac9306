/** One link's heartbeat, and what it measures: round trip, loss, and whether the far side hears this one. */

import type { Beat } from './packets.ts';

const HURRIED_MS = 100;
const HURRY_FOR_MS = 800;
const DEAF_AFTER_MS = 2500;
const RTT_SAMPLES = 16;
const NUMBERS = 1 << 12;

export class Pulse {
  rttMs = 0;
  lossShare = 0;
  /** When anything last came in on the link. */
  heardMs: number;
  /** The far side's last beat showed that it hears this side. */
  isHeard = false;
  private readonly rtts: number[] = [];
  private sent = 0;
  private sentMs = -Infinity;
  private hurryUntilMs = 0;
  private last: Beat | null = null;
  private lastMs = 0;
  /** Stamps count time asleep too. A frozen page can then only lengthen a sample, never shorten it. */
  sleptMs = 0;

  constructor(nowMs: number) {
    this.heardMs = nowMs;
  }

  /** News goes at once and is repeated quickly for a while, since any one beat may be lost. */
  announce(nowMs: number): void {
    this.sentMs = -Infinity;
    this.hurryUntilMs = nowMs + HURRY_FOR_MS;
  }

  nextMs(calmMs: number): number {
    return this.sentMs + (this.sentMs < this.hurryUntilMs ? HURRIED_MS : calmMs);
  }

  stamp(nowMs: number): Pick<Beat, 'number' | 'stampMs' | 'echoMs'> {
    this.sentMs = nowMs;
    const clockMs = nowMs + this.sleptMs;
    const heard = nowMs - this.heardMs < DEAF_AFTER_MS ? this.last : null;
    const echoMs = heard && Math.round(heard.stampMs + clockMs - this.lastMs) & 0xffff;
    return { number: this.sent++ % NUMBERS, stampMs: Math.round(clockMs) & 0xffff, echoMs };
  }

  /** False for a beat that is repeated or overtaken. */
  accept(beat: Beat, nowMs: number): boolean {
    const step = this.last ? (beat.number - this.last.number + NUMBERS) % NUMBERS : 1;
    if (step === 0 || step > NUMBERS / 2) return false;
    if (!this.last) this.announce(nowMs);
    this.lossShare = (1 - (1 - this.lossShare) * 0.98 ** (step - 1)) * 0.98;
    this.last = beat;
    this.lastMs = nowMs + this.sleptMs;
    this.isHeard = beat.echoMs !== null;
    // Rounding can take the shortest trips a little below zero.
    if (beat.echoMs !== null) this.measure(Math.max(0, ((Math.round(this.lastMs) - beat.echoMs + 2) & 0xffff) - 2));
    return true;
  }

  /** The mean of the samples near the shortest, so that a page's hiccups do not pass for a slow link. */
  private measure(rttMs: number): void {
    if (this.rtts.push(rttMs) > RTT_SAMPLES) this.rtts.shift();
    const limitMs = 1.5 * Math.min(...this.rtts) + 100;
    const usual = this.rtts.filter((each) => each <= limitMs);
    this.rttMs = usual.reduce((sum, each) => sum + each) / usual.length;
  }
}
