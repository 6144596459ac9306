/** Every link of this peer: dialling, letting in, and closing. What is said on a link goes to the listener. */

import { BitReader, Malformed } from '../bits.ts';
import { Door } from './door.ts';
import { greet, shakeHands, type Place } from './handshake.ts';
import type { Identity } from './identity.ts';
import { addressOf } from '../invite.ts';
import { PLAYER_SLOTS } from '../limits.ts';
import type { Channel, CloseReason, LinkAction, LinkEvent, LinkId, Route } from '../link.ts';
import { decodeMessage, type Goodbye, type Message } from './messages.ts';
import { Kind } from './packets.ts';
import { Peer } from './peer.ts';
import type { RoomErrorCode } from '../room-types.ts';
import { Lane } from './wire.ts';

const SILENT_LINK_MS = 8000;
const HANDSHAKE_MS = 12_000;
const DIAL_MS = 35_000;
const OTHER_TAB_MS = 5000;
const SHUN_MS = 60_000;
/** Players, spectators and unproven links each have this many to themselves, so that no kind crowds out another. */
const MAX_LINKS_OF_A_KIND = 32;

/** The handlers of what a peer says may throw `Malformed`, which drops that peer. */
export interface MeshListener {
  place(): Place;
  packet(peer: Peer, kind: number, reader: BitReader): void;
  message(peer: Peer, message: Message, body: Uint8Array): void;
  parcel(peer: Peer, bytes: Uint8Array): void;
  refused(peer: Peer, code: RoomErrorCode): void;
}

export class Mesh {
  readonly door: Door;
  readonly actions: LinkAction[] = [];
  /** The admitted peers. The array is replaced, never changed, so a loop over it may close links. */
  peers: readonly Peer[] = [];
  /** Players who said goodbye. */
  readonly departed = new Set<string>();
  /** Players whose link ended with no goodbye. */
  readonly lost = new Map<string, { slot: number | null; sinceMs: number }>();
  /** How dials have failed. */
  readonly failures = new Set<CloseReason | 'version'>();
  private readonly self: Identity;
  private readonly build: string;
  private readonly listener: MeshListener;
  private readonly links = new Map<LinkId, Peer>();
  private readonly dials = new Map<LinkId, { slot: number; sinceMs: number }>();
  private readonly shunnedUntilMs = new Map<string, number>();
  private readonly act = (action: LinkAction): void => void this.actions.push(action);
  private lastLink = 0;
  private nowMs = 0;

  constructor(self: Identity, build: string, listener: MeshListener) {
    this.self = self;
    this.build = build;
    this.listener = listener;
    this.door = new Door(self, this.act);
  }

  get isIdle(): boolean {
    return this.links.size === 0 && this.dials.size === 0;
  }

  player(key: string | null): Peer | undefined {
    return this.peers.find((peer) => peer.isPlayer && peer.key === key);
  }

  reachablePlayers(nowMs: number): Peer[] {
    return this.peers.filter((peer) => peer.isPlayer && peer.isReachable(nowMs));
  }

  isLinkedTo(slot: number): boolean {
    return [...this.links.values()].some((peer) => peer.slot === slot);
  }

  isBusyWith(slot: number): boolean {
    return this.isLinkedTo(slot) || [...this.dials.values()].some((dial) => dial.slot === slot);
  }

  dial(slot: number, nowMs: number): void {
    if (this.self.watchKey === null || slot === this.door.slot || this.isBusyWith(slot)) return;
    this.dials.set(++this.lastLink, { slot, sinceMs: nowMs });
    this.act({ type: 'dial', link: this.lastLink, address: addressOf(this.self.watchKey, slot) });
  }

  receive(event: LinkEvent, nowMs: number): void {
    this.nowMs = nowMs;
    if ('address' in event) {
      this.door.receive(event);
      for (const peer of this.peers) this.tellSlot(peer);
      return;
    }
    const peer = this.links.get(event.link);
    if (event.type === 'opened') this.open(event.link, event.route);
    else if (event.type === 'closed') {
      if (this.dials.delete(event.link)) this.failures.add(event.reason);
      if (peer) this.forget(peer);
    } else if (peer && event.type === 'rerouted') peer.route = event.route;
    else if (peer && event.type === 'message') {
      try {
        this.read(peer, event.channel, event.bytes);
      } catch (error) {
        if (!(error instanceof Malformed)) throw error;
        if (peer.isPlayer) this.shunnedUntilMs.set(peer.key, nowMs + SHUN_MS);
        this.close(peer, 'spare');
      }
    }
  }

  /** Ends what has gone quiet, and lets in those who were waiting for that. */
  sweep(nowMs: number): void {
    this.nowMs = nowMs;
    for (const [link, dial] of this.dials) {
      if (nowMs - dial.sinceMs < DIAL_MS) continue;
      this.dials.delete(link);
      this.failures.add('no-route');
      this.act({ type: 'close', link });
    }
    for (const [key, untilMs] of this.shunnedUntilMs) if (nowMs > untilMs) this.shunnedUntilMs.delete(key);
    for (const peer of this.links.values()) {
      const isStuck = peer.stage !== 'admitted' && nowMs - peer.openedMs > HANDSHAKE_MS;
      if (isStuck || nowMs - peer.pulse.heardMs > SILENT_LINK_MS) this.close(peer, 'spare');
      else if (peer.stage === 'proven') this.admit(peer);
    }
  }

  close(peer: Peer, reason: Goodbye): void {
    if (peer.stage === 'closed') return;
    peer.send({ type: 'bye', reason });
    this.act({ type: 'close', link: peer.link });
    this.forget(peer);
    if (reason !== 'spare') this.lost.delete(peer.key);
  }

  shut(reason: Goodbye): void {
    for (const peer of this.links.values()) this.close(peer, reason);
    for (const link of this.dials.keys()) this.act({ type: 'close', link });
    this.dials.clear();
    this.door.shut();
  }

  private open(link: LinkId, route: Route): void {
    const dial = this.dials.get(link);
    this.dials.delete(link);
    if (link > 0 ? !dial : this.links.size - this.peers.length >= MAX_LINKS_OF_A_KIND) {
      this.act({ type: 'close', link });
      return;
    }
    const peer = new Peer(link, route, this.self.randomHex(12), this.nowMs, this.act);
    peer.slot = dial?.slot ?? null;
    this.links.set(link, peer);
    greet(peer, this.self, this.build, this.listener.place());
  }

  private forget(peer: Peer): void {
    if (peer.stage === 'admitted' && peer.isPlayer) this.lost.set(peer.key, { slot: peer.slot, sinceMs: this.nowMs });
    else if (peer.wasDialled) this.failures.add('lost');
    peer.stage = 'closed';
    this.links.delete(peer.link);
    this.peers = this.peers.filter((other) => other !== peer);
  }

  private read(peer: Peer, channel: Channel, bytes: Uint8Array): void {
    peer.wire.charge(1, this.nowMs);
    peer.pulse.heardMs = this.nowMs;
    if (channel === 'sure') {
      const whole = peer.wire.readFrame(bytes);
      if (whole?.lane === Lane.Control) this.readMessage(peer, whole.bytes);
      else if (whole && peer.stage === 'admitted') this.listener.parcel(peer, whole.bytes);
    } else if (peer.stage === 'admitted') {
      const reader = new BitReader(bytes);
      const kind = reader.bits(2);
      if (kind !== Kind.Copy) return this.listener.packet(peer, kind, reader);
      const copy = peer.wire.readCopy(bytes);
      if (copy) this.readMessage(peer, copy);
    }
  }

  private readMessage(peer: Peer, bytes: Uint8Array): void {
    const { message, body } = decodeMessage(bytes);
    if (message.type === 'bye') this.hearGoodbye(peer, message.reason);
    else if (peer.stage === 'proven' || peer.stage === 'admitted') {
      if (message.type === 'slot' && message.slot < PLAYER_SLOTS === peer.isPlayer) peer.slot = message.slot;
      else if (peer.stage === 'admitted') this.listener.message(peer, message, body);
    } else if (!shakeHands(peer, message, this.self, this.build)) {
      this.close(peer, 'spare');
      this.failures.add('version');
    } else if (peer.key !== '') this.admit(peer);
  }

  private hearGoodbye(peer: Peer, reason: Goodbye): void {
    const wasAdmitted = peer.stage === 'admitted';
    this.act({ type: 'close', link: peer.link });
    this.forget(peer);
    if (!wasAdmitted || !peer.isPlayer || reason === 'spare') return;
    if (reason !== 'left') return this.listener.refused(peer, reason);
    this.lost.delete(peer.key);
    this.departed.add(peer.key);
  }

  private admit(peer: Peer): void {
    const { self, nowMs } = this;
    if (peer.isPlayer && peer.key === self.key) {
      this.close(peer, 'spare');
      if (peer.hello?.place === 'outside') return;
      return this.listener.refused(peer, peer.hello?.place === 'hosting' ? 'own-invite' : 'other-tab');
    }
    const isCrowded = this.peers.filter((other) => other.isPlayer === peer.isPlayer).length >= MAX_LINKS_OF_A_KIND;
    const isSquatter = self.isPlayer && peer.wasDialled && !peer.isPlayer;
    if (isCrowded || isSquatter || (peer.isPlayer && this.shunnedUntilMs.has(peer.key)))
      return this.close(peer, 'spare');
    const older = peer.isPlayer ? this.player(peer.key) : undefined;
    if (older && older.isReachable(nowMs) && older.hello?.instance !== peer.hello?.instance) {
      // After a reload the older link soon goes quiet. If it does not, its tab is still open.
      if (nowMs - peer.openedMs > OTHER_TAB_MS) this.close(peer, 'other-tab');
      return;
    }
    // When two peers dial each other at once, both keep the link that the lower key dialled.
    const crossed = older && older.wasDialled !== peer.wasDialled && nowMs - older.pulse.heardMs < 1000;
    if (crossed && older.wasDialled === self.key < peer.key) return this.close(peer, 'spare');
    if (older) this.close(older, 'spare');
    peer.stage = 'admitted';
    peer.pulse.announce(nowMs);
    this.peers = [...this.peers, peer];
    if (peer.isPlayer) {
      this.lost.delete(peer.key);
      this.departed.delete(peer.key);
    }
    if (peer.wasDialled) this.tellSlot(peer);
  }

  private tellSlot(peer: Peer): void {
    const { slot, state } = this.door;
    if (slot !== null && state === 'open') peer.send({ type: 'slot', slot });
  }
}
