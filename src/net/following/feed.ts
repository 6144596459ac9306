/** The sending half of log replication. Any peer can feed any other: a guest, a successor catching up, a spectator. */

import { concatBytes } from '@noble/hashes/utils.js';
import { NO_BYTES, type MessageOf } from '../mesh/messages.ts';
import { encodeTicksPacket, SESSIONS, type Input } from '../mesh/packets.ts';
import type { Peer } from '../mesh/peer.ts';
import type { Round } from '../round.ts';
import { Lane, MAX_PACKET_BYTES } from '../mesh/wire.ts';

/** Further behind than this, repeating ticks costs more than sending them once reliably. */
const MAX_REPEATED_TICKS = 45;
const MAX_REPEATED_TO_SPECTATOR = 20;
const CHUNK_TICKS = 4096;
const CHUNK_BYTES = 128 << 10;

export class Feed {
  /** Set by the sequencer when it closes a tick without this peer's command. */
  wasLate = false;
  private readonly peer: Peer;
  private readonly asked: MessageOf<'follow'>;
  private round: Round | null = null;
  private session: number;
  private cutsSeen = 0;
  /** The follower has the ticks up to here, or is sure to get them. */
  private safeTick = 0;
  private sentTick = 0;

  constructor(peer: Peer, asked: MessageOf<'follow'>) {
    this.peer = peer;
    this.asked = asked;
    this.session = (asked.ask * 8) % SESSIONS;
  }

  /** False for a packet from before the log last changed under the follower. */
  acknowledge({ session, ack }: Input, round: Round): boolean {
    if (round !== this.round || round.cuts.length !== this.cutsSeen || session !== this.session) return false;
    this.safeTick = Math.max(this.safeTick, Math.min(ack, round.log.length));
    return true;
  }

  /** A follower that stops reading gets nothing more, so it costs a bounded amount of memory. */
  pump(round: Round, mayLose = round.isLive): void {
    const { log } = round;
    const { wire, isTeammate } = this.peer;
    if (wire.queuedBytes[Lane.Control] > 0) return;
    if (round !== this.round || round.cuts.length !== this.cutsSeen) this.begin(round);
    if (round !== this.round || this.safeTick >= log.length) return;
    if (mayLose && log.length - this.safeTick <= (isTeammate ? MAX_REPEATED_TICKS : MAX_REPEATED_TO_SPECTATOR)) {
      if (this.sentTick === log.length) return;
      this.sentTick = log.length;
      const packet = this.encode(round, log.length);
      if (packet.length <= MAX_PACKET_BYTES) return wire.sendPacket(packet);
    }
    this.peer.send({ type: 'ticks' }, this.nextChunk(round));
  }

  private begin(round: Round): void {
    const { asked } = this;
    const { log, header } = round;
    let keep = 0;
    let setup = log.setup;
    if (round === this.round) {
      keep = Math.min(...round.cuts.slice(this.cutsSeen));
      setup = NO_BYTES;
    } else if (!this.round && asked.roundId === header.id) {
      keep = round.forkWith(asked.spans);
      // The follower is merely ahead. Waiting spares it a rewind.
      if (keep === log.length && keep < (asked.spans.at(-1)?.lastTick ?? 0)) return;
      setup = NO_BYTES;
    }
    this.safeTick = round === this.round ? Math.min(this.safeTick, keep) : keep;
    this.round = round;
    this.cutsSeen = round.cuts.length;
    this.session = (this.session + 1) % SESSIONS;
    this.sentTick = 0;
    const { session } = this;
    this.peer.send(
      { type: 'feed', ask: asked.ask, session, round: header, setupBytes: setup.length, keep, length: log.length },
      concatBytes(setup, this.nextChunk(round)),
    );
  }

  private nextChunk(round: Round): Uint8Array {
    for (let count = Math.min(CHUNK_TICKS, round.log.length - this.safeTick); ; count >>= 1) {
      const bytes = this.encode(round, this.safeTick + count);
      if (bytes.length > CHUNK_BYTES && count > 1) continue;
      this.safeTick += count;
      return bytes;
    }
  }

  private encode(round: Round, through: number): Uint8Array {
    return encodeTicksPacket(
      { session: this.session, wasLate: this.wasLate, after: this.safeTick },
      round.log,
      through,
    );
  }
}
