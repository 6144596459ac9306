/** JSON under deflate, as setups travel and as replays store their headers. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { concatBytes } from '@noble/hashes/utils.js';
import { accept, refuse, type Result } from '../result.ts';

/** Deflate grows data about a thousandfold at most, so one slice can overshoot a limit by only a few megabytes. */
const SLICE_BYTES = 4096;

export function packJson(value: unknown): Uint8Array {
  return deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
}

/** Stops as soon as the output passes the limit. An error completes the sentence "The setup …". */
function inflateWithin(bytes: Uint8Array, limitBytes: number): Result<Uint8Array> {
  const parts: Uint8Array[] = [];
  let sizeBytes = 0;
  const inflater = new Inflate((part) => {
    parts.push(part);
    sizeBytes += part.length;
  });
  try {
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      inflater.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
      if (sizeBytes > limitBytes) return refuse(`inflates past the limit of ${limitBytes / 1e6} MB`);
    }
  } catch {
    return refuse('is damaged: it does not inflate');
  }
  return accept(concatBytes(...parts));
}

export function unpackJson(bytes: Uint8Array, limitBytes: number): Result<unknown> {
  const inflated = inflateWithin(bytes, limitBytes);
  if (!inflated.ok) return inflated;
  try {
    return accept(JSON.parse(strFromU8(inflated.value)));
  } catch {
    return refuse('is damaged: it is not JSON');
  }
}
