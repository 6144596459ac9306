/** The far end of one open link. */

import type { LinkAction, LinkId, Route } from '../link.ts';
import { encodeMessage, type Message, type MessageOf } from './messages.ts';
import type { Standing } from './packets.ts';
import { Pulse } from './pulse.ts';
import { Lane, Wire } from './wire.ts';

/** Three calm beats. */
const REACHABLE_MS = 1600;

const UNKNOWN: Standing = {
  role: 'joining',
  leader: 0,
  rank: 0,
  isCurrent: false,
  lag: null,
  epoch: 0,
  round: 0,
  length: 0,
};

export class Peer {
  readonly link: LinkId;
  route: Route;
  readonly openedMs: number;
  readonly wire: Wire;
  readonly pulse: Pulse;
  /** This side's challenge. */
  readonly nonce: string;
  /** A proven peer is kept waiting while another tab holds its key. */
  stage: 'opened' | 'same-version' | 'greeted' | 'proven' | 'admitted' | 'closed' = 'opened';
  hello: MessageOf<'hello'> | null = null;
  key = '';
  isPlayer = false;
  /** Both ends are players. */
  isTeammate = false;
  /** Where it listens. */
  slot: number | null = null;
  standing = UNKNOWN;

  constructor(link: LinkId, route: Route, nonce: string, nowMs: number, act: (action: LinkAction) => void) {
    this.link = link;
    this.route = route;
    this.nonce = nonce;
    this.openedMs = nowMs;
    this.pulse = new Pulse(nowMs);
    this.wire = new Wire((channel, bytes) => {
      if (this.stage !== 'closed') act({ type: 'send', link, channel, bytes });
    });
  }

  get wasDialled(): boolean {
    return this.link > 0;
  }

  /** Whether the link has lately worked both ways. */
  isReachable(nowMs: number, withinMs = REACHABLE_MS): boolean {
    return this.stage === 'admitted' && this.pulse.isHeard && nowMs - this.pulse.heardMs < withinMs;
  }

  send(message: Message, body?: Uint8Array): void {
    // A takeover waits on these, and everyone waits on a takeover.
    const isUrgent = message.type === 'follow' || message.type === 'unfollow' || message.type === 'feed';
    this.wire.send(Lane.Control, encodeMessage(message, body), isUrgent && this.isTeammate);
  }
}
