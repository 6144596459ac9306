/** The seam between the protocol, which does no I/O, and whatever moves its bytes: real links or the simulator. */

/** Dialled links are numbered upward from 1 by the protocol; accepted links downward from -1 by the transport. */
export type LinkId = number;

export type Route = 'direct' | 'turn' | 'relay';

/** `fast` may lose, repeat and reorder. `sure` delivers in order and once, for as long as the link lives. */
export type Channel = 'fast' | 'sure';

/** Where a peer listens. `room` and `slot` are lower-case hex hashes, so the broker learns no invite. */
export interface Address {
  /** The same for every peer of a room. The relay forwards only within it. */
  readonly room: string;
  readonly slot: string;
}

/** The largest message on either channel. The protocol splits anything longer and paces it by its own acknowledgements. */
export const MAX_MESSAGE_BYTES = 16_384;

export type LinkAction =
  /** Listen at an address, in place of any earlier one. The transport keeps the claim alive across broker outages. */
  | { readonly type: 'listen'; readonly address: Address }
  | { readonly type: 'unlisten' }
  /** Answered by one `opened` or one `closed`. Needs no `listen` first. */
  | { readonly type: 'dial'; readonly link: LinkId; readonly address: Address }
  | { readonly type: 'send'; readonly link: LinkId; readonly channel: Channel; readonly bytes: Uint8Array }
  /** What was already sent on `sure` is given a moment to arrive. No `closed` follows on this side. */
  | { readonly type: 'close'; readonly link: LinkId };

export type CloseReason = 'nobody-there' | 'broker-down' | 'no-route' | 'lost';

export type LinkEvent =
  | { readonly type: 'listening'; readonly address: Address }
  /** After `taken` the transport stops trying. After `broker-down` it retries, and `listening` may still follow. */
  | { readonly type: 'listen-failed'; readonly address: Address; readonly reason: 'taken' | 'broker-down' }
  | { readonly type: 'opened'; readonly link: LinkId; readonly route: Route }
  /** ICE moved an open link between `turn` and `direct`. */
  | { readonly type: 'rerouted'; readonly link: LinkId; readonly route: Route }
  | { readonly type: 'message'; readonly link: LinkId; readonly channel: Channel; readonly bytes: Uint8Array }
  /** May come late or never when the far side dies, so the protocol keeps its own heartbeat. */
  | { readonly type: 'closed'; readonly link: LinkId; readonly reason: CloseReason };
