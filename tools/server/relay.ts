/** The route of last resort. It joins two sockets that name the same room and slot, and reads nothing they exchange. */
import type { WebSocket } from 'ws';
import type { LinkId } from '../../src/net/link.ts';
import {
  decodeFrame,
  encodeFrame,
  frameText,
  MAX_FRAME_BYTES,
  type RelayFrame,
} from '../../src/net/links/relay-frame.ts';
import { FAST_BACKLOG_BYTES } from '../../src/net/links/wire.ts';
import { LIMITS } from './limits.ts';
import { sendBounded, type SocketService } from './sockets.ts';

interface Client {
  readonly socket: WebSocket;
  /** The far end of each link, by this client's number for it. */
  readonly links: Map<LinkId, { client: Client; link: LinkId }>;
  lastAccepted: LinkId;
  claim?: { address: string; token: string };
}

type Listeners = Map<string, Client>;

const CLAIM = /^([0-9a-f]{1,64}\/[0-9a-f]{1,64}) ([0-9a-f]{1,64})$/;

function tell(client: Client, ...frame: Parameters<typeof encodeFrame>): void {
  sendBounded(client.socket, encodeFrame(...frame));
}

function unlisten(listeners: Listeners, client: Client): void {
  if (client.claim) listeners.delete(client.claim.address);
  client.claim = undefined;
}

function listen(listeners: Listeners, client: Client, request: number, text: string): void {
  const [, address, token] = CLAIM.exec(text) ?? [];
  if (!address) return client.socket.terminate();
  unlisten(listeners, client);
  const holder = listeners.get(address);
  if (holder && holder.claim?.token !== token) return tell(client, 'taken', request);
  if (holder) unlisten(listeners, holder);
  client.claim = { address, token };
  listeners.set(address, client);
  tell(client, 'listening', request);
}

function dial(listeners: Listeners, client: Client, link: LinkId, address: string): void {
  if (link <= 0 || client.links.has(link)) return client.socket.terminate();
  const called = listeners.get(address);
  if (!called) return tell(client, 'nobody-there', link);
  if (Math.max(client.links.size, called.links.size) >= LIMITS.relayLinksPerSocket) return tell(client, 'close', link);
  const accepted = --called.lastAccepted;
  client.links.set(link, { client: called, link: accepted });
  called.links.set(accepted, { client, link });
  tell(called, 'opened', accepted);
  tell(client, 'opened', link);
}

function hangUp(client: Client, link: LinkId): void {
  const far = client.links.get(link);
  if (!far) return;
  client.links.delete(link);
  far.client.links.delete(far.link);
  tell(far.client, 'close', far.link);
}

function forward(client: Client, { kind, link, body }: RelayFrame): void {
  const far = client.links.get(link);
  if (!far) return;
  const backlogBytes = far.client.socket.bufferedAmount;
  if (kind === 'fast' && backlogBytes > FAST_BACKLOG_BYTES) return;
  // One flooding link is cut well before the receiver's whole socket would be.
  if (backlogBytes < LIMITS.backlogBytes / 2) return tell(far.client, kind, far.link, body);
  hangUp(client, link);
  tell(client, 'close', link);
}

function read(listeners: Listeners, client: Client, frame: RelayFrame | undefined): void {
  switch (frame?.kind) {
    case 'listen':
      return listen(listeners, client, frame.link, frameText(frame));
    case 'unlisten':
      return unlisten(listeners, client);
    case 'probe':
      return tell(client, listeners.has(frameText(frame)) ? 'listening' : 'nobody-there', frame.link);
    case 'dial':
      return dial(listeners, client, frame.link, frameText(frame));
    case 'close':
      return hangUp(client, frame.link);
    case 'fast':
    case 'sure':
      return forward(client, frame);
    default:
      return client.socket.terminate();
  }
}

export function createRelay(): SocketService {
  const listeners: Listeners = new Map();
  return {
    maxMessageBytes: MAX_FRAME_BYTES,
    rate: LIMITS.relay,
    accept(socket) {
      const client: Client = { socket, links: new Map(), lastAccepted: 0 };
      socket.on('close', () => {
        unlisten(listeners, client);
        for (const link of client.links.keys()) hangUp(client, link);
      });
      return (message) => read(listeners, client, decodeFrame(message));
    },
  };
}
