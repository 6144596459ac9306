/** This peer's copy of the current round, and the receiving half of log replication. */

import { BitReader, Malformed } from '../bits.ts';
import type { MessageOf } from '../mesh/messages.ts';
import { encodeInput, readTicksHeader, type Commands } from '../mesh/packets.ts';
import type { Peer } from '../mesh/peer.ts';
import { Round } from '../round.ts';
import { readTicks } from '../tick-codec.ts';
import type { CommandCodec } from '../tick.ts';

export class Replica {
  round: Round | null = null;
  /** The peer asked for the log, and when. */
  source: Peer | null = null;
  askedMs = 0;
  /** The source's length when it last began to feed. */
  targetTick = 0;
  private readonly codec: CommandCodec;
  private ask = 0;
  private session: number | null = null;

  constructor(codec: CommandCodec) {
    this.codec = codec;
  }

  get isFed(): boolean {
    return this.session !== null;
  }

  /** Null stops following. */
  follow(peer: Peer | null, nowMs: number): void {
    if (peer === this.source) return;
    this.source?.send({ type: 'unfollow' });
    this.source = peer;
    this.session = null;
    this.askedMs = nowMs;
    const { round } = this;
    peer?.send({ type: 'follow', ask: ++this.ask, roundId: round?.header.id ?? null, spans: round?.spans() ?? [] });
  }

  /** Throws `Malformed`. */
  begin(message: MessageOf<'feed'>, body: Uint8Array): void {
    if (message.ask !== this.ask) return;
    const isKnown = this.round?.header.id === message.round.id;
    const round = this.round && isKnown ? this.round : new Round(message.round, body.slice(0, message.setupBytes));
    this.session = message.session;
    round.truncate(message.keep);
    this.appendReliable(body.subarray(message.setupBytes), round);
    if (!round.roster.epoch) throw new Malformed('a log does not open with an epoch');
    this.round = round;
    this.targetTick = message.length;
  }

  appendReliable(packet: Uint8Array, round = this.round): void {
    const reader = new BitReader(packet);
    reader.bits(2);
    this.append(reader, round);
  }

  /** Takes a ticks packet. Null when it is stale, or comes before ticks that it builds on. Throws `Malformed`. */
  append(reader: BitReader, round = this.round): { added: number; wasLate: boolean } | null {
    const { session, wasLate, after } = readTicksHeader(reader);
    if (!round || session !== this.session || after > round.log.length) return null;
    const fresh = readTicks(reader, round.log, after, this.codec).slice(round.log.length - after);
    for (const tick of fresh) round.append(tick);
    return { added: fresh.length, wasLate };
  }

  acknowledge(commands: Commands | null): void {
    const { session, round } = this;
    if (session !== null && round)
      this.source?.wire.sendPacket(encodeInput({ session, ack: round.log.length, commands }));
  }
}
