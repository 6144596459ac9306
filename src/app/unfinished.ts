/** The way back into a run that this browser is in the middle of. */
import { recall, remember } from './memory.ts';

const KEY = 'riftstep-unfinished';

interface Unfinished {
  /** The address of its room. */
  readonly way: string;
  /** The address that carries on from its stored replay, with bots in the other seats. */
  readonly alone: string;
}

export function unfinishedRun(): Unfinished | undefined {
  const [, way, alone] = /^(#\S+) (#\S+)$/.exec(recall('localStorage', KEY) ?? '') ?? [];
  return way ? { way, alone } : undefined;
}

export function noteUnfinished({ way, alone }: Unfinished): void {
  remember('localStorage', KEY, `${way} ${alone}`);
}

/** Takes either of its addresses. */
export function forgetUnfinished(fragment: string): void {
  if (Object.values(unfinishedRun() ?? {}).includes(fragment)) remember('localStorage', KEY, '');
}
