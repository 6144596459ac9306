/** A browser tab, simulated: it drives a room or a match on a clock of its own, and can freeze or crash. */

import type { LinkEvent } from '../../src/net/link.ts';
import type { Room } from '../../src/net/room-types.ts';
import type { Clock } from './clock.ts';
import type { Endpoint, Switchboard } from './switchboard.ts';

export type Driven = Pick<Room, 'receive' | 'advance' | 'takeActions'>;

export class Tab implements Endpoint {
  readonly machine: number;
  isAlive = true;
  private readonly clock: Clock;
  private readonly switchboard: Switchboard;
  private readonly driven: Driven;
  /** 1.01 is a clock that runs 1% fast. */
  private readonly rate: number;
  private readonly bornMs: number;
  private readonly inbox: LinkEvent[] = [];
  private frozenUntilMs = 0;
  private alarmMs = Infinity;

  constructor(clock: Clock, switchboard: Switchboard, machine: number, driven: Driven, rate = 1) {
    this.clock = clock;
    this.switchboard = switchboard;
    this.machine = machine;
    this.driven = driven;
    this.rate = rate;
    this.bornMs = clock.nowMs;
    this.wake();
  }

  deliver(event: LinkEvent): void {
    if (!this.isAlive) return;
    this.inbox.push(event);
    this.wake();
  }

  /** Call after telling the room anything. */
  wake(): void {
    this.setAlarm(this.clock.nowMs);
  }

  /** What comes in meanwhile is queued, as a browser queues it. */
  freeze(forMs: number): void {
    this.frozenUntilMs = Math.max(this.frozenUntilMs, this.clock.nowMs + forMs);
  }

  crash(): void {
    this.isAlive = false;
    this.switchboard.crash(this);
  }

  private setAlarm(atMs: number): void {
    if (atMs >= this.alarmMs) return;
    this.alarmMs = atMs;
    this.clock.at(atMs, () => this.alarmMs === atMs && this.turn());
  }

  private turn(): void {
    const { clock, driven } = this;
    this.alarmMs = Infinity;
    if (!this.isAlive) return;
    if (clock.nowMs < this.frozenUntilMs) return this.setAlarm(this.frozenUntilMs);
    const localMs = (clock.nowMs - this.bornMs) * this.rate;
    for (const event of this.inbox.splice(0)) driven.receive(event, localMs);
    const wakeMs = driven.advance(localMs);
    for (const action of driven.takeActions()) this.switchboard.carryOut(this, action);
    // No real timer is finer than a millisecond.
    this.setAlarm(Math.max(clock.nowMs + 1, this.bornMs + wakeMs / this.rate));
  }
}
