/** The messages that one peer may send another through a broker. peerjs reads them unchecked, and throws on others. */
import * as z from 'zod/mini';

const name = z.string().check(z.minLength(1), z.maxLength(128));
const connection = { type: z.literal('data'), connectionId: name };
const description = (type: string) => z.object({ type: z.literal(type), sdp: z.string() });

const signal = z.discriminatedUnion('type', [
  z.object({ type: z.literal('HEARTBEAT') }),
  z.object({
    type: z.literal('OFFER'),
    dst: name,
    payload: z.object({ ...connection, sdp: description('offer'), serialization: z.literal('raw') }),
  }),
  z.object({ type: z.literal('ANSWER'), dst: name, payload: z.object({ ...connection, sdp: description('answer') }) }),
  z.object({
    type: z.literal('CANDIDATE'),
    dst: name,
    payload: z.object({ ...connection, candidate: z.object({ candidate: z.string() }) }),
  }),
]);

export function isSignal(message: unknown): boolean {
  return signal.safeParse(message).success;
}
