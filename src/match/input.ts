/** From an entry of the log to what the sim is told. Replays of every release depend on this staying as it is. */
import { isCommand, type Tick } from '../net/tick.ts';
import { Control, NEUTRAL, type SeatInput, type TickInput } from '../sim/rift/command.ts';
import { decodeProfile } from './profile.ts';

const EMPTY: SeatInput = { control: Control.Empty, command: NEUTRAL };
const BOT: SeatInput = { control: Control.Bot, command: NEUTRAL };

export function inputOf(tick: Tick): TickInput {
  const seats = tick.seats.map((input): SeatInput => {
    return isCommand(input) ? { control: Control.Human, command: input } : input === 'bot' ? BOT : EMPTY;
  });
  for (const event of tick.events) {
    if (event.type !== 'join' || !event.late || event.seat >= seats.length) continue;
    const { archetype, level } = decodeProfile(event.profile);
    seats[event.seat] = { ...seats[event.seat], joins: { archetype, level } };
  }
  return { paused: tick.paused, seats };
}

/** The entry for any tick of a run that only bots play. */
export function botTick(seats: number): Tick {
  return { seats: Array.from({ length: seats }, () => 'bot'), paused: false, events: [] };
}
