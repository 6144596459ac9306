/** One peerjs connection as a wire: its own channel is `sure`, and a second, lossy one is `fast`. */
import type { DataConnection } from 'peerjs';
import { MAX_MESSAGE_BYTES, type Channel, type Route } from '../link.ts';
import { routeOf } from './route.ts';
import { FAST_BACKLOG_BYTES, SURE_BACKLOG_BYTES, type Wire, type WireListener } from './wire.ts';

/** peerjs's `reliable: false` still retransmits. Both ends make this channel themselves, under the same id. */
const FAST_CHANNEL = { negotiated: true, id: 100, ordered: false, maxRetransmits: 0 };

/** How long each stage of the handshake may take. Only the search for a path fails often, so it alone is short. */
const STAGE_MS = { answer: 10_000, path: 5000, channel: 15_000 };
const LINGER_MS = 1000;
const FIRST_ROUTE_CHECK_MS = 250;
const SLOWEST_ROUTE_CHECK_MS = 8000;
const MAX_EARLY_MESSAGES = 256;

export class DataWire implements Wire {
  /** Settles once: whether it opened. */
  readonly handshake: Promise<boolean>;
  readonly #connection: DataConnection;
  readonly #peerConnection: RTCPeerConnection;
  readonly #fast: RTCDataChannel;
  readonly #listener: WireListener;
  #settle!: (opened: boolean) => void;
  #state: 'opening' | 'open' | 'closed' = 'opening';
  #route?: Route;
  #timer?: ReturnType<typeof setTimeout>;
  /** Messages that overtake the news of the opening. */
  #early: [Channel, Uint8Array][] = [];

  constructor(connection: DataConnection, listener: WireListener, side: 'caller' | 'called') {
    this.handshake = new Promise((resolve) => (this.#settle = resolve));
    this.#connection = connection;
    this.#peerConnection = connection.peerConnection;
    this.#listener = listener;
    this.#fast = this.#peerConnection.createDataChannel('fast', FAST_CHANNEL);
    this.#fast.binaryType = 'arraybuffer';
    this.#fast.onmessage = ({ data }) => this.#receive('fast', data);
    connection.on('data', (data) => this.#receive('sure', data));
    connection.on('open', () => void this.#open());
    connection.on('close', () => this.#fail());
    connection.on('error', () => this.#fail());
    this.#peerConnection.addEventListener('connectionstatechange', () => {
      if (['failed', 'closed'].includes(this.#peerConnection.connectionState)) this.#fail();
    });

    // The caller decides when to give up and use the relay, so the called end only has to outlast it.
    if (side === 'called') {
      this.#allow(STAGE_MS.answer + STAGE_MS.path + STAGE_MS.channel);
      return;
    }
    this.#allow(STAGE_MS.answer);
    this.#peerConnection.addEventListener('signalingstatechange', () => {
      if (this.#peerConnection.signalingState === 'stable') this.#allowRest();
    });
  }

  send(channel: Channel, bytes: Uint8Array): void {
    const target = channel === 'fast' ? this.#fast : this.#connection.dataChannel;
    if (this.#state !== 'open' || target?.readyState !== 'open') return;
    if (channel === 'fast' && target.bufferedAmount > FAST_BACKLOG_BYTES) return;
    if (target.bufferedAmount > SURE_BACKLOG_BYTES) return this.#fail();
    try {
      target.send(bytes as Uint8Array<ArrayBuffer>);
    } catch {
      this.#fail();
    }
  }

  close(linger: boolean): void {
    if (this.#state === 'closed') return;
    this.#state = 'closed';
    clearTimeout(this.#timer);
    this.#settle(false);
    if (linger) setTimeout(() => this.#connection.close(), LINGER_MS);
    else this.#connection.close();
  }

  #fail(): void {
    const wasOpen = this.#state === 'open';
    this.close(false);
    if (wasOpen) this.#listener.lost();
  }

  #allow(delayMs: number, then = (): void => this.#fail()): void {
    if (this.#state !== 'opening') return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delayMs);
  }

  /**
   * Time is counted in short steps. A busy page then runs its waiting events between them, where one long timer
   * would fire first and give up on a path that had been found.
   */
  #allowRest(steps = 10): void {
    if (['connected', 'completed'].includes(this.#peerConnection.iceConnectionState)) this.#allow(STAGE_MS.channel);
    else if (steps === 0) this.#fail();
    else this.#allow(STAGE_MS.path / 10, () => this.#allowRest(steps - 1));
  }

  #receive(channel: Channel, data: unknown): void {
    if (this.#state === 'closed') return;
    if (!(data instanceof ArrayBuffer) || data.byteLength > MAX_MESSAGE_BYTES) return this.#fail();
    if (this.#state === 'open') this.#listener.message(channel, new Uint8Array(data));
    else if (this.#early.push([channel, new Uint8Array(data)]) > MAX_EARLY_MESSAGES) this.#fail();
  }

  async #currentRoute(): Promise<Route | undefined> {
    return this.#peerConnection.getStats().then(routeOf, () => undefined);
  }

  async #open(): Promise<void> {
    const route = (await this.#currentRoute()) ?? 'direct';
    if (this.#state !== 'opening') return;
    clearTimeout(this.#timer);
    this.#state = 'open';
    this.#route = route;
    this.#settle(true);
    this.#watchRoute(FIRST_ROUTE_CHECK_MS);
    this.#listener.opened(this, route);
    for (const [channel, bytes] of this.#early.splice(0))
      if (this.#state === 'open') this.#listener.message(channel, bytes);
  }

  /** ICE opens on the first pair that works, and may move to a better one later. */
  #watchRoute(delayMs: number): void {
    this.#timer = setTimeout(async () => {
      const route = await this.#currentRoute();
      if (this.#state !== 'open') return;
      this.#watchRoute(Math.min(2 * delayMs, SLOWEST_ROUTE_CHECK_MS));
      if (route && route !== this.#route) this.#listener.rerouted((this.#route = route));
    }, delayMs);
  }
}
