/** Messages of any size over one link: cut into pieces, paced by the receiver's credit, and limited in rate. */

import { concatBytes } from '@noble/hashes/utils.js';
import { Malformed } from '../bits.ts';
import { MAX_MESSAGE_BYTES, type Channel } from '../link.ts';
import { Kind } from './packets.ts';

/** Parcels have a lane of their own, so that a large one never holds up the log. */
export const Lane = { Control: 0, Parcel: 1 } as const;
export type Lane = (typeof Lane)[keyof typeof Lane];

/** A frame's first byte is twice its lane, plus one on a message's last piece; or else this. */
const CREDIT = 4;
const CREDIT_BYTES = 64 << 10;
const WINDOW_BYTES = [512 << 10, 256 << 10];
const PIECE_BYTES = MAX_MESSAGE_BYTES - 1;
/** Fits one datagram. */
export const MAX_PACKET_BYTES = 1100;

/** About ten times what an honest peer sends, and a burst as long as the largest parcel. */
const ALLOWANCE_PER_MS = 0.6;
const MAX_ALLOWANCE = 6000;

export class Wire {
  /** The longest message accepted, by lane. Raised once the far side has shown who it is. */
  limitBytes = [1024, 0];
  readonly queuedBytes = [0, 0];
  private readonly transmit: (channel: Channel, bytes: Uint8Array) => void;
  private readonly queues: Uint8Array[][] = [[], []];
  private readonly pieces: Uint8Array[][] = [[], []];
  private readonly pieceBytes = [0, 0];
  private unpaidBytes = 0;
  private owedBytes = 0;
  /** Control messages: sent, come in on the reliable channel, and handed on from either channel. */
  private sent = 0;
  private arrived = 0;
  private delivered = 0;
  private allowance = MAX_ALLOWANCE;
  private chargedMs = 0;

  constructor(transmit: (channel: Channel, bytes: Uint8Array) => void) {
    this.transmit = transmit;
  }

  sendPacket(bytes: Uint8Array): void {
    this.transmit('fast', bytes);
  }

  /** An urgent message also goes twice as a numbered packet, because a lost frame costs a retransmission timeout. */
  send(lane: Lane, bytes: Uint8Array, isUrgent = false): void {
    if (isUrgent && bytes.length <= MAX_PACKET_BYTES) {
      const copy = concatBytes(Uint8Array.of(Kind.Copy << 6, this.sent >> 8, this.sent), bytes);
      this.sendPacket(copy);
      this.sendPacket(copy);
    }
    if (lane === Lane.Control) this.sent++;
    for (let start = 0; start === 0 || start < bytes.length; start += PIECE_BYTES) {
      const isLast = start + PIECE_BYTES >= bytes.length;
      const frame = concatBytes(Uint8Array.of(lane * 2 + Number(isLast)), bytes.subarray(start, start + PIECE_BYTES));
      this.queues[lane].push(frame);
      this.queuedBytes[lane] += frame.length;
    }
    this.flush();
  }

  /** Throws `Malformed` once the far side has sent more than its share. */
  charge(cost: number, nowMs: number): void {
    this.allowance = Math.min(MAX_ALLOWANCE, this.allowance + (nowMs - this.chargedMs) * ALLOWANCE_PER_MS) - cost;
    this.chargedMs = nowMs;
    if (this.allowance < 0) throw new Malformed('a peer sends too much');
  }

  /** What queued up while this peer slept is no flood. */
  forgive(): void {
    this.allowance = MAX_ALLOWANCE;
  }

  /** The message in a copy, if it is the next one due. */
  readCopy(packet: Uint8Array): Uint8Array | null {
    if (packet.length < 3 || ((packet[1] << 8) | packet[2]) !== (this.delivered & 0xffff)) return null;
    this.delivered++;
    return packet.subarray(3);
  }

  /** The message that this frame completes, if any. Throws `Malformed`. */
  readFrame(frame: Uint8Array): { lane: Lane; bytes: Uint8Array } | null {
    if (frame.length === 0 || frame[0] > CREDIT) throw new Malformed('a frame is of no known kind');
    if (frame[0] === CREDIT) {
      if ((this.unpaidBytes -= CREDIT_BYTES) < 0) throw new Malformed('credit came for bytes never sent');
      this.flush();
      return null;
    }
    for (this.owedBytes += frame.length; this.owedBytes >= CREDIT_BYTES; this.owedBytes -= CREDIT_BYTES) {
      this.transmit('sure', Uint8Array.of(CREDIT));
    }
    const lane = frame[0] < 2 ? Lane.Control : Lane.Parcel;
    const isLast = (frame[0] & 1) === 1;
    if (!isLast && frame.length !== MAX_MESSAGE_BYTES) throw new Malformed('a piece is cut short');
    if ((this.pieceBytes[lane] += frame.length - 1) > this.limitBytes[lane])
      throw new Malformed('a message is too long');
    this.pieces[lane].push(frame.subarray(1));
    if (!isLast) return null;
    const bytes = concatBytes(...this.pieces[lane].splice(0));
    this.pieceBytes[lane] = 0;
    if (lane === Lane.Control) {
      if (++this.arrived <= this.delivered) return null;
      this.delivered++;
    }
    return { lane, bytes };
  }

  private flush(): void {
    this.queues.forEach((queue, lane) => {
      while (queue.length > 0 && this.unpaidBytes < WINDOW_BYTES[lane]) {
        const [frame] = queue.splice(0, 1);
        this.queuedBytes[lane] -= frame.length;
        this.unpaidBytes += frame.length;
        this.transmit('sure', frame);
      }
    });
  }
}
