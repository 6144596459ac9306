/** What the relay and its clients say to each other: one byte of kind, a signed 32-bit link number, then a body. */
import { MAX_MESSAGE_BYTES, type Address, type LinkId } from '../link.ts';

const KINDS = [
  /** To the relay. Body: an address, then a token that lets the same client displace its own stale socket. */
  'listen',
  'unlisten',
  /** To the relay. Body: an address. A probe only asks who is there; a dial's number becomes that of its link. */
  'probe',
  'dial',
  /** From the relay, under the number of the request. */
  'listening',
  'taken',
  /** From the relay, to both ends. The called end's link number is negative. */
  'opened',
  'nobody-there',
  'close',
  'fast',
  'sure',
] as const;

const HEADER_BYTES = 5;
export const MAX_FRAME_BYTES = HEADER_BYTES + MAX_MESSAGE_BYTES;

export interface RelayFrame {
  readonly kind: (typeof KINDS)[number];
  readonly link: LinkId;
  readonly body: Uint8Array;
}

export function encodeFrame(
  kind: RelayFrame['kind'],
  link: LinkId,
  body: Uint8Array | string = '',
): Uint8Array<ArrayBuffer> {
  const bodyBytes = typeof body === 'string' ? new TextEncoder().encode(body) : body;
  const bytes = new Uint8Array(HEADER_BYTES + bodyBytes.length);
  bytes[0] = KINDS.indexOf(kind);
  new DataView(bytes.buffer).setInt32(1, link);
  bytes.set(bodyBytes, HEADER_BYTES);
  return bytes;
}

export function decodeFrame(bytes: Uint8Array): RelayFrame | undefined {
  if (bytes.length < HEADER_BYTES || bytes.length > MAX_FRAME_BYTES || bytes[0] >= KINDS.length) return undefined;
  const link = new DataView(bytes.buffer, bytes.byteOffset).getInt32(1);
  return { kind: KINDS[bytes[0]], link, body: bytes.subarray(HEADER_BYTES) };
}

export function frameText(frame: RelayFrame): string {
  return new TextDecoder().decode(frame.body);
}

/** Naming the room in every address keeps the relay's traffic within it. */
export function addressText({ room, slot }: Address): string {
  return `${room}/${slot}`;
}
