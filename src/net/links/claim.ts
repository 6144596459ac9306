/** Holds one address at the broker and at the relay, and takes it back after an outage. */
import type { Address, LinkEvent } from '../link.ts';
import type { Broker } from './broker.ts';
import type { Relay } from './relay.ts';

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 5000;

interface ClaimParts {
  readonly address: Address;
  readonly token: string;
  readonly broker: Broker | undefined;
  readonly relay: Relay | undefined;
  readonly emit: (event: LinkEvent) => void;
}

export class Claim {
  readonly #parts: ClaimParts;
  #reported?: boolean;
  #retryMs = FIRST_RETRY_MS;
  #timer?: ReturnType<typeof setTimeout>;
  #released = false;

  constructor(parts: ClaimParts) {
    this.#parts = parts;
    void this.#attempt();
  }

  /** Call when either socket drops. */
  renew(): void {
    if (this.#released || this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      void this.#attempt();
    }, this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
  }

  keepAlive(): void {
    this.#parts.broker?.keepAlive();
  }

  hangUp(): void {
    this.#parts.broker?.hangUp();
  }

  release(): void {
    if (this.#released) return;
    this.#released = true;
    clearTimeout(this.#timer);
    this.#parts.broker?.close();
    this.#parts.relay?.unlisten();
  }

  async #attempt(): Promise<void> {
    const { address, token, broker, relay, emit } = this.#parts;
    const [atBroker, relayIsUp] = await Promise.all([broker?.connect(), relay?.connect()]);
    if (this.#released) return;
    // The broker decides first, so that two rivals cannot each win one half.
    const atRelay = atBroker !== 'taken' && relayIsUp ? await relay?.listen(address, token) : undefined;
    if (this.#released) return;

    if (atBroker === 'taken' || atRelay === 'taken') {
      this.release();
      return emit({ type: 'listen-failed', address, reason: 'taken' });
    }
    if ((broker && atBroker !== 'open') || (relay && atRelay !== 'listening')) this.renew();
    else this.#retryMs = FIRST_RETRY_MS;
    const held = atBroker === 'open' || atRelay === 'listening';
    if (held === this.#reported) return;
    this.#reported = held;
    emit(held ? { type: 'listening', address } : { type: 'listen-failed', address, reason: 'broker-down' });
  }
}
