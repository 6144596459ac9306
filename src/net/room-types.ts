/** What the rest of the program sees of the protocol. `openRoom` in room.ts makes one. */

import type { Ticket } from './invite.ts';
import type { LinkAction, LinkEvent, Route } from './link.ts';
import type { Log } from './log.ts';
import type { Command, CommandCodec } from './tick.ts';

export type Entry =
  /** Never asks for a link. With `from`, it takes that seat at the end of that log, and bots take the others. */
  | { readonly type: 'solo'; readonly from?: { readonly log: Log; readonly seat: number } }
  /** Opens a new room under a new invite, or under that of a room which has emptied. */
  | { readonly type: 'host'; readonly invite?: string }
  | Ticket;

export interface RoomOptions {
  readonly entry: Entry;
  /** Peers whose builds differ refuse each other. At most 100 characters. */
  readonly build: string;
  readonly codec: CommandCodec;
  /** 32 fresh random bytes. The invite and every nonce come from them. */
  readonly entropy: Uint8Array;
  /** Random text that outlives a reload of this tab. Whoever holds it gets the seat back. */
  readonly seatSecret: string;
  readonly profile: string;
  /** Called once for each tick that the local player commands, from inside `advance`. */
  readonly sample: () => Command;
}

export const ROOM_ERRORS = {
  'broker-down': 'The server that introduces players did not answer.',
  'nobody-there': 'Nobody is in that room. Check the invite, or ask for a new one.',
  'no-route': 'The room was found, but no connection to it could be made.',
  version: 'That room runs another version of the game. Reload this page, and ask the host to do the same.',
  full: 'That room is full.',
  locked: 'The host has locked that room.',
  kicked: 'The host removed you from the room.',
  'own-invite': 'That is your own invite. Send it to a friend.',
  'other-tab': 'You are already in that room in another tab.',
} as const;

export type RoomErrorCode = keyof typeof ROOM_ERRORS;

export interface MemberStatus {
  readonly seat: number;
  readonly profile: string;
  /** A seat that the host filled with a bot. */
  readonly isBot: boolean;
  readonly isSelf: boolean;
  readonly isHost: boolean;
  readonly isSequencer: boolean;
  readonly ready: boolean;
  /** In a run, a bot plays for anyone who is not `here`. */
  readonly presence: 'here' | 'away' | 'left';
  /** Why a bot plays this seat for the rest of the run. */
  readonly benched: string | null;
  /** This peer's own link to that member. Null for itself, a bot, or no link. */
  readonly link: { readonly pingMs: number; readonly lossShare: number; readonly route: Route } | null;
  readonly lag: 'link' | 'machine' | null;
}

export interface RoomStatus {
  /** `closed` is final: after `leave`, or with `error`. To retry, open another room. */
  readonly phase: 'connecting' | 'lobby' | 'run' | 'closed';
  readonly error: { readonly code: RoomErrorCode; readonly message: string } | null;
  /** Null when solo or watching. */
  readonly invite: string | null;
  /** Null when solo. */
  readonly watchKey: string | null;
  /** Whether newcomers can find this peer. `broker-down` mends itself when the broker is back. */
  readonly door: 'shut' | 'opening' | 'open' | 'broker-down';
  /** Null while joining, and for a spectator. */
  readonly seat: number | null;
  /** The host is the longest-standing member who is here. It need not be the sequencer. */
  readonly isHost: boolean;
  /** In order of seat. */
  readonly members: readonly MemberStatus[];
  readonly settings: string;
  readonly locked: boolean;
  /** The seat that called the pause in force. */
  readonly pausedBy: number | null;
  /** Cut off from the sequencer, or playing on with bots after losing every other player at once. */
  readonly reconnecting: boolean;
  /** Set while this peer fetches and runs a log that is far ahead of it. */
  readonly catchingUp: { readonly ranTick: number; readonly targetTick: number } | null;
  /** The spectators that this peer feeds itself. */
  readonly spectators: number;
}

export type RoomNotice =
  /** A run has started, or was found on joining. Any earlier log is finished with. */
  | { readonly type: 'run'; readonly log: Log }
  | { readonly type: 'lobby' }
  /**
   * Same log, different state, at or before `tick` and after `agreedTick`. Once for each peer, and again only after
   * either side has re-run ticks. A spectator hears of its own feed, with a null seat; players never hear of spectators.
   */
  | { readonly type: 'mismatch'; readonly seat: number | null; readonly tick: number; readonly agreedTick: number }
  | { readonly type: 'parcel'; readonly seat: number; readonly bytes: Uint8Array };

/**
 * The driver's loop: `receive` each link event; call `advance` after that and at the time that it last returned;
 * handle `takeNotices`; run the log up to `dueTick`, telling `ran`; carry out `takeActions`.
 * Times are milliseconds on any one steady clock. A call that the caller has no right to make does nothing.
 */
export interface Room {
  receive(event: LinkEvent, nowMs: number): void;
  /** Returns when to call it next. */
  advance(nowMs: number): number;
  takeActions(): LinkAction[];
  takeNotices(): RoomNotice[];
  /** A fresh snapshot. */
  status(): RoomStatus;

  /** The current run's log, or null outside a run. */
  readonly log: Log | null;
  readonly seat: number | null;
  readonly sequencerSeat: number | null;
  /** How far the game should have run by now. Never past `log.length`. */
  readonly dueTick: number;
  /** From 0 to 1: how long ago `dueTick` fell due, in ticks. For interpolation. */
  tickFraction(nowMs: number): number;
  /** The same for the newest command in `commandsAfter`. */
  commandFraction(nowMs: number): number;
  /** The local player's commands for the ticks after this one, closed or not, oldest first. For the preview. */
  commandsAfter(tick: number): Command[];
  /** The game has run this tick and its state chain is now this. Going back to an earlier tick starts a re-run. */
  ran(tick: number, stateChain: bigint): void;
  /** The last tick at which every linked player's state is known to equal this peer's. */
  readonly agreedTick: number;
  /** Of the guests' commands that this peer has sequenced, how many came too late for their tick. */
  readonly punctuality: { readonly onTime: number; readonly late: number };
  /** The game is over, so ticks may stop. Every peer calls it; ticks close until the others' hashes confirm it. */
  finish(): void;

  setProfile(profile: string): void;
  setReady(ready: boolean): void;
  setPaused(paused: boolean): void;
  /** Says goodbye and closes. Not for a reload, which should just vanish. */
  leave(): void;

  /** The host's calls. */
  setSettings(settings: string): void;
  setLocked(locked: boolean): void;
  addBot(profile: string): void;
  /** Removes a bot from the lobby, or a player from the room for good. */
  kick(seat: number): void;
  /** Seats close up: `status().members[n]`, as of this call, has seat `n` in the run. Readiness is the caller's rule. */
  start(setup: Uint8Array): void;
  /** Takes everyone back to the lobby, under the same invite. */
  again(): void;

  /** Reliable and in order while the link lasts. False when there is no link to that seat, or too much is queued. */
  sendParcel(seat: number, bytes: Uint8Array): boolean;
  /** Gives a seat to a bot for the rest of the run. Anyone may bench itself, and the sequencer anyone. A benched sequencer hands over. */
  bench(seat: number, reason: string): void;
}
