/** How a peer that needs nobody's log begins: with a new lobby, or part-way through a recorded run. */

import type { Local } from '../local.ts';
import type { Log } from '../log.ts';
import { NO_BYTES } from '../mesh/messages.ts';
import { Round } from '../round.ts';
import { Sequencer } from './sequencer.ts';
import type { LogEvent } from '../tick.ts';

export function foundLobby(local: Local): Sequencer {
  const { self, profile } = local;
  const round = new Round({ id: self.randomHex(6), number: 0, isRun: false }, NO_BYTES);
  return new Sequencer(local, round, 0, 0, [{ type: 'join', seat: 0, key: self.key, profile, late: false }], 0);
}

/** The given log is copied, and stays as it is. */
export function branchRun(local: Local, log: Log, seat: number): Sequencer {
  const { self } = local;
  const round = new Round({ id: self.randomHex(6), number: 0, isRun: true }, log.setup);
  for (let tick = 1; tick <= log.length; tick++) round.append(log.at(tick));
  const { roster } = round;
  local.profile = roster.at(seat)?.profile ?? local.profile;
  const events: LogEvent[] = [{ type: 'join', seat, key: self.key, profile: local.profile, late: false }];
  for (const member of roster.members) {
    if (member.key !== null && member.seat !== seat)
      events.push({ type: 'presence', seat: member.seat, presence: 'left' });
  }
  // A log that only bots played has seats but no members.
  log.at(log.length).seats.forEach((input, other) => {
    if (input === null || other === seat || roster.at(other)) return;
    events.push({ type: 'join', seat: other, key: null, profile: '', late: false });
  });
  if (roster.pausedBy !== null) events.push({ type: 'pause', seat, paused: false });
  return new Sequencer(local, round, 0, seat, events, 0);
}
