import { DEFAULT_RULES } from '../src/sim/rules/defaults.ts';
import { parseRulesFile } from '../src/sim/rules/file.ts';
import { MAX_RULES_BYTES } from '../src/sim/rules/parse.ts';
import type { Rules } from '../src/sim/rules/schema.ts';
import { readInput, valueOf } from './files.ts';

/** What `--rules` names, or the default rules. */
export async function readRules(path: string | undefined): Promise<Rules> {
  if (path === undefined) return DEFAULT_RULES;
  return valueOf(path, parseRulesFile(await readInput(path, MAX_RULES_BYTES)));
}
