/** What every part of the protocol shares about this peer, kept in step with its copy of the log. */

import { Agreement } from './agreement.ts';
import { Controls } from './following/controls.ts';
import type { Feed } from './following/feed.ts';
import type { Identity } from './mesh/identity.ts';
import type { Mesh } from './mesh/mesh.ts';
import { Pacing } from './following/pacing.ts';
import type { Commands } from './mesh/packets.ts';
import type { Peer } from './mesh/peer.ts';
import { Replica } from './following/replica.ts';
import type { RoomNotice, RoomOptions } from './room-types.ts';
import type { Member } from './roster.ts';
import type { Round } from './round.ts';
import type { CommandCodec } from './tick.ts';

/** A player takes its seat within the first of these, and gives it to a bot beyond the second. */
const CURRENT_TICKS = 30;
const BEHIND_TICKS = 150;
const ENDING_TICKS = 150;

export class Local {
  readonly self: Identity;
  readonly mesh: Mesh;
  readonly codec: CommandCodec;
  readonly replica: Replica;
  readonly controls: Controls;
  readonly pacing = new Pacing();
  readonly feeds = new Map<Peer, Feed>();
  readonly punctuality = { onTime: 0, late: 0 };
  agreement = new Agreement();
  readonly notices: RoomNotice[] = [];
  profile: string;
  dueTick = 0;
  /** This peer has the log and has run nearly all of it. */
  isCurrent = false;
  /** The tick at which the game said that the run is over. */
  private finishedTick = Infinity;
  private seen: { round: Round | null; cuts: number; term?: string; seat?: number } = { round: null, cuts: 0 };

  constructor(self: Identity, mesh: Mesh, { codec, sample, profile }: RoomOptions) {
    this.self = self;
    this.mesh = mesh;
    this.codec = codec;
    this.profile = profile;
    this.replica = new Replica(codec);
    this.controls = new Controls(sample);
  }

  get round(): Round | null {
    return this.replica.round;
  }

  get member(): Member | undefined {
    return this.round?.roster.withKey(this.self.key);
  }

  get isFinished(): boolean {
    return this.agreement.ranTick >= this.finishedTick;
  }

  /** An ending that only this peer sees may be a desync, so it waits a while for the others to see it too. */
  get mayEnd(): boolean {
    const { agreedTick, ranTick } = this.agreement;
    return agreedTick >= this.finishedTick || ranTick >= this.finishedTick + ENDING_TICKS;
  }

  get isCommanding(): boolean {
    const { member } = this;
    return this.isCurrent && member?.presence === 'here' && member.benched === null;
  }

  ran(tick: number, stateChain: bigint): void {
    if (!this.round?.header.isRun || tick > this.round.log.length) return;
    if (tick <= this.finishedTick) this.finishedTick = Infinity;
    this.agreement.ran(tick, stateChain);
  }

  finish(): void {
    this.finishedTick = Math.min(this.finishedTick, this.agreement.ranTick);
  }

  feedOf(key: string): Feed | undefined {
    const peer = this.mesh.player(key);
    return peer && this.feeds.get(peer);
  }

  /** What to send the sequencer, if anything new was sampled. */
  sampleThrough(tick: number, heldCount: number): Commands | null {
    const { member, controls } = this;
    if (!member || !this.isCommanding || !controls.sampleThrough(tick, member)) return null;
    return controls.unconfirmed(member, heldCount);
  }

  /** Follows up whatever has happened to the log: a new round, a cut, a new epoch, another seat. */
  settle(): void {
    const { round, seen, member } = this;
    if (!round) return;
    const { log, header, cuts, roster } = round;
    if (round !== seen.round) {
      this.notices.push(header.isRun ? { type: 'run', log } : { type: 'lobby' });
      this.agreement = new Agreement();
      this.dueTick = 0;
      this.isCurrent = false;
      this.finishedTick = Infinity;
    } else if (cuts.length !== seen.cuts) {
      const cut = Math.min(...cuts.slice(seen.cuts));
      this.agreement.goBackTo(cut);
      this.dueTick = Math.min(this.dueTick, cut);
    }
    if (round !== seen.round || member?.seat !== seen.seat) this.controls.forgetPresses();
    if (roster.epoch?.term !== seen.term) {
      this.pacing.reset();
      this.controls.restart(log, roster.epoch?.firstTick ?? 0);
    }
    this.seen = { round, cuts: cuts.length, term: roster.epoch?.term, seat: member?.seat };
    const { ranTick } = this.agreement;
    const needsToRun = round.isLive && !this.isFinished && (member?.benched ?? null) === null;
    const keepsUp = ranTick > 0 && log.length - ranTick <= (this.isCurrent ? BEHIND_TICKS : CURRENT_TICKS);
    this.isCurrent = log.length >= this.replica.targetTick && (!needsToRun || keepsUp);
  }
}
