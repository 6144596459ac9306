/** Tells every linked peer where this one stands and what its state is, and compares what they say of theirs. */

import type { Local } from './local.ts';
import { encodeBeat, type Beat, type Standing } from './mesh/packets.ts';
import type { Peer } from './mesh/peer.ts';

const CALM_MS = 500;
/** To the sequencer, which is the first to hear of a desync. */
const UPSTREAM_MS = 200;
const URGENT_MS = 100;

function isNews(a: Standing, b: Standing): boolean {
  return (
    a.role !== b.role ||
    a.leader !== b.leader ||
    a.rank !== b.rank ||
    a.isCurrent !== b.isCurrent ||
    a.round !== b.round ||
    a.epoch !== b.epoch
  );
}

export class Beats {
  private readonly local: Local;
  private standing: Standing | null = null;

  constructor(local: Local) {
    this.local = local;
  }

  hear(peer: Peer, beat: Beat, nowMs: number): void {
    if (!peer.pulse.accept(beat, nowMs)) return;
    peer.standing = beat.standing;
    if (beat.proof && this.seatToCompare(peer) !== undefined) this.local.agreement.hear(peer.key, beat.proof);
  }

  /** Returns when the next beat is due. */
  advance(standing: Standing, isUrgent: boolean, nowMs: number): number {
    const { mesh, replica } = this.local;
    if (this.standing && isNews(standing, this.standing)) for (const peer of mesh.peers) peer.pulse.announce(nowMs);
    this.standing = standing;
    this.compare(standing, nowMs);
    let nextMs = Infinity;
    for (const peer of mesh.peers) {
      const gapMs = !peer.isTeammate ? CALM_MS : isUrgent ? URGENT_MS : peer === replica.source ? UPSTREAM_MS : CALM_MS;
      if (nowMs >= peer.pulse.nextMs(gapMs)) peer.wire.sendPacket(this.beatFor(peer, standing, nowMs));
      nextMs = Math.min(nextMs, peer.pulse.nextMs(gapMs));
    }
    return nextMs;
  }

  private beatFor(peer: Peer, standing: Standing, nowMs: number): Uint8Array {
    const { round, agreement } = this.local;
    return encodeBeat({ ...peer.pulse.stamp(nowMs), standing, proof: round && agreement.proof(round.log) });
  }

  private compare(standing: Standing, nowMs: number): void {
    const { round, agreement, mesh, self, notices } = this.local;
    if (!round?.header.isRun) return;
    for (const peer of mesh.peers) {
      const mismatch = agreement.check(peer.key, round.log);
      const seat = mismatch ? this.seatToCompare(peer) : undefined;
      if (!mismatch || seat === undefined) continue;
      notices.push({ type: 'mismatch', seat, ...mismatch });
      // The other side must learn of it too, even if this one heals before its next beat.
      if (seat !== null) peer.send({ type: 'beat' }, this.beatFor(peer, standing, nowMs));
    }
    const players = round.roster.othersHere(self.key).filter(({ benched }) => benched === null);
    agreement.confirm(self.isPlayer ? players.map(({ key }) => key) : [this.local.replica.source?.key ?? null]);
  }

  /** Null for a spectator's feed. Undefined where a difference would mean nothing: no seat yet, or benched. */
  private seatToCompare(peer: Peer): number | null | undefined {
    const { self, replica, round, member } = this.local;
    const other = peer.isPlayer ? round?.roster.withKey(peer.key) : undefined;
    if (!self.isPlayer) return peer === replica.source && (other?.benched ?? null) === null ? null : undefined;
    return member?.benched === null && other?.benched === null ? other.seat : undefined;
  }
}
