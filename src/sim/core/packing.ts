/** Packed bytes are the live rows of some fields, after the counts of their pools. They are hashed, and kept as snapshots. */
import { accept, refuse, type Result } from '../../result.ts';
import type { Hasher } from './checkpoints.ts';
import type { Field, Pool, Storage } from './tables.ts';

interface Span {
  readonly start: number;
  /** The whole span, or one row when it belongs to a pool. */
  sizeBytes: number;
  readonly pool: Pool | undefined;
}

export interface Packing {
  readonly storage: Storage;
  readonly counts: Int32Array;
  readonly pools: readonly Pool[];
  readonly spans: readonly Span[];
}

function liveBytes({ sizeBytes, pool }: Span): number {
  return pool ? sizeBytes * pool.count : sizeBytes;
}

/** Plans the copies once. Neighbouring fixed columns merge, since a copy costs more to start than to run. */
export function planPacking(storage: Storage, fields: readonly Field[]): Packing {
  const spans: Span[] = [];
  for (const { column, pool } of fields) {
    const last = spans.at(-1);
    const sizeBytes = pool ? column.BYTES_PER_ELEMENT : (column.byteLength + 3) & ~3;
    if (!pool && last && !last.pool && last.start + last.sizeBytes === column.byteOffset) last.sizeBytes += sizeBytes;
    else spans.push({ start: column.byteOffset, sizeBytes, pool });
  }
  const pools = [...new Set(fields.flatMap(({ pool }) => pool ?? []))];
  return { storage, counts: new Int32Array(storage.bytes.buffer, storage.packOffset, pools.length), pools, spans };
}

/** Packs the spans under `limitBytes`, and leaves the others to the caller. */
function packUnder({ storage, counts, pools, spans }: Packing, limitBytes: number): Uint8Array {
  const { bytes, packOffset } = storage;
  for (let i = 0; i < pools.length; i++) counts[i] = pools[i].count;
  let end = packOffset + 4 * pools.length;
  for (const span of spans) {
    const size = liveBytes(span);
    if (size === 0 || size >= limitBytes) continue;
    bytes.copyWithin(end, span.start, span.start + size);
    end += size;
  }
  return bytes.subarray(packOffset, end);
}

/** The result is a view of shared room: the next call overwrites it. */
export function pack(packing: Packing): Uint8Array {
  return packUnder(packing, Infinity);
}

/** From this size a span costs less to hash where it lies than to copy. */
const LARGE_BYTES = 4_096;

/** The hash of the same bytes that `pack` gives: the small spans in one call, then each large one. */
export function digest(packing: Packing, hash: Hasher, seed?: bigint): bigint {
  let result = hash(packUnder(packing, LARGE_BYTES), seed);
  for (const span of packing.spans) {
    const size = liveBytes(span);
    if (size >= LARGE_BYTES) result = hash(packing.storage.bytes.subarray(span.start, span.start + size), result);
  }
  return result;
}

/** Changes nothing unless the bytes fit this state's tables. */
export function unpack({ storage, pools, spans }: Packing, packed: Uint8Array): Result<void> {
  const misfit = refuse('the state does not fit this setup');
  let offset = 4 * pools.length;
  if (packed.length < offset) return misfit;
  const header = new DataView(packed.buffer, packed.byteOffset);
  const counts = pools.map((_, i) => header.getUint32(4 * i, true));
  const sizes = spans.map(({ sizeBytes, pool }) => (pool ? sizeBytes * counts[pools.indexOf(pool)] : sizeBytes));
  if (counts.some((count, i) => count > pools[i].capacity)) return misfit;
  if (sizes.reduce((sum, size) => sum + size, offset) !== packed.length) return misfit;
  pools.forEach((pool, i) => (pool.count = counts[i]));
  spans.forEach(({ start }, i) => storage.bytes.set(packed.subarray(offset, (offset += sizes[i])), start));
  return accept(undefined);
}
