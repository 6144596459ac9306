import { refuse, type Result } from '../../result.ts';
import { parseRules } from './parse.ts';
import type { Rules } from './schema.ts';

/** Reads the bytes of a rules file. The decoder drops a byte order mark. */
export function parseRulesFile(bytes: Uint8Array): Result<Rules> {
  try {
    return parseRules(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch (error) {
    return refuse(`not JSON in UTF-8: ${(error as Error).message}`);
  }
}
