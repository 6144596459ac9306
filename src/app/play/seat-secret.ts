/** Whoever holds a seat's secret gets the seat back. It is the browser's, so it outlives a reload, a closed tab or a crash. */
import { recall, remember } from '../memory.ts';
import { randomId } from '../random-id.ts';

const KEY = 'riftstep-seat-secret';
const SECRET_BYTES = 16;

let secret = recall('sessionStorage', KEY);

export function seatSecret(): string {
  secret ??= recall('localStorage', KEY);
  if (secret === null) remember('localStorage', KEY, (secret = randomId(SECRET_BYTES)));
  return secret;
}

/** Makes this tab another player than the browser's other tabs. */
export function becomeAnotherPlayer(): void {
  remember('sessionStorage', KEY, (secret = randomId(SECRET_BYTES)));
}
