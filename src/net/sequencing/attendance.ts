/** The sequencer's judgement of who is here. Only its verdicts go in the log, so a leave has one tick everywhere. */

import { tagOf } from '../mesh/identity.ts';
import type { Mesh } from '../mesh/mesh.ts';
import type { Peer } from '../mesh/peer.ts';
import type { Round } from '../round.ts';
import type { LogEvent } from '../tick.ts';

const AWAY_MS = 3000;
/** Long enough for a reload. */
const VACATE_MS = 20_000;

export function follows(peer: Peer, key: string): boolean {
  return peer.standing.role === 'following' && peer.standing.leader === tagOf(key);
}

export class Attendance {
  private readonly mesh: Mesh;
  private readonly key: string;
  private readonly activeMs = new Map<string, number>();

  constructor(mesh: Mesh, key: string) {
    this.mesh = mesh;
    this.key = key;
  }

  /** A player is active while it follows this sequencer and keeps up. */
  changes({ roster, header }: Round, isSelfCurrent: boolean, nowMs: number): LogEvent[] {
    const events: LogEvent[] = [];
    for (const { key, seat, presence } of roster.members) {
      if (key === null) continue;
      const peer = this.mesh.player(key);
      // A new sequencer takes the log's word for it at first.
      let activeMs = this.activeMs.get(key) ?? (presence === 'here' ? nowMs : nowMs - AWAY_MS);
      if (key === this.key && isSelfCurrent) activeMs = nowMs;
      if (peer?.standing.isCurrent && follows(peer, this.key)) activeMs = Math.max(activeMs, peer.pulse.heardMs);
      if (this.mesh.departed.has(key) || roster.kicked.has(key)) activeMs = -Infinity;
      this.activeMs.set(key, activeMs);
      const quietMs = nowMs - activeMs;
      const wanted = quietMs < AWAY_MS ? 'here' : quietMs === Infinity || presence === 'left' ? 'left' : 'away';
      if (!header.isRun && quietMs > VACATE_MS) events.push({ type: 'vacate', seat });
      else if (wanted !== presence) events.push({ type: 'presence', seat, presence: wanted });
    }
    return events;
  }

  welcome(key: string, nowMs: number): void {
    this.activeMs.set(key, nowMs);
  }
}
