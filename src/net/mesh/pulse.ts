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
    const heard = nowMs - this.heardMs < DEAF_AFTER_MS ? this.last : null;
    const echoMs = heard && Math.round(heard.stampMs + nowMs - this.lastMs) & 0xffff;
    return { number: this.sent++ % NUMBERS, stampMs: Math.round(nowMs) & 0xffff, echoMs };
  }

  /** False for a beat that is repeated or overtaken. */
  accept(beat: Beat, nowMs: number): boolean {
    const step = this.last ? (beat.number - this.last.number + NUMBERS) % NUMBERS : 1;
    if (step === 0 || step > NUMBERS / 2) return false;
    if (!this.last) this.announce(nowMs);
    this.lossShare = (1 - (1 - this.lossShare) * 0.98 ** (step - 1)) * 0.98;
    this.last = beat;
    this.lastMs = nowMs;
    this.isHeard = beat.echoMs !== null;
    if (beat.echoMs !== null) this.measure(Math.max(0, ((Math.round(nowMs) - beat.echoMs) << 16) >> 16));
    return true;
  }

  /** The mean of the middle half, so that a page's hiccup does not pass for a slow link. */
  private measure(rttMs: number): void {
    if (this.rtts.push(rttMs) > RTT_SAMPLES) this.rtts.shift();
    const trim = this.rtts.length >> 2;
    const middle = this.rtts.toSorted((a, b) => a - b).slice(trim, this.rtts.length - trim);
    this.rttMs = middle.reduce((sum, each) => sum + each) / middle.length;
  }
}
