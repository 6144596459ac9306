import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** In hex. Eight bytes tell things apart; a secret needs more. */
export function randomId(bytes = 8): string {
  return bytesToHex(randomBytes(bytes));
}
