/** The sizes that every peer must agree on. */

/** Peers on different versions refuse each other in the handshake. */
export const PROTOCOL_VERSION = 1;

export const TICK_MS = 1000 / 30;
export const MAX_SEATS = 8;
export const MAX_PRESSES_PER_TICK = 4;
/** A press later than this is dropped, unless the codec says that it never expires. */
export const PRESS_LIFE_TICKS = 15;
/** Six hours. The sequencer ends a run that gets this far. */
export const MAX_LOG_TICKS = 648_000;
export const MAX_EVENTS_PER_TICK = 128;
/** The JSON of all the events in one log. */
export const MAX_LOG_EVENT_CHARS = 8 << 20;
export const MAX_PROFILE_CHARS = 4096;
export const MAX_SETTINGS_CHARS = 8192;
export const MAX_SETUP_BYTES = 1 << 20;
/** One opaque message between seated peers. */
export const MAX_PARCEL_BYTES = 64 << 20;
/** Broker addresses that players listen at. More than the seats, because a dead tab can hold one for a while. */
export const PLAYER_SLOTS = 12;
export const MAX_SLOT = 2 ** 24;
export const MAX_EPOCH = 2 ** 24;
/** How many spectators one peer feeds itself. */
export const SPECTATORS_PER_PLAYER = 2;
export const SPECTATORS_PER_SPECTATOR = 3;
