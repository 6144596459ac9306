import xxhash from 'xxhash-wasm';

/** xxHash64. It takes bytes only: the library silently truncates any wider array. */
export type Hasher = (bytes: Uint8Array, seed?: bigint) => bigint;

/** The library's memory starts at this size. Growing it detaches a buffer, after which V8 slows every typed array. */
const BLOCK_BYTES = 65_536;

/** Longer input is hashed a block at a time, each block seeded with the hash so far. */
export async function loadHasher(): Promise<Hasher> {
  const { h64Raw } = await xxhash();
  return (bytes, seed = 0n) => {
    if (bytes.length <= BLOCK_BYTES) return h64Raw(bytes, seed);
    for (let at = 0; at < bytes.length; at += BLOCK_BYTES) seed = h64Raw(bytes.subarray(at, at + BLOCK_BYTES), seed);
    return seed;
  };
}

/** Probes past this many checkpoints in one tick are folded into the last. */
export const MAX_CHECKPOINTS = 255;

/** The labelled hashes of the latest tick, in the order taken, and the chain over all ticks so far. */
export class Checkpoints {
  readonly labels: string[] = [];
  count = 0;
  /** The chain, then this tick's hashes, so that one call folds them all. */
  private readonly words = new BigUint64Array(1 + MAX_CHECKPOINTS);
  private readonly bytes = new Uint8Array(this.words.buffer);
  /** The first `count` are this tick's. */
  readonly hashes = this.words.subarray(1);
  readonly hash: Hasher;

  constructor(hash: Hasher) {
    this.hash = hash;
  }

  get chain(): bigint {
    return this.words[0];
  }

  set chain(value: bigint) {
    this.words[0] = value;
  }

  add(label: string, hash: bigint): void {
    if (this.count === MAX_CHECKPOINTS) this.hashes[this.count - 1] = this.hash(this.bytes, hash);
    else this.hashes[this.count++] = hash;
    this.labels[this.count - 1] = label;
  }

  closeTick(): void {
    this.words[0] = this.hash(this.bytes.subarray(0, 8 * (1 + this.count)));
  }
}
