/** The framing of a replay file: a signature, then checksummed chunks. It tells a file cut short from a damaged one. */
import { sha256 } from '@noble/hashes/sha2.js';
import { accept, refuse, type Result } from '../../result.ts';

/** The high bit and the line ends show up a transfer that took the file for text. */
export const SIGNATURE = Uint8Array.of(0x89, 0x52, 0x49, 0x46, 0x54, 0x0d, 0x0a, 0x1a);

export const ChunkKind = { Header: 1, Setup: 2, Ticks: 3, End: 4 } as const;

export interface Chunk {
  readonly kind: number;
  readonly payload: Uint8Array;
  /** Where the next chunk starts. */
  readonly end: number;
}

/** The kind, the payload's length, and a checksum of those two, so that a damaged length cannot pass for a cut. */
const HEAD_BYTES = 9;
const CHECKSUM_BYTES = 4;

/** Covers the chunk's place in the file, so that one that is dropped, repeated or moved is noticed. */
function checksum(index: number, bytes: Uint8Array): number {
  const place = Uint8Array.of(index, index >> 8, index >> 16, index >> 24);
  return new DataView(sha256.create().update(place).update(bytes).digest().buffer).getUint32(0, true);
}

export function writeChunk(index: number, kind: number, payload: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(HEAD_BYTES + payload.length + CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint8(0, kind);
  view.setUint32(1, payload.length, true);
  view.setUint32(5, checksum(index, bytes.subarray(0, 5)), true);
  bytes.set(payload, HEAD_BYTES);
  view.setUint32(HEAD_BYTES + payload.length, checksum(index, payload), true);
  return bytes;
}

/** Null when the file ends before this chunk does. */
export function readChunk(file: Uint8Array, start: number, index: number): Result<Chunk | null> {
  if (start + HEAD_BYTES > file.length) return accept(null);
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const damaged = refuse(`the replay is damaged: the chunk at byte ${start} fails its checksum`);
  if (view.getUint32(start + 5, true) !== checksum(index, file.subarray(start, start + 5))) return damaged;
  const end = start + HEAD_BYTES + view.getUint32(start + 1, true) + CHECKSUM_BYTES;
  if (end > file.length) return accept(null);
  const payload = file.subarray(start + HEAD_BYTES, end - CHECKSUM_BYTES);
  if (view.getUint32(end - CHECKSUM_BYTES, true) !== checksum(index, payload)) return damaged;
  return accept({ kind: file[start], payload, end });
}
