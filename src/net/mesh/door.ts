/** This peer's address at the broker, where newcomers and lost friends find it. */

import type { Identity } from './identity.ts';
import { addressOf } from '../invite.ts';
import { MAX_SLOT, PLAYER_SLOTS } from '../limits.ts';
import type { LinkAction, LinkEvent } from '../link.ts';
import type { RoomStatus } from '../room-types.ts';

const ALL_TAKEN_WAIT_MS = 3000;

export class Door {
  state: RoomStatus['door'] = 'shut';
  slot: number | null = null;
  private readonly self: Identity;
  private readonly act: (action: LinkAction) => void;
  private readonly taken = new Set<number | null>();
  private retryMs = 0;

  constructor(self: Identity, act: (action: LinkAction) => void) {
    this.self = self;
    this.act = act;
  }

  /** Players take the lowest free slot, where joiners look. A spectator is found only by referral. */
  open(isHeld: (slot: number) => boolean, nowMs: number): void {
    const { self } = this;
    if (this.slot !== null || self.watchKey === null || nowMs < this.retryMs) return;
    this.state = 'opening';
    let slot = self.isPlayer ? 0 : PLAYER_SLOTS + self.randomBelow(MAX_SLOT - PLAYER_SLOTS);
    while (this.taken.has(slot) || isHeld(slot)) slot++;
    if (self.isPlayer && slot >= PLAYER_SLOTS) {
      this.taken.clear();
      this.retryMs = nowMs + ALL_TAKEN_WAIT_MS;
      return;
    }
    this.slot = slot;
    this.act({ type: 'listen', address: addressOf(self.watchKey, slot) });
  }

  receive(event: Extract<LinkEvent, { address: unknown }>): void {
    if (this.slot === null || event.address.slot !== addressOf(this.self.watchKey ?? '', this.slot).slot) return;
    if (event.type === 'listening') this.state = 'open';
    else if (event.reason === 'broker-down') this.state = 'broker-down';
    else {
      this.taken.add(this.slot);
      this.slot = null;
      this.state = 'opening';
    }
  }

  shut(): void {
    if (this.state !== 'shut') this.act({ type: 'unlisten' });
    this.state = 'shut';
  }
}
