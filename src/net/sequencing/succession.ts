/**
 * Whom a player follows, and when it leads. Nothing is voted on: each peer acts on the standings that it can see.
 * Any mistake leaves two sequencers, which is a split, and splits heal.
 */

import { follows } from './attendance.ts';
import { MAX_EPOCH, MAX_SEATS } from '../limits.ts';
import type { Local } from '../local.ts';
import type { Standing } from '../mesh/packets.ts';
import type { Peer } from '../mesh/peer.ts';
import type { Round } from '../round.ts';
import { seatForNewcomer } from './rulings.ts';
import { Sequencer } from './sequencer.ts';
import type { LogEvent } from '../tick.ts';

/** How long a sequencer may be silent: while ticks should be coming, and while only beats are. */
const LIVE_SILENCE_MS = 1100;
const IDLE_SILENCE_MS = 4000;
/** Standings in flight have arrived by then. */
const SETTLE_MS = 500;
/** The wait for a better successor, or for a longer log, before going on without. */
const ELECTION_MS = 3000;
const MAX_REDIAL_WAIT_MS = 8000;

interface Claim {
  readonly humans: number;
  readonly epoch: number;
  readonly rank: number;
  readonly key: string;
}

function precedes(a: Pick<Claim, 'rank' | 'key'>, b: Pick<Claim, 'rank' | 'key'>): number {
  return a.rank - b.rank || (a.key < b.key ? -1 : 1);
}

/** Negative when `a` should go on. */
function compareClaims(a: Claim, b: Claim): number {
  return b.humans - a.humans || a.epoch - b.epoch || precedes(a, b);
}

type Position = Pick<Standing, 'epoch' | 'round' | 'length'>;

function compareLogs(a: Position, b: Position): number {
  return a.epoch - b.epoch || a.round - b.round || a.length - b.length;
}

export function positionOf(round: Round | null): Position {
  const epoch = Math.min(MAX_EPOCH, round?.roster.epoch?.number ?? 0);
  return { epoch, round: round?.header.number ?? 0, length: round?.log.length ?? 0 };
}

export class Succession {
  sequencer: Sequencer | null = null;
  /** The sequencer that this peer follows. */
  leader: Peer | null = null;
  private readonly local: Local;
  private electionMs: number | null = null;
  private beatenMs: number | null = null;
  /** Until then this peer is slow to conclude that it is alone. */
  private doubtUntilMs = 0;
  private hasSlept = false;
  private highestEpoch = 0;

  constructor(local: Local) {
    this.local = local;
  }

  /** By seat, with those who are behind or benched after the rest, and the unseated last. */
  get rank(): number {
    const { member, isCurrent } = this.local;
    if (!member) return 2 * MAX_SEATS;
    return member.seat + (isCurrent && member.benched === null ? 0 : MAX_SEATS);
  }

  /** When this peer stops waiting for the sequencer that it follows. */
  get giveUpMs(): number {
    if (!this.leader) return Infinity;
    return Math.max(this.leader.pulse.heardMs, this.local.replica.askedMs) + this.silenceMs;
  }

  /** The others may have gone on without this peer, so it closes no tick until it has heard from them. */
  wake(sleptMs: number, nowMs: number): void {
    const { round, self } = this.local;
    if (sleptMs < this.silenceMs * 0.9 || !round?.roster.othersHere(self.key).length) return;
    this.sequencer = null;
    this.hasSlept = true;
    this.doubtUntilMs = nowMs + Math.min(MAX_REDIAL_WAIT_MS, LIVE_SILENCE_MS + sleptMs);
  }

  advance(nowMs: number): void {
    const { mesh, replica } = this.local;
    if (this.leader) {
      const isHeard = this.leader.isReachable(nowMs, Infinity) && nowMs < this.giveUpMs;
      if (isHeard && this.leader.standing.role === 'sequencing') {
        if (nowMs > this.doubtUntilMs) this.hasSlept = false;
        return;
      }
      this.leader = null;
      replica.follow(null, nowMs);
    }
    const players = mesh.reachablePlayers(nowMs);
    for (const { standing } of players) this.highestEpoch = Math.max(this.highestEpoch, standing.epoch);
    // A rival's followers are counted here, from their own links. That can only undercount, so two never both yield.
    const claimOf = (key: string, { epoch, rank }: Pick<Standing, 'epoch' | 'rank'>): Claim => {
      return { humans: 1 + players.filter((peer) => follows(peer, key)).length, epoch, rank, key };
    };
    const [best] = players
      .filter((peer) => peer.standing.role === 'sequencing' && peer.isReachable(nowMs, LIVE_SILENCE_MS * 0.8))
      .map((peer) => ({ peer, claim: claimOf(peer.key, peer.standing) }))
      .sort((a, b) => compareClaims(a.claim, b.claim));
    if (this.sequencer) {
      const mine = claimOf(this.local.self.key, { epoch: positionOf(replica.round).epoch, rank: this.rank });
      // Epoch 0 is the founder's alone, so a rival that claims it against the founder is lying.
      const isBeaten = best && compareClaims(best.claim, mine) < 0 && best.claim.epoch + mine.epoch > 0;
      this.beatenMs = isBeaten ? (this.beatenMs ?? nowMs) : null;
      const mustYield = nowMs - (this.beatenMs ?? nowMs) > SETTLE_MS;
      if (!mustYield && !this.shouldHandOver(players)) return;
      this.sequencer = null;
      this.doubtUntilMs = nowMs + ELECTION_MS;
    }
    this.beatenMs = null;
    if (best) {
      this.electionMs = null;
      replica.follow((this.leader = best.peer), nowMs);
    } else if (replica.round) this.elect(replica.round, players, nowMs);
  }

  private get silenceMs(): number {
    const { round, isCurrent } = this.local;
    return round?.isLive && round.log.length > 1 && isCurrent ? LIVE_SILENCE_MS : IDLE_SILENCE_MS;
  }

  private shouldHandOver(players: Peer[]): boolean {
    const { member, self } = this.local;
    return (
      member?.benched !== null && players.some((peer) => follows(peer, self.key) && peer.standing.rank < MAX_SEATS)
    );
  }

  private elect(round: Round, players: Peer[], nowMs: number): void {
    const { self, replica } = this.local;
    // Someone still hears a sequencer, so the fault is on this peer's side.
    const isLed = players.some((peer) => {
      const { role, isCurrent } = peer.standing;
      return role === 'sequencing' ? peer.isReachable(nowMs, this.silenceMs - 1) : role === 'following' && isCurrent;
    });
    const orphans = players.filter(({ standing }) => standing.role === 'orphan');
    if (isLed || (orphans.length === 0 && nowMs < this.doubtUntilMs)) {
      this.electionMs = null;
      return replica.follow(null, nowMs);
    }
    const waitedMs = nowMs - (this.electionMs ??= nowMs);
    const mine = { rank: this.rank, key: self.key };
    const ahead = orphans.filter(({ standing, key }) => precedes({ rank: standing.rank, key }, mine) < 0).length;
    if (waitedMs < ahead * ELECTION_MS) return replica.follow(null, nowMs);
    const furthest = orphans.sort((a, b) => compareLogs(a.standing, b.standing)).at(-1);
    const isShort = furthest && compareLogs(furthest.standing, positionOf(round)) > 0;
    if (isShort && waitedMs < (ahead + 1) * ELECTION_MS) return replica.follow(furthest, nowMs);
    // A peer that slept or never caught up skips a number, so that it loses a tie with anyone who played on.
    const step = orphans.length === 0 && (this.hasSlept || !this.local.isCurrent) ? 2 : 1;
    this.lead(round, Math.min(MAX_EPOCH, Math.max(this.highestEpoch, positionOf(round).epoch) + step), nowMs);
  }

  private lead(round: Round, epoch: number, nowMs: number): void {
    const { self, replica, member, profile } = this.local;
    const seat = member?.seat ?? seatForNewcomer(round.roster);
    if (seat === undefined) return;
    const join: LogEvent = { type: 'join', seat, key: self.key, profile, late: round.header.isRun };
    replica.follow(null, nowMs);
    this.electionMs = null;
    this.hasSlept = false;
    this.highestEpoch = epoch;
    this.sequencer = new Sequencer(this.local, round, epoch, seat, member ? [] : [join], nowMs);
  }
}
