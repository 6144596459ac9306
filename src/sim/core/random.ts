/** Mulberry32. A stream is its one word of state, so it can be a field of the state table. */

declare const label: unique symbol;

/** The label is part of the type, so handing one stream to code that expects another does not compile. */
export type Stream<Label extends string> = Int32Array & { readonly [label]: Label };

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A seed from its context, such as `deriveSeed(worldSeed, worldTick, 'feud')`. FNV-1a, then an avalanche. */
export function deriveSeed(...context: readonly (number | string)[]): number {
  const text = context.join('/');
  let hash = FNV_OFFSET;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function createStream<Label extends string>(seed: number, name: Label): Stream<Label> {
  return Int32Array.of(deriveSeed(seed, name)) as Stream<Label>;
}

export function nextUint32(stream: Stream<string>): number {
  const state = (stream[0] + 0x6d2b79f5) | 0;
  stream[0] = state;
  let mixed = Math.imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return (mixed ^ (mixed >>> 14)) >>> 0;
}

/** A whole number from 0 up to, but not including, `limit`. */
export function below(stream: Stream<string>, limit: number): number {
  return ((nextUint32(stream) * limit) / 0x1_0000_0000) | 0;
}

/** A whole number from `min` to `max`, both included. */
export function between(stream: Stream<string>, min: number, max: number): number {
  return min + below(stream, max - min + 1);
}

/** The index of one weight, chosen in proportion, or -1 when all are zero. */
export function weighted(stream: Stream<string>, weights: readonly number[]): number {
  let total = 0;
  for (const weight of weights) total += weight;
  if (total === 0) return -1;
  let roll = below(stream, total);
  let index = 0;
  while (roll >= weights[index]) roll -= weights[index++];
  return index;
}
