/** What peers say on the reliable channel: a line of JSON, then any bytes that go with it. */

import { concatBytes } from '@noble/hashes/utils.js';
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { Malformed, parseJson } from '../bits.ts';
import { MAX_EPOCH, MAX_LOG_TICKS, MAX_SEATS, MAX_SETUP_BYTES, MAX_SLOT, SPECTATORS_PER_SPECTATOR } from '../limits.ts';
import { MAX_SPANS } from '../round.ts';
import { hex, profileSchema, reasonSchema, seatSchema, settingsSchema, whole } from '../tick.ts';

const NEWLINE = 10;
export const NO_BYTES: Uint8Array = new Uint8Array(0);

const tick = whole(MAX_LOG_TICKS);
const slot = whole(MAX_SLOT);
const key = z.nullable(hex(32));

/** What a peer may ask of the sequencer, which checks its right to. */
const requestSchema = z.discriminatedUnion('type', [
  /** From a peer with no seat, this asks for one. */
  z.object({ type: z.literal('profile'), profile: profileSchema }),
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('bench'), seat: seatSchema, reason: reasonSchema }),
  z.object({ type: z.literal('settings'), settings: settingsSchema }),
  z.object({ type: z.literal('lock'), locked: z.boolean() }),
  z.object({ type: z.literal('add-bot'), profile: profileSchema }),
  z.object({ type: z.literal('kick'), seat: seatSchema, key }),
  /** The body is the setup, made for this line-up. */
  z.object({
    type: z.literal('start'),
    lineUp: z.array(z.object({ key, profile: profileSchema })).check(z.maxLength(MAX_SEATS)),
  }),
  z.object({ type: z.literal('again') }),
]);

const messageSchema = z.discriminatedUnion('type', [
  /** Every version must be able to read this one, so that it can refuse another by name. */
  z.object({ type: z.literal('version'), protocol: z.number(), build: z.string() }),
  z.object({
    type: z.literal('hello'),
    key: hex(32),
    isPlayer: z.boolean(),
    instance: hex(6),
    nonce: hex(12),
    /** Whether the sender is already in the room, and whether as the host of its lobby. */
    place: z.enum(['outside', 'inside', 'hosting']),
  }),
  z.object({ type: z.literal('answer'), answer: hex(16) }),
  z.object({ type: z.literal('slot'), slot }),
  z.object({ type: z.literal('bye'), reason: z.enum(['left', 'spare', 'full', 'locked', 'kicked', 'other-tab']) }),
  /** Asks for the log, saying what the sender has of it. */
  z.object({
    type: z.literal('follow'),
    ask: whole(2 ** 30),
    roundId: z.nullable(hex(6)),
    spans: z.array(z.object({ term: hex(6), lastTick: tick })).check(z.maxLength(MAX_SPANS)),
  }),
  z.object({ type: z.literal('unfollow') }),
  /** Starts a session: keep ticks up to `keep`. The body is the setup, if the round is new, then a ticks packet. */
  z.object({
    type: z.literal('feed'),
    ask: whole(2 ** 30),
    session: whole(63),
    round: z.object({ id: hex(6), number: whole(MAX_EPOCH), isRun: z.boolean() }),
    setupBytes: whole(MAX_SETUP_BYTES),
    keep: tick,
    length: tick,
  }),
  /** The body is a ticks packet that must not be lost. */
  z.object({ type: z.literal('ticks') }),
  /** The body is a beat that must not be lost. */
  z.object({ type: z.literal('beat') }),
  /** To a spectator: no room here, but these are fed from here. */
  z.object({ type: z.literal('redirect'), slots: z.array(slot).check(z.maxLength(SPECTATORS_PER_SPECTATOR)) }),
  z.object({ type: z.literal('request'), request: requestSchema }),
]);

export type Request = z.infer<typeof requestSchema>;
export type Message = z.infer<typeof messageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;
export type Goodbye = MessageOf<'bye'>['reason'];

export function encodeMessage(message: Message, body = NO_BYTES): Uint8Array {
  return concatBytes(strToU8(`${JSON.stringify(message)}\n`), body);
}

/** Throws `Malformed`. */
export function decodeMessage(bytes: Uint8Array): { message: Message; body: Uint8Array } {
  const end = bytes.indexOf(NEWLINE);
  if (end < 0) throw new Malformed('a message has no header');
  return { message: parseJson(messageSchema, strFromU8(bytes.subarray(0, end))), body: bytes.subarray(end + 1) };
}
