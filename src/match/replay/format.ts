/** What the writer and the reader of replays agree on. docs/formats.md lays out the bytes. */

export const REPLAY_VERSION = 1;
export const REPLAY_EXTENSION = 'riftstep';
/** About twice the longest log that a room can make. */
export const MAX_REPLAY_BYTES = 32_000_000;

/** Every chunk of ticks but the last holds this many, which is the most that a dying tab loses. */
export const CHUNK_TICKS = 150;
export const HASH_BYTES = 8;
const HASH_EVERY_TICKS = 30;

export interface ReplayHeader {
  readonly version: number;
  readonly simVersion: number;
}

/** The ticks whose state chain a chunk records: one a second, and its last. */
export function hashedTicks(after: number, through: number): number[] {
  const ticks: number[] = [];
  for (let tick = after + HASH_EVERY_TICKS; tick < through; tick += HASH_EVERY_TICKS) ticks.push(tick);
  return [...ticks, through];
}
