import { refuse, type Result } from '../../result.ts';
import { VARIABLES } from '../core/formula.ts';
import { parseRules } from './parse.ts';
import type { Rules } from './schema.ts';
import { CUES, STATS, TWISTS } from './vocabulary.ts';

/** These hold words for people. Every other text in the rules is a keyword or an id. */
const PROSE = new Set(['name', 'text', 'weapon', 'signature']);

const CASED_KEYWORDS = [
  ...STATS,
  ...CUES,
  ...TWISTS,
  ...Object.keys(VARIABLES),
  'CONSTANT',
  'AFFINE',
  'POWER_LAW',
  'LINEAR_RANGE',
];

/** The file is edited by hand, so the case of a keyword and the spaces round it do not matter. */
function tidy(key: string, value: unknown): unknown {
  if (typeof value !== 'string' || PROSE.has(key)) return value;
  const word = value.trim().toLowerCase();
  return CASED_KEYWORDS.find((keyword) => keyword.toLowerCase() === word) ?? word;
}

/** Reads the bytes of a rules file. The decoder drops a byte order mark. */
export function parseRulesFile(bytes: Uint8Array): Result<Rules> {
  try {
    return parseRules(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes), tidy));
  } catch (error) {
    return refuse(`not JSON in UTF-8: ${(error as Error).message.replaceAll(/\s+/g, ' ')}`);
  }
}
