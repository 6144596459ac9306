/** What a data channel and a relayed link have in common. */
import type { Channel, Route } from '../link.ts';

export interface Wire {
  send(channel: Channel, bytes: Uint8Array): void;
  /** Its listener hears nothing more. With `linger`, what was already sent gets a moment to arrive. */
  close(linger: boolean): void;
}

/** Hears `opened`, then messages, then perhaps `lost`. A wire that never opens says nothing here. */
export interface WireListener {
  opened(wire: Wire, route: Route): void;
  rerouted(route: Route): void;
  message(channel: Channel, bytes: Uint8Array): void;
  lost(): void;
}

/** Past this much unsent data, a `fast` message would be stale on arrival, and is dropped. */
export const FAST_BACKLOG_BYTES = 65_536;
/** Past this much, the far side has stopped reading, and the link is given up. */
export const SURE_BACKLOG_BYTES = 4 << 20;
