import { join } from 'node:path';
import { filesUnder } from '../../tools/build/identity.ts';

export const GOLDEN_NAMES = filesUnder(import.meta.dirname).filter((name) => name.endsWith('.riftstep'));

export function goldenPath(name: string) {
  return join(import.meta.dirname, name);
}
