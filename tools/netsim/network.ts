/** Datagrams between numbered machines, with delay, jitter, loss, duplicates and cuts. It knows no protocol. */

import type { Clock } from './clock.ts';
import type { Dice } from './dice.ts';

export interface Conditions {
  readonly rttMs: number;
  /** Each packet's delay varies by up to this much either way, which also reorders them. */
  readonly jitterMs: number;
  /** Applies each way. */
  readonly lossShare: number;
  /** The mean number of packets lost in a row. Without it, losses are independent. */
  readonly burstPackets?: number;
  readonly duplicateShare?: number;
}

export class Network {
  readonly clock: Clock;
  conditions: Conditions;
  /** In place of `conditions`, for all that one machine sends and receives. */
  readonly overrides = new Map<number, Conditions>();
  private readonly dice: Dice;
  private readonly cuts = new Set<(from: number, to: number) => boolean>();
  private readonly inBurst = new Set<number>();
  private readonly payloads: number[] = [];

  constructor(clock: Clock, dice: Dice, conditions: Conditions) {
    this.clock = clock;
    this.dice = dice;
    this.conditions = conditions;
  }

  /** Payload that a machine has sent, plus payload sent to it, lost or not. */
  bytesOf(machine: number): number {
    return this.payloads[machine] ?? 0;
  }

  /** Drops every packet for which `isCut` holds. Returns the call that mends it. */
  cut(isCut: (from: number, to: number) => boolean): () => void {
    this.cuts.add(isCut);
    return () => this.cuts.delete(isCut);
  }

  isOpen(from: number, to: number): boolean {
    for (const isCut of this.cuts) if (isCut(from, to)) return false;
    return true;
  }

  between(from: number, to: number): Conditions {
    return this.overrides.get(from) ?? this.overrides.get(to) ?? this.conditions;
  }

  /** Calls `deliver` when the packet arrives: never, once or twice. False when it is lost. */
  send(from: number, to: number, payloadBytes: number, deliver: () => void): boolean {
    const { dice } = this;
    const conditions = this.between(from, to);
    const { rttMs, jitterMs, duplicateShare } = conditions;
    this.payloads[from] = this.bytesOf(from) + payloadBytes;
    this.payloads[to] = this.bytesOf(to) + payloadBytes;
    if (!this.isOpen(from, to) || this.isLost(from * 65_536 + to, conditions)) return false;
    const delayMs = (): number => Math.max(0, rttMs / 2 + dice.between(-jitterMs, jitterMs));
    this.clock.after(delayMs(), deliver);
    if (duplicateShare && dice.chance(duplicateShare)) this.clock.after(delayMs() + dice.between(0, rttMs), deliver);
    return true;
  }

  /** Bursts are a two-state chain, whose share of time in the losing state is `lossShare`. */
  private isLost(path: number, { lossShare, burstPackets }: Conditions): boolean {
    if (!burstPackets) return this.dice.chance(lossShare);
    const share = this.inBurst.delete(path) ? 1 - 1 / burstPackets : lossShare / (1 - lossShare) / burstPackets;
    if (!this.dice.chance(share)) return false;
    this.inBurst.add(path);
    return true;
  }
}
