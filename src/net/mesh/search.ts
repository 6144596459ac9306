/** When a player dials: every slot on the way in, and afterwards for as long as anyone is missing. */

import { PLAYER_SLOTS } from '../limits.ts';
import type { Mesh } from './mesh.ts';
import type { RoomErrorCode } from '../room-types.ts';
import type { Roster } from '../roster.ts';

const REDIAL_MS = 1500;
const MAX_SCAN_GAP_MS = 30_000;
/** Two halves of a split lobby empty each other's seats, so the roster alone would stop them looking. */
const REMEMBER_LOST_MS = 600_000;
const OTHER_VERSION_MS = 3000;
const JOIN_SCAN_GAP_MS = 5000;
/** How long a newcomer keeps trying, once it knows that the room is there. */
const JOIN_MS = 40_000;

export class Search {
  private readonly mesh: Mesh;
  private readonly key: string;
  private missing = '';
  private scanGapMs = REDIAL_MS;
  private scanMs = 0;
  private redialMs = 0;

  constructor(mesh: Mesh, key: string) {
    this.mesh = mesh;
    this.key = key;
  }

  /** Whether the room is known to be there. */
  get hasMetSomeone(): boolean {
    const { peers, failures, lost } = this.mesh;
    return peers.length > 0 || lost.size > 0 || failures.has('lost');
  }

  /** For a player with no log yet. */
  knock(nowMs: number): void {
    if (nowMs < this.scanMs || (this.scanMs > 0 && !this.hasMetSomeone)) return;
    this.scanMs = nowMs + JOIN_SCAN_GAP_MS;
    this.scan(nowMs);
  }

  /** Why a peer that has dialled every slot, and has nobody to follow, cannot get in. Null until that is certain. */
  failure(nowMs: number): RoomErrorCode | null {
    const { isIdle, peers, failures } = this.mesh;
    // The rest of the room is given a moment to answer, since one stray tab must not turn a newcomer away.
    if (failures.has('version') && peers.length === 0) return nowMs > OTHER_VERSION_MS ? 'version' : null;
    if (this.hasMetSomeone) return nowMs < JOIN_MS ? null : 'no-route';
    if (!isIdle) return null;
    if (failures.has('no-route')) return 'no-route';
    return failures.has('broker-down') ? 'broker-down' : 'nobody-there';
  }

  mend(roster: Roster, nowMs: number): void {
    const { mesh } = this;
    const keys = new Set<string>();
    for (const [key, { sinceMs }] of mesh.lost) {
      if (nowMs - sinceMs > REMEMBER_LOST_MS || roster.kicked.has(key)) mesh.lost.delete(key);
      else keys.add(key);
    }
    for (const { key, presence } of roster.members) {
      if (key && key !== this.key && presence !== 'left' && !mesh.departed.has(key) && !mesh.player(key)) keys.add(key);
    }
    const missing = [...keys].sort();
    if (missing.join() !== this.missing) {
      this.missing = missing.join();
      // The higher key hangs back, so that two peers seldom dial each other at once.
      this.redialMs = nowMs + (this.key < (missing.at(-1) ?? '') ? 0 : REDIAL_MS / 2);
      this.scanGapMs = REDIAL_MS;
      this.scanMs = this.redialMs + REDIAL_MS;
    }
    if (missing.length === 0) return;
    if (nowMs >= this.redialMs) {
      this.redialMs = nowMs + REDIAL_MS;
      for (const { slot } of mesh.lost.values()) if (slot !== null) mesh.dial(slot, nowMs);
    }
    if (nowMs >= this.scanMs) {
      this.scanGapMs = Math.min(MAX_SCAN_GAP_MS, this.scanGapMs * 2);
      this.scanMs = nowMs + this.scanGapMs;
      this.scan(nowMs);
    }
  }

  private scan(nowMs: number): void {
    for (let slot = 0; slot < PLAYER_SLOTS; slot++) this.mesh.dial(slot, nowMs);
  }
}
