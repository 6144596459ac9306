import { readRules } from '../rules-file.ts';
import { print } from '../terminal.ts';

export async function printRules(options: { rules?: string; json?: boolean }): Promise<void> {
  const rules = await readRules(options.rules);
  print(options, rules, () => [JSON.stringify(rules, null, 2)]);
}
