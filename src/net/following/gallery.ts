/** Spectators form a tree under the players: each peer feeds a few, and refers the rest to those. */

import { Feed } from './feed.ts';
import { PLAYER_SLOTS, SPECTATORS_PER_PLAYER, SPECTATORS_PER_SPECTATOR } from '../limits.ts';
import type { Local } from '../local.ts';
import type { MessageOf } from '../mesh/messages.ts';
import { MAX_RANK } from '../mesh/packets.ts';
import type { Peer } from '../mesh/peer.ts';
import type { Search } from '../mesh/search.ts';

const FEED_SILENCE_MS = 3000;
const UNFED_MS = 8000;
const REFERRAL_MS = 3000;
const RESCAN_MS = 2000;
const NEXT_PLAYER_MS = 400;
/** Players take the lowest free slot, so one of the first few nearly always answers. */
const LIKELY_SLOTS = 4;
const MAX_LEADS = 32;

export function spectatorsOf({ feeds }: Local): Peer[] {
  return [...feeds.keys()].filter((peer) => !peer.isPlayer);
}

export function hostSpectator(local: Local, peer: Peer, asked: MessageOf<'follow'>): void {
  const fed = spectatorsOf(local).filter((other) => other !== peer);
  if (fed.length < (local.self.isPlayer ? SPECTATORS_PER_PLAYER : SPECTATORS_PER_SPECTATOR)) {
    local.feeds.set(peer, new Feed(peer, asked));
    return;
  }
  peer.send({ type: 'redirect', slots: fed.flatMap(({ slot }) => slot ?? []) });
  local.mesh.close(peer, 'spare');
}

export function dismissIdlers({ mesh, feeds }: Local, nowMs: number): void {
  for (const peer of mesh.peers) {
    if (peer.isPlayer || peer.wasDialled) continue;
    const isIdle = feeds.has(peer) ? nowMs - peer.pulse.heardMs > FEED_SILENCE_MS : nowMs - peer.openedMs > UNFED_MS;
    if (isIdle) mesh.close(peer, 'spare');
  }
}

/** A spectator's hunt for a feed. It always starts from the players, so it never ends up under its own followers. */
export class Spectator {
  private readonly local: Local;
  private readonly search: Search;
  /** Slots that it was referred to. The deepest come last and are tried first. */
  private leads: number[] = [];
  private untried: number[];
  private nextTryMs = 0;

  constructor(local: Local, search: Search) {
    this.local = local;
    this.search = search;
    this.untried = this.playerSlots();
  }

  get hasSlotsToTry(): boolean {
    return this.untried.length > 0;
  }

  /** How many spectators lie between this one and a player, itself included. Null when cut off. */
  get depth(): number | null {
    const { source, isFed } = this.local.replica;
    if (!source || !isFed) return null;
    if (source.isPlayer) return 1;
    return source.standing.role === 'following' ? Math.min(MAX_RANK, source.standing.rank + 1) : null;
  }

  referred(slots: number[], nowMs: number): void {
    const first = this.local.self.randomBelow(slots.length || 1);
    this.leads = [...this.leads, ...slots.slice(first), ...slots.slice(0, first)].slice(-MAX_LEADS);
    // No slots means that those fed there are themselves just arriving.
    this.nextTryMs = nowMs + (slots.length > 0 ? 0 : RESCAN_MS);
  }

  advance(nowMs: number): void {
    const { mesh, replica } = this.local;
    const { source } = replica;
    if (source) {
      const isIgnored = !replica.isFed && nowMs - replica.askedMs > UNFED_MS;
      // Stale referrals could still close a ring, in which depths count up without end.
      if (!source.isReachable(nowMs, FEED_SILENCE_MS) || isIgnored || this.depth === MAX_RANK) {
        mesh.close(source, 'spare');
        replica.follow(null, nowMs);
      } else {
        if (!replica.isFed) return;
        this.leads = [];
        this.untried = [];
        for (const peer of mesh.peers) if (peer.wasDialled && peer !== source) mesh.close(peer, 'spare');
        return;
      }
    }
    for (const peer of mesh.peers) {
      if (!peer.wasDialled || !peer.isReachable(nowMs)) continue;
      if (peer.isPlayer || peer.standing.role === 'following') return replica.follow(peer, nowMs);
      mesh.close(peer, 'spare');
      this.nextTryMs = nowMs;
    }
    if (nowMs >= this.nextTryMs) this.dialNext(nowMs);
  }

  /** Players are tried one at a time, so that a crowd's handshakes are shared among them. */
  private dialNext(nowMs: number): void {
    const { mesh, round } = this.local;
    const lead = this.leads.pop();
    if (lead !== undefined) {
      this.nextTryMs = nowMs + REFERRAL_MS;
      return mesh.dial(lead, nowMs);
    }
    if (this.untried.length === 0 && (round || this.search.hasMetSomeone)) this.untried = this.playerSlots();
    const count = this.untried.length > PLAYER_SLOTS - LIKELY_SLOTS ? 1 : PLAYER_SLOTS;
    for (const slot of this.untried.splice(0, count)) mesh.dial(slot, nowMs);
    this.nextTryMs = nowMs + (this.untried.length > 0 ? NEXT_PLAYER_MS : RESCAN_MS);
  }

  private playerSlots(): number[] {
    const first = this.local.self.randomBelow(LIKELY_SLOTS);
    return Array.from({ length: PLAYER_SLOTS }, (_, slot) =>
      slot < LIKELY_SLOTS ? (first + slot) % LIKELY_SLOTS : slot,
    );
  }
}
