/** Whether a party on a working network comes together: on one log and one state, with everybody playing. */

import { TICK_MS } from '../../src/net/limits.ts';
import { agree, type Party, type Visitor } from './party.ts';

const RECOVERY_MS = 90_000;
const PROGRESS_MS = 2000;

function isSettled(visitors: Visitor[]): boolean {
  const players = visitors.filter(({ room }) => room.status().invite !== null);
  const leaders = new Set(visitors.map(({ room }) => room.sequencerSeat));
  const isPlaying = ({ room }: Visitor): boolean => {
    const { members, reconnecting, catchingUp } = room.status();
    const isFollowing = !reconnecting || players.length === 1;
    return isFollowing && !catchingUp && members.filter((each) => each.presence === 'here').length === players.length;
  };
  const seats = new Set(players.flatMap(({ room }) => room.seat ?? []));
  return leaders.size === 1 && seats.size === players.length && visitors.every(isPlaying) && agree(visitors);
}

function describe({ machine, room, game }: Visitor): string {
  const { phase, reconnecting } = room.status();
  const place = `seat ${room.seat}, sequencer ${room.sequencerSeat}, tick ${game.tick}`;
  return `peer ${machine}: ${phase}${reconnecting ? ', reconnecting' : ''}, ${place}`;
}

/** Null when all is well, or else what is wrong. `nudge` is what the people would do while they wait. */
export function judge(party: Party, nudge: () => void = () => {}): string | null {
  const { clock } = party;
  for (const endMs = clock.nowMs + RECOVERY_MS; clock.nowMs < endMs; clock.run(500)) {
    nudge();
    const { present } = party;
    if (!isSettled(present)) continue;
    const before = present.map(({ game }) => game.tick);
    clock.run(PROGRESS_MS);
    const hasMoved = present.every(({ game }, index) => game.tick - before[index] > (0.85 * PROGRESS_MS) / TICK_MS);
    if (hasMoved && isSettled(present)) return null;
  }
  return `the peers did not come together (${party.present.map(describe).join('; ')})`;
}
