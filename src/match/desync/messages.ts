/** What peers send each other about a desync. The states in it are evidence only: nobody ever runs on them. */
import * as z from 'zod/mini';
import { hex, whole } from '../../net/tick.ts';
import type { Result } from '../../result.ts';
import { seal, unseal } from './envelope.ts';
import { tickSchema } from './history.ts';
import { depositionSchema, testimonySchema, type Testimony } from './witness.ts';

/** The first round: a peer's hashes. `cause` names the inquiry, by the length of the log when it was opened. */
const hashesSchema = z.object({
  type: z.literal('hashes'),
  cause: tickSchema,
  deposition: depositionSchema,
  /** The two chains at the last tick of those hashes. */
  logChain: whole(2 ** 32),
  stateChain: hex(8),
  faultTick: z.nullable(tickSchema),
});

/** The second round: its states around the first tick that differs, and how its re-run went. */
const statesSchema = z.object({
  type: z.literal('states'),
  cause: tickSchema,
  tick: tickSchema,
  testimony: testimonySchema,
});

export type HashesMessage = z.output<typeof hashesSchema>;
export type StatesMessage = Omit<z.output<typeof statesSchema>, 'testimony'> & { readonly testimony: Testimony };
export type Message = HashesMessage | StatesMessage;

const messageSchema = z.discriminatedUnion('type', [hashesSchema, statesSchema]);

export function writeMessage(message: Message): Uint8Array {
  return seal('parcel', message);
}

export function readMessage(bytes: Uint8Array): Result<Message> {
  return unseal('parcel', messageSchema, bytes);
}
