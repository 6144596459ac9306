/** The protocol's main loop: what comes in is handed to the part that it is for, and each part is then given the time. */

import { Beats } from './beats.ts';
import { BitReader, Malformed } from './bits.ts';
import { MAX_LEAD_TICKS } from './following/controls.ts';
import { Feed } from './following/feed.ts';
import { branchRun, foundLobby } from './sequencing/founding.ts';
import { dismissIdlers, hostSpectator, Spectator } from './following/gallery.ts';
import type { Place } from './mesh/handshake.ts';
import { Identity, tagOf } from './mesh/identity.ts';
import { MAX_SETUP_BYTES, TICK_MS } from './limits.ts';
import type { LinkEvent } from './link.ts';
import { Local } from './local.ts';
import { Mesh, type MeshListener } from './mesh/mesh.ts';
import type { Goodbye, Message } from './mesh/messages.ts';
import { Outbox } from './following/outbox.ts';
import { Kind, readBeat, readInput, type Standing } from './mesh/packets.ts';
import type { Peer } from './mesh/peer.ts';
import type { RoomErrorCode, RoomOptions } from './room-types.ts';
import { refusalOf } from './sequencing/rulings.ts';
import { Search } from './mesh/search.ts';
import { positionOf, Succession } from './sequencing/succession.ts';

const CHORES_MS = 100;
/** A longer gap between calls is sleep. A shorter one is a hiccup, whose ticks are made up. */
const SLEEP_MS = 400;
const LAG_SHOWN_MS = 3000;
const SLOW_RTT_MS = 250;
const LOSSY_SHARE = 0.12;
const MAX_BUFFERED_TICKS = 20;
const REQUEST_COST = 10;

export class Engine implements MeshListener {
  readonly local: Local;
  readonly succession: Succession;
  readonly spectator: Spectator | null;
  readonly outbox: Outbox;
  ending: RoomErrorCode | 'left' | null = null;
  /** Time awake. Every timeout runs on this, so a peer that slept finds nobody overdue and no ticks owing. */
  nowMs = 0;
  /** The driver's time less `nowMs`. */
  shiftMs: number | null = null;
  private readonly search: Search;
  private readonly beats: Beats;
  private choresMs = 0;
  private strainedMs = -Infinity;
  private owesAck = false;

  constructor(options: RoomOptions) {
    const self = new Identity(options);
    const mesh = new Mesh(self, options.build, this);
    const local = (this.local = new Local(self, mesh, options));
    this.succession = new Succession(local);
    this.search = new Search(mesh, self.key);
    this.spectator = self.isPlayer ? null : new Spectator(local, this.search);
    this.outbox = new Outbox(local);
    this.beats = new Beats(local);
    const { entry } = options;
    if (entry.type === 'solo' && entry.from)
      this.succession.sequencer = branchRun(local, entry.from.log, entry.from.seat);
    else if (entry.type === 'solo' || entry.type === 'host') this.succession.sequencer = foundLobby(local);
  }

  get lag(): Standing['lag'] {
    if (this.nowMs - this.strainedMs < LAG_SHOWN_MS) return 'machine';
    const pulse = this.local.replica.source?.pulse;
    return pulse && (pulse.rttMs > SLOW_RTT_MS || pulse.lossShare > LOSSY_SHARE) ? 'link' : null;
  }

  receive(event: LinkEvent, clockMs: number): void {
    this.readClock(clockMs);
    if (!this.ending) this.local.mesh.receive(event, this.nowMs);
    else if (event.type === 'opened') this.local.mesh.actions.push({ type: 'close', link: event.link });
  }

  /** Returns when to call it next. */
  advance(clockMs: number): number {
    const { local, succession } = this;
    this.readClock(clockMs);
    const { nowMs } = this;
    local.settle();
    if (!this.ending && nowMs >= this.choresMs) this.doChores();
    if (this.ending) return clockMs + 60_000;
    if (this.spectator) this.spectator.advance(nowMs);
    else succession.advance(nowMs);
    this.write();
    const { sequencer } = succession;
    const playMs = sequencer ? Infinity : this.play(clockMs) - clockMs;
    if (local.round) for (const feed of local.feeds.values()) feed.pump(local.round);
    const standing = this.standing();
    const beatMs = this.beats.advance(standing, standing.role === 'orphan' || Boolean(sequencer?.isWaiting), nowMs);
    const closeMs = sequencer && local.round?.isLive ? sequencer.nextMs : Infinity;
    const ownMs = Math.min(beatMs, closeMs, succession.giveUpMs, this.choresMs);
    // A hair late, so that rounding never wakes this peer just before the thing that it waits for.
    return clockMs + Math.max(0, Math.min(playMs, ownMs - nowMs)) + 0.01;
  }

  /** Passes on this player's requests, and closes what is due if it is the sequencer. */
  write(): void {
    const { local, succession, outbox, nowMs } = this;
    if (!local.self.isPlayer) return;
    outbox.offerProfile(nowMs);
    outbox.flush(succession, nowMs);
    if (!succession.sequencer) return;
    succession.sequencer.advance(nowMs);
    local.dueTick = local.round?.log.length ?? 0;
  }

  end(ending: RoomErrorCode | 'left', goodbye: Goodbye = 'spare'): void {
    const { round, feeds, mesh } = this.local;
    if (this.ending) return;
    if (round) for (const feed of feeds.values()) feed.pump(round, false);
    feeds.clear();
    mesh.shut(goodbye);
    this.ending = ending;
  }

  place(): Place {
    const { round, member } = this.local;
    if (!round) return 'outside';
    return !round.header.isRun && member === round.roster.host ? 'hosting' : 'inside';
  }

  packet(peer: Peer, kind: number, reader: BitReader): void {
    const { local, nowMs } = this;
    const { replica, round } = local;
    if (kind === Kind.Beat) this.beats.hear(peer, readBeat(reader), nowMs);
    else if (kind === Kind.Input) {
      const input = readInput(reader, local.codec);
      if (!round || !local.feeds.get(peer)?.acknowledge(input, round)) return;
      if (peer.isPlayer && input.commands) this.succession.sequencer?.command(peer.key, input.commands, input.ack);
    } else if (peer === replica.source) {
      const got = replica.append(reader);
      if (!round || !got?.added) return;
      this.owesAck = true;
      local.settle();
      local.pacing.observe(round.log.length, got.added, got.wasLate, peer.pulse.rttMs, nowMs + (this.shiftMs ?? 0));
    }
  }

  message(peer: Peer, message: Message, body: Uint8Array): void {
    const { local, nowMs } = this;
    const { replica, feeds } = local;
    switch (message.type) {
      case 'follow':
        peer.wire.charge(10 * REQUEST_COST, nowMs);
        if (!peer.isTeammate) hostSpectator(local, peer, message);
        else if (!this.turnAway(peer)) feeds.set(peer, new Feed(peer, message));
        return;
      case 'unfollow':
        feeds.delete(peer);
        return;
      case 'feed':
        if (peer === replica.source) replica.begin(message, body);
        return local.settle();
      case 'ticks':
        if (peer === replica.source) replica.appendReliable(body);
        return local.settle();
      case 'beat': {
        const reader = new BitReader(body);
        return this.packet(peer, reader.bits(2), reader);
      }
      case 'redirect':
        if (peer === replica.source) this.spectator?.referred(message.slots, nowMs);
        return;
      case 'request':
        if (!peer.isPlayer || body.length > MAX_SETUP_BYTES) throw new Malformed('a request is not allowed');
        peer.wire.charge(REQUEST_COST + JSON.stringify(message).length / 256 + body.length / 1024, nowMs);
        this.succession.sequencer?.request(peer.key, message.request, body);
        return;
      default:
        throw new Malformed('a handshake is out of order');
    }
  }

  parcel(peer: Peer, bytes: Uint8Array): void {
    const member = this.local.round?.roster.withKey(peer.key);
    if (member) this.local.notices.push({ type: 'parcel', seat: member.seat, bytes });
  }

  /** Once in, a peer can be put out only by the one that it follows, or by all that it can reach. */
  refused(peer: Peer, code: RoomErrorCode): void {
    const { round, replica, mesh, self } = this.local;
    const isAlone = self.isPlayer && mesh.reachablePlayers(this.nowMs).length === 0;
    const isLastWord =
      isAlone && peer.wasDialled && (code === 'kicked' || code === 'other-tab') && peer.key !== self.key;
    if (!round || peer === replica.source || isLastWord) this.end(code);
  }

  private readClock(clockMs: number): void {
    this.shiftMs ??= clockMs;
    const gapMs = clockMs - this.shiftMs - this.nowMs;
    if (gapMs > SLEEP_MS) {
      // A little of it counts, so that a tab that is only ever woken once a second still beats and does its chores.
      this.shiftMs += gapMs - CHORES_MS;
      this.nowMs += CHORES_MS;
      for (const { wire, pulse } of this.local.mesh.peers) {
        wire.forgive();
        pulse.sleptMs += gapMs - CHORES_MS;
      }
      this.succession.wake(gapMs, this.nowMs);
    } else this.nowMs += Math.max(0, gapMs);
    if (gapMs > SLEEP_MS / 2) this.strainedMs = this.nowMs;
  }

  private turnAway(peer: Peer): boolean {
    const { round, mesh } = this.local;
    const refusal = round && refusalOf(round.roster, peer.key);
    const isFinal = refusal === 'kicked' || (this.succession.sequencer && peer.standing.role !== 'sequencing');
    if (refusal && isFinal) mesh.close(peer, refusal);
    return peer.stage === 'closed';
  }

  private doChores(): void {
    const { local, nowMs } = this;
    const { mesh, round, self, feeds } = local;
    this.choresMs = nowMs + CHORES_MS;
    mesh.sweep(nowMs);
    dismissIdlers(local, nowMs);
    for (const peer of feeds.keys()) if (peer.stage === 'closed') feeds.delete(peer);
    if (!round) {
      if (self.isPlayer) this.search.knock(nowMs);
      const isTrying = local.replica.source || this.spectator?.hasSlotsToTry;
      const failure = isTrying ? null : this.search.failure(nowMs);
      if (failure) this.end(failure);
      return;
    }
    if (round.isLive && local.dueTick - local.agreement.ranTick > MAX_BUFFERED_TICKS) this.strainedMs = nowMs;
    mesh.door.open((slot) => mesh.isLinkedTo(slot), nowMs);
    if (!self.isPlayer) return;
    if (round.roster.kicked.has(self.key)) return this.end('kicked');
    for (const peer of mesh.peers) {
      if (peer.isPlayer && (feeds.has(peer) || round.roster.kicked.has(peer.key))) this.turnAway(peer);
    }
    this.search.mend(round.roster, nowMs);
  }

  /** A follower's turn: releases ticks and sends commands. Returns when either is next due, on the driver's clock. */
  private play(clockMs: number): number {
    const { local } = this;
    const { round, pacing, replica } = local;
    if (!round) return Infinity;
    const { length } = round.log;
    const { playOffsetMs, commandOffsetMs } = pacing;
    if (!round.isLive || playOffsetMs === null || commandOffsetMs === null) {
      local.dueTick = length;
      return Infinity;
    }
    const playTick = Math.floor((clockMs - playOffsetMs) / TICK_MS);
    local.dueTick = Math.min(length, Math.max(local.dueTick, playTick, length - MAX_BUFFERED_TICKS));
    const commandTick = Math.floor((clockMs - commandOffsetMs) / TICK_MS);
    const mayCommand = local.isCommanding && replica.isFed && commandTick <= length + MAX_LEAD_TICKS;
    const commands = mayCommand ? local.sampleThrough(commandTick, pacing.usefulCommands) : null;
    if (commands || (this.owesAck && !mayCommand)) replica.acknowledge(commands);
    this.owesAck = false;
    const playMs = local.dueTick < length ? (local.dueTick + 1) * TICK_MS + playOffsetMs : Infinity;
    return Math.min(playMs, mayCommand ? (commandTick + 1) * TICK_MS + commandOffsetMs : Infinity);
  }

  private standing(): Standing {
    const { round, isCurrent } = this.local;
    const { sequencer, leader } = this.succession;
    const depth = this.spectator?.depth ?? null;
    const role = sequencer ? 'sequencing' : leader || depth !== null ? 'following' : round ? 'orphan' : 'joining';
    const rank = depth ?? this.succession.rank;
    const { epoch, round: number, length } = positionOf(round);
    return {
      role,
      leader: leader ? tagOf(leader.key) : 0,
      rank,
      isCurrent,
      lag: this.lag,
      epoch,
      round: number,
      length,
    };
  }
}
