/** The broker and its links, simulated: it carries out `LinkAction`s over a `Network`, with WebRTC's bad habits. */

import { MAX_MESSAGE_BYTES } from '../../src/net/link.ts';
import type { Address, Channel, CloseReason, LinkAction, LinkEvent, LinkId } from '../../src/net/link.ts';
import type { Network } from './network.ts';

const NOBODY_THERE_MS = 6000;
const NO_ROUTE_MS = 8000;
const BROKER_DOWN_MS = 5000;
/** The broker holds a crashed tab's address until its socket times out. */
const GHOST_MS = 30_000;
const MIN_RETRANSMIT_MS = 400;
/** ICE gives up on a path after about this long, and does not say so. */
const LINK_DEATH_MS = 25_000;

/** One tab. A reloaded page is a new endpoint on the same machine. */
export interface Endpoint {
  readonly machine: number;
  readonly isAlive: boolean;
  deliver(event: LinkEvent): void;
}

interface End {
  readonly endpoint: Endpoint;
  readonly link: LinkId;
  far: End | null;
  isOpen: boolean;
  sent: number;
  delivered: number;
  /** Reliable messages that came before their turn. */
  readonly early: Map<number, LinkEvent>;
}

export class Switchboard {
  isBrokerUp = true;
  private readonly network: Network;
  private readonly listeners = new Map<string, Endpoint>();
  private readonly wanted = new Map<Endpoint, Address>();
  private readonly ends = new Map<Endpoint, Map<LinkId, End>>();
  private lastAccepted = 0;

  constructor(network: Network) {
    this.network = network;
  }

  carryOut(endpoint: Endpoint, action: LinkAction): void {
    if (action.type === 'dial') return this.dial(this.addEnd(endpoint, action.link), action.address);
    if (action.type === 'listen' || action.type === 'unlisten') {
      this.unlisten(endpoint);
      if (action.type === 'unlisten') return;
      this.wanted.set(endpoint, action.address);
      return this.listen(endpoint, action.address);
    }
    const end = this.ends.get(endpoint)?.get(action.link);
    if (!end) return;
    if (action.type === 'send') return this.send(end, action.channel, action.bytes);
    // The far side is never told, which is the worst that a browser does.
    end.isOpen = false;
    this.ends.get(endpoint)?.delete(action.link);
  }

  crash(endpoint: Endpoint): void {
    this.ends.delete(endpoint);
    this.network.clock.after(GHOST_MS, () => this.unlisten(endpoint));
  }

  private unlisten(endpoint: Endpoint): void {
    const slot = this.wanted.get(endpoint)?.slot ?? '';
    if (this.listeners.get(slot) === endpoint) this.listeners.delete(slot);
    this.wanted.delete(endpoint);
  }

  private listen(endpoint: Endpoint, address: Address): void {
    this.network.clock.after(this.isBrokerUp ? this.network.conditions.rttMs : BROKER_DOWN_MS, () => {
      if (this.wanted.get(endpoint) !== address) return;
      if (!this.isBrokerUp) {
        endpoint.deliver({ type: 'listen-failed', address, reason: 'broker-down' });
        this.listen(endpoint, address);
      } else if (this.listeners.has(address.slot)) {
        endpoint.deliver({ type: 'listen-failed', address, reason: 'taken' });
      } else {
        this.listeners.set(address.slot, endpoint);
        endpoint.deliver({ type: 'listening', address });
      }
    });
  }

  private addEnd(endpoint: Endpoint, link: LinkId): End {
    const end = { endpoint, link, far: null, isOpen: true, sent: 0, delivered: 0, early: new Map() };
    this.ends.set(endpoint, (this.ends.get(endpoint) ?? new Map()).set(link, end));
    return end;
  }

  private dial(end: End, address: Address): void {
    const { network } = this;
    const { endpoint, link } = end;
    const fail = (reason: CloseReason, delayMs: number): void =>
      network.clock.after(delayMs, () => {
        if (this.ends.get(endpoint)?.delete(link)) endpoint.deliver({ type: 'closed', link, reason });
      });
    const callee = this.listeners.get(address.slot);
    if (!this.isBrokerUp) return fail('broker-down', BROKER_DOWN_MS);
    if (!callee) return fail('nobody-there', NOBODY_THERE_MS);
    const [here, there] = [endpoint.machine, callee.machine];
    // Signalling, ICE, DTLS and SCTP each take about a round trip.
    network.clock.after(4 * network.between(here, there).rttMs, () => {
      if (!end.isOpen || !endpoint.isAlive) return;
      if (!callee.isAlive) return fail('nobody-there', NOBODY_THERE_MS);
      if (!network.isOpen(here, there) || !network.isOpen(there, here)) return fail('no-route', NO_ROUTE_MS);
      end.far = this.addEnd(callee, --this.lastAccepted);
      end.far.far = end;
      callee.deliver({ type: 'opened', link: end.far.link, route: 'direct' });
      endpoint.deliver({ type: 'opened', link, route: 'direct' });
    });
  }

  private send(end: End, channel: Channel, bytes: Uint8Array): void {
    const { network } = this;
    const { far } = end;
    if (bytes.length > MAX_MESSAGE_BYTES) throw new Error(`a message of ${bytes.length} bytes would break a real link`);
    if (!far) return;
    const [from, to] = [end.endpoint.machine, far.endpoint.machine];
    const event: LinkEvent = { type: 'message', link: far.link, channel, bytes };
    if (channel === 'fast') {
      network.send(from, to, bytes.length, () => far.isOpen && far.endpoint.deliver(event));
      return;
    }
    const number = end.sent++;
    const arrive = (): void => {
      if (number >= far.delivered) far.early.set(number, event);
      for (let next; far.isOpen && (next = far.early.get(far.delivered));) {
        far.early.delete(far.delivered++);
        far.endpoint.deliver(next);
      }
    };
    const deadlineMs = network.clock.nowMs + LINK_DEATH_MS;
    const attempt = (payloadBytes: number, timeoutMs: number): void => {
      if (!end.endpoint.isAlive || network.send(from, to, payloadBytes, arrive)) return;
      if (network.clock.nowMs > deadlineMs) end.isOpen = far.isOpen = false;
      else network.clock.after(timeoutMs, () => attempt(0, Math.min(3000, 2 * timeoutMs)));
    };
    attempt(bytes.length, Math.max(MIN_RETRANSMIT_MS, 1.5 * network.between(from, to).rttMs));
  }
}
