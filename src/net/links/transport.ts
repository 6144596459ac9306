/** Carries out the protocol's link actions: a data channel where one can be made, else the relay. */
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { Address, CloseReason, LinkAction, LinkEvent, LinkId } from '../link.ts';
import { Broker, type BrokerListener, type BrokerSettings } from './broker.ts';
import { Claim } from './claim.ts';
import { loadServerConfig, type ServerConfig } from './config.ts';
import { DataWire } from './data-wire.ts';
import { Relay } from './relay.ts';
import type { Wire, WireListener } from './wire.ts';

/** Accepted links, open or still shaking hands. */
const MAX_CALLERS = 48;
const KEEP_ALIVE_MS = 10_000;
const CREDENTIALS_REFRESH_MS = 20 * 60_000;

function randomName(): string {
  return bytesToHex(randomBytes(16));
}

export class Transport {
  readonly #config: ServerConfig;
  readonly #emit: (event: LinkEvent) => void;
  readonly #token = randomName();
  readonly #brokerSettings?: BrokerSettings;
  /** Calls go out under a throwaway id, so dialling needs no address of one's own. */
  readonly #caller?: Broker;
  readonly #relay?: Relay;
  /** Every link that the protocol knows or awaits. A dial has no wire until it opens. */
  readonly #links = new Map<LinkId, Wire | undefined>();
  /** Handshakes under way, with the broker id that each dial is waiting on. */
  readonly #handshakes = new Map<DataWire, { link: LinkId; slot?: string; absent?: boolean }>();
  #claim?: Claim;
  #lastAccepted = 0;
  #keptAliveMs = 0;
  #refreshedMs = Date.now();

  constructor(config: ServerConfig, loadPeer: BrokerSettings['loadPeer'], emit: (event: LinkEvent) => void) {
    this.#config = config;
    this.#emit = emit;
    if (config.broker !== undefined) {
      // Always given, as peerjs would otherwise use public STUN and TURN servers.
      const rtc: RTCConfiguration = {
        iceServers: config.iceServers ?? [],
        iceTransportPolicy: config.turnOnly ? 'relay' : 'all',
      };
      this.#brokerSettings = { url: new URL(config.broker, config.pageUrl), loadPeer, rtc, token: this.#token };
      this.#caller = new Broker(randomName(), this.#brokerSettings, { absent: (slot) => this.#abandonCalls(slot) });
    }
    if (config.relay !== undefined) {
      this.#relay = new Relay(new URL(config.relay, config.pageUrl), {
        called: () => (this.#takesCalls() ? this.#listenerFor(this.#accept()) : undefined),
        dropped: (wentSilent) => {
          // A broker never answers a heartbeat, so the relay's silence is the only sign that its sockets died too.
          if (wentSilent) for (const socket of [this.#claim, this.#caller]) socket?.hangUp();
          this.#claim?.renew();
        },
      });
    }
  }

  perform(action: LinkAction): void {
    switch (action.type) {
      case 'listen':
        return this.#listen(action.address);
      case 'unlisten':
        return this.#claim?.release();
      case 'dial':
        return void this.#dial(action.link, action.address);
      case 'send':
        return this.#links.get(action.link)?.send(action.channel, action.bytes);
      case 'close':
        return this.#forget(action.link, true);
    }
  }

  /** Call every few seconds, from a clock that a hidden tab does not slow. */
  tend(nowMs: number): void {
    if (nowMs - this.#keptAliveMs < KEEP_ALIVE_MS) return;
    this.#keptAliveMs = nowMs;
    for (const socket of [this.#claim, this.#caller, this.#relay]) socket?.keepAlive();
    void this.#refreshCredentials();
  }

  /** Cuts every link at once, and returns those that the protocol knew of. */
  cutLinks(): LinkId[] {
    const known = [...this.#links].filter(([link, wire]) => link > 0 || wire).map(([link]) => link);
    for (const link of this.#links.keys()) this.#forget(link, false);
    return known;
  }

  close(): void {
    for (const link of this.#links.keys()) this.#forget(link, true);
    this.#claim?.release();
    this.#caller?.close();
    this.#relay?.close();
  }

  /** TURN credentials expire by the wall clock, which keeps running while a laptop sleeps. */
  async #refreshCredentials(): Promise<void> {
    const rtc = this.#brokerSettings?.rtc;
    if (
      !rtc?.iceServers?.some(({ credential }) => credential) ||
      Date.now() - this.#refreshedMs < CREDENTIALS_REFRESH_MS
    )
      return;
    const fresh = await loadServerConfig(this.#config.pageUrl);
    if (!fresh.ok) return;
    rtc.iceServers = fresh.value.iceServers ?? [];
    this.#refreshedMs = Date.now();
  }

  #listen(address: Address): void {
    this.#claim?.release();
    const listener: BrokerListener = {
      takesCalls: () => this.#takesCalls(),
      called: (connection) => {
        const link = this.#accept();
        const wire = new DataWire(connection, this.#listenerFor(link), 'called');
        void this.#shakeHands(wire, { link }).then((opened) => opened || this.#links.delete(link));
      },
      dropped: () => this.#claim?.renew(),
    };
    const broker = this.#brokerSettings && new Broker(address.slot, this.#brokerSettings, listener);
    this.#claim = new Claim({ address, token: this.#token, broker, relay: this.#relay, emit: this.#emit });
  }

  #takesCalls(): boolean {
    return [...this.#links.keys()].filter((link) => link < 0).length < MAX_CALLERS;
  }

  #accept(): LinkId {
    this.#links.set(--this.#lastAccepted, undefined);
    return this.#lastAccepted;
  }

  async #dial(link: LinkId, address: Address): Promise<void> {
    this.#links.set(link, undefined);
    const reason = await this.#reach(link, address);
    if (reason && this.#links.delete(link)) this.#emit({ type: 'closed', link, reason });
  }

  /** Tries each route in turn. Returns why none opened, or nothing if one did or the dial was called off. */
  async #reach(link: LinkId, address: Address): Promise<CloseReason | undefined> {
    // Most dials are to empty slots, and asking the relay spares each of those a peer connection.
    const [presence] = await Promise.all([this.#relay?.probe(address), this.#caller?.connect()]);
    if (presence === 'nobody-there') return presence;
    if (!this.#links.has(link)) return undefined;

    let reason: CloseReason = 'broker-down';
    const connection = this.#caller?.call(address.slot);
    if (connection) {
      const call = { link, slot: address.slot, absent: false };
      if (await this.#shakeHands(new DataWire(connection, this.#listenerFor(link), 'caller'), call)) return undefined;
      reason = call.absent ? 'nobody-there' : 'no-route';
    }
    if (presence !== 'listening' || !this.#links.has(link)) return reason;

    const answer = await this.#relay?.dial(address, this.#listenerFor(link));
    if (answer === 'opened') return undefined;
    return answer === 'nobody-there' ? answer : 'no-route';
  }

  async #shakeHands(wire: DataWire, call: { link: LinkId; slot?: string }): Promise<boolean> {
    this.#handshakes.set(wire, call);
    const opened = await wire.handshake;
    this.#handshakes.delete(wire);
    return opened;
  }

  /** The broker reports a missing id once, and not for any one connection. */
  #abandonCalls(slot: string): void {
    for (const [wire, call] of this.#handshakes) {
      if (call.slot !== slot) continue;
      call.absent = true;
      wire.close(false);
    }
  }

  #forget(link: LinkId, linger: boolean): void {
    this.#links.get(link)?.close(linger);
    this.#links.delete(link);
    for (const [wire, call] of this.#handshakes) if (call.link === link) wire.close(false);
  }

  #listenerFor(link: LinkId): WireListener {
    return {
      opened: (wire, route) => {
        if (!this.#links.has(link)) return wire.close(false);
        this.#links.set(link, wire);
        this.#emit({ type: 'opened', link, route });
      },
      rerouted: (route) => this.#emit({ type: 'rerouted', link, route }),
      message: (channel, bytes) => this.#emit({ type: 'message', link, channel, bytes }),
      lost: () => void (this.#links.delete(link) && this.#emit({ type: 'closed', link, reason: 'lost' })),
    };
  }
}
