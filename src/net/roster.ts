/** Who is in the room and in what state: a fold over a log's ticks, so every peer with the log agrees on it. */

import type { Log } from './log.ts';
import { isCommand, type LogEvent, type Tick } from './tick.ts';

type Presence = 'here' | 'away' | 'left';

export interface Member {
  readonly seat: number;
  /** Null for a bot. */
  readonly key: string | null;
  profile: string;
  presence: Presence;
  ready: boolean;
  benched: string | null;
  /** Presses landed or expired, which is also the number of the next one. */
  presses: number;
}

interface Epoch {
  readonly number: number;
  readonly seat: number;
  readonly term: string;
  readonly firstTick: number;
}

export class Roster {
  /** Longest-standing first. */
  members: Member[] = [];
  readonly epochs: Epoch[] = [];
  readonly kicked = new Set<string>();
  settings = '';
  locked = false;
  pausedBy: number | null = null;
  ended = false;

  static of(log: Log): Roster {
    const roster = new Roster();
    for (let number = 1; number <= log.length; number++) roster.apply(log.at(number), number);
    return roster;
  }

  get epoch(): Epoch | undefined {
    return this.epochs.at(-1);
  }

  get host(): Member | undefined {
    return this.members.find((member) => member.key !== null && member.presence === 'here');
  }

  at(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  withKey(key: string): Member | undefined {
    return this.members.find((member) => member.key === key);
  }

  /** The humans who are here, apart from the holder of this key. */
  othersHere(key: string): Member[] {
    return this.members.filter((member) => member.key !== null && member.key !== key && member.presence === 'here');
  }

  /** The seats and the pause as these events would leave them. This roster stays as it is. */
  after(events: readonly LogEvent[]): Pick<Roster, 'members' | 'pausedBy'> {
    if (events.length === 0) return this;
    const draft = new Roster();
    draft.members = this.members.map((member) => ({ ...member }));
    draft.pausedBy = this.pausedBy;
    for (const event of events) draft.applyEvent(event, 0);
    return draft;
  }

  apply(tick: Tick, number: number): void {
    for (const event of tick.events) this.applyEvent(event, number);
    for (const member of this.members) {
      const input = tick.seats[member.seat];
      if (isCommand(input)) member.presses += input.presses.length;
    }
  }

  private applyEvent(event: LogEvent, firstTick: number): void {
    switch (event.type) {
      case 'epoch':
        this.epochs.push({ number: event.number, seat: event.seat, term: event.term, firstTick });
        return;
      case 'join': {
        const { seat, key, profile } = event;
        this.members = this.members.filter((member) => member.seat !== seat);
        this.members.push({ seat, key, profile, presence: 'here', ready: key === null, benched: null, presses: 0 });
        return;
      }
      case 'vacate':
        this.members = this.members.filter((member) => member.seat !== event.seat);
        return;
      case 'kick':
        this.kicked.add(event.key);
        return;
      case 'lock':
        this.locked = event.locked;
        return;
      case 'pause':
        this.pausedBy = event.paused ? event.seat : null;
        return;
      case 'settings':
        this.settings = event.settings;
        return;
      case 'end':
        this.ended = true;
        return;
    }
    const member = this.at(event.seat);
    if (!member) return;
    if (event.type === 'presence') member.presence = event.presence;
    else if (event.type === 'bench') member.benched = event.reason;
    else if (event.type === 'profile') member.profile = event.profile;
    else if (event.type === 'ready') member.ready = event.ready;
    else member.presses += event.presses;
  }
}
