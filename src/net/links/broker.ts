/** One id at a PeerServer. Each connection to it is a new `Peer`, as peerjs's own `reconnect` may never open. */
import type { DataConnection, Peer } from 'peerjs';
import { SERVER_TIMEOUT_MS } from './config.ts';
import { isSignal } from './signal.ts';

export type PeerClass = typeof Peer;
type BrokerAnswer = 'open' | 'taken' | 'down';

export interface BrokerSettings {
  readonly url: URL;
  /** Resolves to nothing where there is no WebRTC. */
  readonly loadPeer: () => Promise<PeerClass | undefined>;
  /** Read for each new connection, so fresh TURN credentials can be put in. */
  readonly rtc: RTCConfiguration;
  /** Lets this client displace its own half-dead socket, and nobody else's. */
  readonly token: string;
}

export interface BrokerListener {
  called?(connection: DataConnection): void;
  /** Whether there is room for another call. Without this, none is taken. */
  takesCalls?(): boolean;
  absent?(id: string): void;
  dropped?(): void;
}

/** peerjs keeps for ever each candidate whose offer has not come. */
const MAX_STRAY_SIGNALS = 512;

interface BrokerMessage {
  readonly type?: string;
  readonly src: string;
  readonly payload: { connectionId: string };
}

export class Broker {
  readonly #id: string;
  readonly #settings: BrokerSettings;
  readonly #listener: BrokerListener;
  #peer?: Peer;
  #connecting?: Promise<BrokerAnswer>;
  #closed = false;

  constructor(id: string, settings: BrokerSettings, listener: BrokerListener) {
    this.#id = id;
    this.#settings = settings;
    this.#listener = listener;
  }

  async connect(): Promise<BrokerAnswer> {
    if (this.#peer?.open) return 'open';
    return (this.#connecting ??= this.#attempt().finally(() => (this.#connecting = undefined)));
  }

  call(id: string): DataConnection | undefined {
    try {
      return this.#peer?.open ? this.#peer.connect(id, { serialization: 'raw', reliable: true }) : undefined;
    } catch {
      // The browser refuses a malformed ICE server, and any connection past its own limit.
      return undefined;
    }
  }

  /** peerjs's own heartbeat is a page timer, which a hidden tab runs as seldom as once a minute. */
  keepAlive(): void {
    if (this.#peer?.open) this.#peer.socket.send({ type: 'HEARTBEAT' });
  }

  /** Drops a socket that is thought to be dead, so that the next `connect` opens another. */
  hangUp(): void {
    this.#peer?.disconnect();
  }

  /** Gives up the id. Links made through it live on. */
  close(): void {
    this.#closed = true;
    this.hangUp();
  }

  async #attempt(): Promise<BrokerAnswer> {
    const { url, loadPeer, rtc, token } = this.#settings;
    const Peer = await loadPeer();
    if (!Peer || this.#closed) return 'down';
    const secure = /^(https|wss):/.test(url.protocol);
    const port = Number(url.port) || (secure ? 443 : 80);
    const peer = new Peer(this.#id, { host: url.hostname, port, path: url.pathname, secure, token, config: rtc });
    this.#peer = peer;
    this.#screenMessages(peer);
    peer.on('connection', (connection) => this.#listener.called?.(connection));

    // A broker says nothing to a client that displaces its own stale socket. Hanging up frees the id for the next try.
    const timer = setTimeout(() => peer.disconnect(), SERVER_TIMEOUT_MS);
    const answer = await new Promise<BrokerAnswer>((resolve) => {
      peer.on('open', () => resolve('open'));
      peer.on('error', ({ type }) => resolve(type === 'unavailable-id' ? 'taken' : 'down'));
      peer.on('disconnected', () => resolve('down'));
    });
    clearTimeout(timer);
    if (answer === 'open') peer.on('disconnected', () => this.#closed || this.#listener.dropped?.());
    return answer;
  }

  /** A public broker passes on anything. peerjs throws on a malformed offer, and lets any `LEAVE` close live links. */
  #screenMessages(peer: Peer): void {
    const [handle] = peer.socket.listeners('message');
    let strays = 0;
    const admits = (message: BrokerMessage): boolean => {
      if (message.type === 'OPEN' || message.type === 'ID-TAKEN') return true;
      if (!isSignal(message) || message.type === 'HEARTBEAT') return false;
      if (message.type === 'OFFER') return this.#listener.takesCalls?.() ?? false;
      return peer.getConnection(message.src, message.payload.connectionId) !== null || ++strays <= MAX_STRAY_SIGNALS;
    };
    peer.socket.removeAllListeners('message').on('message', (message: BrokerMessage | null) => {
      if (message?.type === 'EXPIRE') this.#listener.absent?.(message.src);
      else if (message && admits(message)) handle(message);
    });
  }
}
