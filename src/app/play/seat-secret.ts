/** Whoever holds a seat's secret gets the seat back. It is the browser's, so it outlives a reload, a closed tab or a crash. */
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { recall, remember } from '../memory.ts';

const KEY = 'riftstep-seat-secret';

export function randomText(): string {
  return bytesToHex(randomBytes(16));
}

let secret = recall('sessionStorage', KEY);

export function seatSecret(): string {
  secret ??= recall('localStorage', KEY);
  if (secret === null) remember('localStorage', KEY, (secret = randomText()));
  return secret;
}

/** Makes this tab another player than the browser's other tabs. */
export function becomeAnotherPlayer(): void {
  remember('sessionStorage', KEY, (secret = randomText()));
}
