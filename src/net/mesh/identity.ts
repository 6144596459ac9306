/** Who this peer is, and how it shows that to another. */

import { x25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { Malformed } from '../bits.ts';
import { digest, makeInvite, watchKeyOf } from '../invite.ts';
import type { RoomOptions } from '../room-types.ts';

/** Names a peer in three bytes, for packets that are sent all the time. */
export function tagOf(key: string): number {
  return parseInt(key.slice(0, 6), 16);
}

export class Identity {
  readonly invite: string | null;
  readonly watchKey: string | null;
  readonly isPlayer: boolean;
  /** A player's public key. It is the same after a reload, and different in every room. */
  readonly key: string;
  /** Tells apart two tabs that hold one key. */
  readonly instance: string;
  private readonly entropy: string;
  private readonly secretKey: Uint8Array;
  private readonly sharedSecrets = new Map<string, string>();
  private draws = 0;

  constructor({ entry, entropy, seatSecret }: RoomOptions) {
    this.entropy = bytesToHex(entropy);
    this.invite =
      entry.type === 'host' ? (entry.invite ?? makeInvite(entropy)) : entry.type === 'join' ? entry.code : null;
    this.watchKey = entry.type === 'watch' ? entry.code : this.invite && watchKeyOf(this.invite);
    this.isPlayer = entry.type !== 'watch';
    this.secretKey = digest('seat', this.watchKey ?? '', seatSecret);
    this.key = this.invite ? bytesToHex(x25519.getPublicKey(this.secretKey)) : this.randomHex(32);
    this.instance = this.randomHex(6);
  }

  randomHex(bytes: number): string {
    return bytesToHex(digest('draw', this.entropy, String(this.draws++)).subarray(0, bytes));
  }

  randomBelow(limit: number): number {
    return parseInt(this.randomHex(4), 16) % limit;
  }

  /**
   * The answer to a challenge. Between players it takes both the invite and one of the two secret keys to make;
   * where either side is a spectator it takes the watch key.
   */
  answer(other: { key: string; isPlayer: boolean }, challenge: string, answerer: string): string {
    const secret = this.isPlayer && other.isPlayer ? `${this.invite} ${this.sharedWith(other.key)}` : this.watchKey;
    return bytesToHex(digest('answer', secret ?? '', challenge, answerer).subarray(0, 16));
  }

  private sharedWith(key: string): string {
    let shared = this.sharedSecrets.get(key);
    if (shared !== undefined) return shared;
    try {
      shared = bytesToHex(x25519.getSharedSecret(this.secretKey, hexToBytes(key)));
    } catch {
      throw new Malformed('a public key is not usable');
    }
    if (this.sharedSecrets.size >= 64) this.sharedSecrets.clear();
    this.sharedSecrets.set(key, shared);
    return shared;
  }
}
