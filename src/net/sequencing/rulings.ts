/** The room's rules: what a request comes to in events, and what a new round opens with. All pure. */

import { MAX_LOG_EVENT_CHARS, MAX_SEATS } from '../limits.ts';
import type { Request } from '../mesh/messages.ts';
import type { Roster } from '../roster.ts';
import type { Round } from '../round.ts';
import type { LogEvent } from '../tick.ts';

export type LineUp = Extract<Request, { type: 'start' }>['lineUp'];

const REMEMBERED_KICKS = 64;

function emptySeat(roster: Roster): number | undefined {
  return Array.from({ length: MAX_SEATS }, (_, seat) => seat).find((seat) => !roster.at(seat));
}

/** An empty seat, else that of a player who left, else a bot's. */
export function seatForNewcomer(roster: Roster): number | undefined {
  return (
    emptySeat(roster) ??
    roster.members.find(({ presence }) => presence === 'left')?.seat ??
    roster.members.findLast(({ key }) => key === null)?.seat
  );
}

export function refusalOf(roster: Roster, key: string): 'kicked' | 'locked' | 'full' | null {
  if (roster.kicked.has(key)) return 'kicked';
  if (roster.withKey(key)) return null;
  if (roster.locked) return 'locked';
  return seatForNewcomer(roster) === undefined ? 'full' : null;
}

/** No events for a request that its sender has no right to make, or that would change nothing. */
export function eventsFor(request: Request, key: string, round: Round, isSequencer: boolean): LogEvent[] {
  const { roster, header, log } = round;
  const member = roster.withKey(key);
  // The rest of the log's room for events is kept for the sequencer's own.
  if (log.eventChars > MAX_LOG_EVENT_CHARS / 2) return [];
  if (!member) {
    const seat = seatForNewcomer(roster);
    if (request.type !== 'profile' || seat === undefined || roster.ended || refusalOf(roster, key)) return [];
    return [{ type: 'join', seat, key, profile: request.profile, late: header.isRun }];
  }
  const { seat } = member;
  switch (request.type) {
    case 'profile':
      return request.profile === member.profile ? [] : [{ ...request, seat }];
    case 'ready':
      return request.ready === member.ready ? [] : [{ ...request, seat }];
    case 'pause':
      return !round.isLive || request.paused === (roster.pausedBy !== null) ? [] : [{ ...request, seat }];
    case 'bench': {
      const isAllowed = header.isRun && (isSequencer || request.seat === seat);
      return isAllowed && roster.at(request.seat)?.benched === null ? [request] : [];
    }
    default:
      return member === roster.host ? hostEventsFor(request, key, round) : [];
  }
}

function hostEventsFor(request: Request, hostKey: string, { roster, header }: Round): LogEvent[] {
  switch (request.type) {
    case 'settings':
      return request.settings === roster.settings ? [] : [request];
    case 'lock':
      return request.locked === roster.locked ? [] : [request];
    case 'add-bot': {
      const seat = emptySeat(roster);
      if (header.isRun || seat === undefined) return [];
      return [{ type: 'join', seat, key: null, profile: request.profile, late: false }];
    }
    case 'kick': {
      const { seat, key } = request;
      if (roster.at(seat)?.key !== key || key === hostKey) return [];
      if (key === null) return header.isRun ? [] : [{ type: 'vacate', seat }];
      return [
        { type: 'kick', key },
        header.isRun ? { type: 'presence', seat, presence: 'left' } : { type: 'vacate', seat },
      ];
    }
    default:
      return [];
  }
}

export function lineUpOf(roster: Roster): LineUp {
  return roster.members
    .filter(({ presence }) => presence !== 'left')
    .sort((a, b) => a.seat - b.seat)
    .map(({ key, profile }) => ({ key, profile }));
}

/** Restates the room, so that each log stands alone. Joins go in order of standing, which keeps the host. */
export function openingEvents(before: Roster, lineUp: LineUp): LogEvent[] {
  const standing = (key: string | null): number => before.members.findIndex((member) => member.key === key);
  const seated = lineUp.map((entry, seat) => ({ ...entry, seat })).sort((a, b) => standing(a.key) - standing(b.key));
  const events = seated.flatMap(({ seat, key, profile }): LogEvent[] => {
    const join = { type: 'join', seat, key, profile, late: false } as const;
    const presence = key === null ? 'here' : (before.withKey(key)?.presence ?? 'left');
    return presence === 'here' ? [join] : [join, { type: 'presence', seat, presence }];
  });
  for (const key of [...before.kicked].slice(-REMEMBERED_KICKS)) events.push({ type: 'kick', key });
  if (before.settings !== '') events.push({ type: 'settings', settings: before.settings });
  if (before.locked) events.push({ type: 'lock', locked: true });
  return events;
}
