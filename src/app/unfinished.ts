/** The address that leads back into a run that this browser is in the middle of, for the title to offer. */
import { recall, remember } from './memory.ts';

const KEY = 'riftstep-unfinished';

export function unfinishedRun(): string | undefined {
  const fragment = recall('localStorage', KEY);
  return fragment?.startsWith('#') ? fragment : undefined;
}

export function noteUnfinished(fragment: string): void {
  remember('localStorage', KEY, fragment);
}

export function forgetUnfinished(fragment: string): void {
  if (unfinishedRun() === fragment) remember('localStorage', KEY, '');
}
