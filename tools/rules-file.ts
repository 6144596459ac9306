import { DEFAULT_RULES } from '../src/sim/rules/defaults.ts';
import { parseRulesFile } from '../src/sim/rules/file.ts';
import { MAX_RULES_BYTES } from '../src/sim/rules/parse.ts';
import type { Rules } from '../src/sim/rules/schema.ts';
import { readInput } from './files.ts';
import { BadInput } from './terminal.ts';

/** What `--rules` names, or the default rules. */
export async function readRules(path: string | undefined): Promise<Rules> {
  if (path === undefined) return DEFAULT_RULES;
  const rules = parseRulesFile(await readInput(path, MAX_RULES_BYTES));
  if (!rules.ok) throw new BadInput(`${path}: ${rules.error}`);
  return rules.value;
}
