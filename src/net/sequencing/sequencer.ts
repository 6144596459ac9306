/** The one peer that writes the log. It closes each tick on its own clock, with whatever commands have come. */

import { Attendance } from './attendance.ts';
import { Inbox } from './inbox.ts';
import { MAX_EPOCH, MAX_LOG_EVENT_CHARS, MAX_LOG_TICKS, TICK_MS } from '../limits.ts';
import type { Local } from '../local.ts';
import { NO_BYTES, type Request } from '../mesh/messages.ts';
import type { Commands } from '../mesh/packets.ts';
import { Round } from '../round.ts';
import { eventsFor, lineUpOf, openingEvents, type LineUp } from './rulings.ts';
import { NEUTRAL, type LogEvent, type SeatInput } from '../tick.ts';

const START_WAIT_MS = 6000;
const MAX_QUEUED_REQUESTS = 256;
/** A run ends while its log still has room for what the results screen needs. */
const LAST_LIVE_TICK = MAX_LOG_TICKS - 10_000;
const LOBBY_TICKS = 10_000;
/** With nobody else to serve, the clock waits for a slow machine. */
const ALONE_AHEAD_TICKS = 15;

export class Sequencer {
  /** When the next tick closes. */
  nextMs = 0;
  isWaiting = false;
  private readonly local: Local;
  private readonly epoch: number;
  private readonly attendance: Attendance;
  private readonly inboxes = new Map<string, Inbox>();
  private readonly requests: { key: string; request: Request; body: Uint8Array }[] = [];
  private round: Round;
  private startedMs = -Infinity;

  /** Opens an epoch at the end of this round's log, in a tick that also carries `events`. */
  constructor(local: Local, round: Round, epoch: number, seat: number, events: LogEvent[], nowMs: number) {
    this.local = local;
    this.round = local.replica.round = round;
    this.epoch = epoch;
    this.attendance = new Attendance(local.mesh, local.self.key);
    this.open(seat, events, nowMs);
  }

  request(key: string, request: Request, body: Uint8Array): void {
    if (this.requests.length < MAX_QUEUED_REQUESTS) this.requests.push({ key, request, body });
  }

  /** The seat comes from the key that the link proved, so nobody can command another's hero. */
  command(key: string, commands: Commands, ack: number): void {
    const { roster, log } = this.round;
    const member = roster.withKey(key);
    if (member?.presence !== 'here' || member.benched !== null || ack < (roster.epoch?.firstTick ?? 0)) return;
    const inbox = this.inboxes.get(key) ?? new Inbox();
    this.inboxes.set(key, inbox);
    inbox.put(commands, log.length, member.presses);
  }

  advance(nowMs: number): void {
    while (!this.round.isLive) {
      const events = this.nextEvents(nowMs);
      if (events.length > 0) this.close(events, nowMs);
      if (this.requests.length > 0) continue;
      const { header, log, roster } = this.round;
      const isLong = log.length > LOBBY_TICKS || log.eventChars > MAX_LOG_EVENT_CHARS / 4;
      if (!header.isRun && isLong) this.beginRound(null, lineUpOf(roster), nowMs);
      break;
    }
    this.isWaiting = this.round.isLive && this.mustWait(nowMs);
    if (this.isWaiting) this.nextMs = Math.max(this.nextMs, nowMs + TICK_MS / 2);
    while (this.round.isLive && nowMs >= this.nextMs) {
      const { round } = this;
      const events = this.nextEvents(nowMs);
      if (round !== this.round) return;
      const isFull = round.log.length >= LAST_LIVE_TICK || round.log.eventChars > MAX_LOG_EVENT_CHARS * 0.75;
      if (this.local.mayEnd || isFull) events.push({ type: 'end' });
      const commands = this.local.sampleThrough(round.log.length + 1, 1);
      if (commands) this.command(this.local.self.key, commands, round.log.length);
      this.close(events, nowMs);
      this.nextMs += TICK_MS;
    }
  }

  /** A run's second tick waits a little for everyone to have loaded its first. */
  private mustWait(nowMs: number): boolean {
    const { local, round } = this;
    const others = round.roster.othersHere(local.self.key);
    const isBehind = round.log.length - local.agreement.ranTick > ALONE_AHEAD_TICKS;
    if (others.length === 0 && isBehind && local.member?.benched === null && this.requests.length === 0) {
      return !local.isFinished;
    }
    if (round.log.length > 1 || nowMs - this.startedMs > START_WAIT_MS) return false;
    const standings = others.flatMap(({ key }) => local.mesh.player(key)?.standing ?? []);
    return !local.isCurrent || standings.some((each) => each.round !== round.header.number || !each.isCurrent);
  }

  /** One request a tick, so that each is judged against a roster that holds the last. */
  private nextEvents(nowMs: number): LogEvent[] {
    const { local, round } = this;
    const changes = this.attendance.changes(round, local.isCurrent, nowMs);
    const next = changes.length === 0 && this.requests.shift();
    if (!next) return changes;
    const { key, request, body } = next;
    const { roster, header } = round;
    if (key === roster.host?.key) {
      if (request.type === 'again' && header.isRun) this.beginRound(null, lineUpOf(roster), nowMs);
      if (request.type === 'start' && !header.isRun) this.beginRound(body, request.lineUp, nowMs);
    }
    // A hero who joined a finished game would change its outcome.
    if (local.isFinished && !roster.withKey(key)) return [];
    return eventsFor(request, key, round, key === local.self.key);
  }

  /** A run when there is a setup, else a lobby. */
  private beginRound(setup: Uint8Array | null, lineUp: LineUp, nowMs: number): void {
    const { self, replica } = this.local;
    const { header, roster } = this.round;
    const keys = lineUp.flatMap(({ key }) => key ?? []);
    if (!keys.includes(self.key) || new Set(keys).size < keys.length) return;
    const number = (header.number + 1) % MAX_EPOCH;
    replica.round = this.round = new Round({ id: self.randomHex(6), number, isRun: setup !== null }, setup ?? NO_BYTES);
    this.inboxes.clear();
    this.startedMs = nowMs;
    const seat = lineUp.findIndex(({ key }) => key === self.key);
    this.open(seat, openingEvents(roster, lineUp), nowMs);
  }

  private open(seat: number, events: LogEvent[], nowMs: number): void {
    this.local.replica.targetTick = 0;
    this.close([{ type: 'epoch', number: this.epoch, seat, term: this.local.self.randomHex(6) }, ...events], nowMs);
    this.nextMs = nowMs + TICK_MS;
    this.local.settle();
  }

  private close(events: LogEvent[], nowMs: number): void {
    const { round, local } = this;
    if (round.log.length >= MAX_LOG_TICKS || round.log.eventChars > MAX_LOG_EVENT_CHARS * 0.9) return;
    const roster = round.roster.after(events);
    const tick = round.log.length + 1;
    const seats: SeatInput[] = [];
    for (const event of events) if (event.type === 'join' && event.key) this.attendance.welcome(event.key, nowMs);
    for (const { seat, key, presence, benched, presses } of round.header.isRun ? roster.members : []) {
      while (seats.length <= seat) seats.push(null);
      if (key === null || presence !== 'here' || benched !== null) {
        seats[seat] = 'bot';
        if (key !== null) this.inboxes.delete(key);
        continue;
      }
      const taken = round.isLive ? this.inboxes.get(key)?.take(tick, presses, local.codec) : undefined;
      seats[seat] = taken?.command ?? NEUTRAL;
      if (taken?.expired) events.push({ type: 'expired', seat, presses: taken.expired });
      const feed = local.feedOf(key);
      if (feed) feed.wasLate = taken?.wasLate ?? false;
      // Misses are counted once they end, because a player who has gone is not late.
      if (!feed || !taken || taken.wasLate) continue;
      local.punctuality.onTime++;
      local.punctuality.late += taken.lateBefore;
    }
    round.append({ seats, paused: roster.pausedBy !== null, events });
  }
}
