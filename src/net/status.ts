/** The room as a screen shows it. */

import type { Local } from './local.ts';
import type { MemberStatus, RoomStatus } from './room-types.ts';
import type { Member } from './roster.ts';

const QUIET_LINK_MS = 1200;

function memberStatus(local: Local, member: Member, ownLag: MemberStatus['lag'], nowMs: number): MemberStatus {
  const { seat, key, profile, ready, presence, benched } = member;
  const roster = local.round?.roster;
  const isSelf = key === local.self.key;
  const peer = local.mesh.player(key);
  const isSilent =
    local.self.isPlayer && key !== null && presence !== 'left' && !peer?.isReachable(nowMs, QUIET_LINK_MS);
  return {
    seat,
    profile,
    isBot: key === null,
    isSelf,
    isHost: member === roster?.host,
    isSequencer: seat === roster?.epoch?.seat,
    ready,
    presence,
    benched,
    link: peer ? { pingMs: Math.round(peer.pulse.rttMs), lossShare: peer.pulse.lossShare, route: peer.route } : null,
    lag: isSelf ? ownLag : isSilent ? 'link' : (peer?.standing.lag ?? null),
  };
}

export function roomStatus(
  local: Local,
  ownLag: MemberStatus['lag'],
  nowMs: number,
): Omit<RoomStatus, 'phase' | 'error' | 'reconnecting' | 'spectators'> {
  const { self, round, member, mesh, agreement, replica } = local;
  const roster = round?.roster;
  const targetTick = Math.max(replica.targetTick, round?.log.length ?? 0);
  const isCatchingUp =
    round?.header.isRun && targetTick - agreement.ranTick > 30 && (!local.isCurrent || !round.isLive);
  return {
    invite: self.invite,
    watchKey: self.watchKey,
    door: mesh.door.state,
    seat: member?.seat ?? null,
    isHost: member !== undefined && member === roster?.host,
    members: (roster?.members ?? [])
      .map((each) => memberStatus(local, each, ownLag, nowMs))
      .sort((a, b) => a.seat - b.seat),
    settings: roster?.settings ?? '',
    locked: roster?.locked ?? false,
    pausedBy: roster?.pausedBy ?? null,
    catchingUp:
      isCatchingUp && !local.isFinished && !member?.benched ? { ranTick: agreement.ranTick, targetTick } : null,
  };
}
