/** One entry of the log. The game reads `seats`, `paused` and late joins; the other events are the room's own record. */

import * as z from 'zod/mini';
import { MAX_PROFILE_CHARS, MAX_SEATS, MAX_SETTINGS_CHARS } from './limits.ts';

/** `held` and each press are 16 bits. The high byte of `held` is coded as an angle that moves a little each tick. */
export interface Command {
  readonly held: number;
  readonly presses: readonly number[];
}

export const NEUTRAL: Command = { held: 0, presses: [] };

/** All that the protocol knows of the game. */
export interface CommandCodec {
  isValidHeld(held: number): boolean;
  isValidPress(press: number): boolean;
  /** Such a press lands however late it is. */
  neverExpires(press: number): boolean;
}

/** A human's command, a seat that the sim's bot plays, or an empty seat. */
export type SeatInput = Command | 'bot' | null;

export interface Tick {
  /** By seat, up to the highest one in use. */
  readonly seats: readonly SeatInput[];
  readonly paused: boolean;
  readonly events: readonly LogEvent[];
}

export const whole = (max: number) => z.int().check(z.minimum(0), z.maximum(max));
export const hex = (bytes: number) => z.string().check(z.regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`)));
export const seatSchema = whole(MAX_SEATS - 1);
export const profileSchema = z.string().check(z.maxLength(MAX_PROFILE_CHARS));
export const settingsSchema = z.string().check(z.maxLength(MAX_SETTINGS_CHARS));
export const reasonSchema = z.string().check(z.maxLength(200));

const seat = seatSchema;

export const eventSchema = z.discriminatedUnion('type', [
  /** A sequencer starts closing ticks. `term` is random, so that no two epochs are ever mistaken for each other. */
  z.object({ type: z.literal('epoch'), number: whole(2 ** 30), seat, term: hex(6) }),
  /** `key` is a public key, or null for a bot. Unless `late`, the setup already holds this member. */
  z.object({ type: z.literal('join'), seat, key: z.nullable(hex(32)), profile: profileSchema, late: z.boolean() }),
  /** A bot plays for a member that is away or has left. */
  z.object({ type: z.literal('presence'), seat, presence: z.enum(['here', 'away', 'left']) }),
  /** Empties a seat. Only in the lobby. */
  z.object({ type: z.literal('vacate'), seat }),
  z.object({ type: z.literal('kick'), key: hex(32) }),
  /** A bot plays this seat for the rest of the run. */
  z.object({ type: z.literal('bench'), seat, reason: reasonSchema }),
  z.object({ type: z.literal('lock'), locked: z.boolean() }),
  z.object({ type: z.literal('pause'), seat, paused: z.boolean() }),
  z.object({ type: z.literal('profile'), seat, profile: profileSchema }),
  z.object({ type: z.literal('ready'), seat, ready: z.boolean() }),
  z.object({ type: z.literal('settings'), settings: settingsSchema }),
  /** Presses that came too late. They use up their numbers, so that the sender stops repeating them. */
  z.object({ type: z.literal('expired'), seat, presses: whole(1024) }),
  /** The run is over. From here on a tick is closed only to carry events. */
  z.object({ type: z.literal('end') }),
]);

export type LogEvent = Readonly<z.infer<typeof eventSchema>>;

export function isCommand(input: SeatInput | undefined): input is Command {
  return typeof input === 'object' && input !== null;
}
