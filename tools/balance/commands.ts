import type { Command } from 'commander';
import { examples, whole } from '../options.ts';
import type { BalanceOptions } from './balance.ts';

export function registerBalance(program: Command): void {
  program
    .command('rules')
    .description('print the default rules file, or check an edited one and print it in full')
    .option('--rules <file>', 'an edited rules file')
    .option('--json', 'print it on one line')
    .addHelpText('after', examples('rules > mine.json', 'rules --rules mine.json', 'serve --rules mine.json'))
    .action(async (options: { rules?: string; json?: boolean }) => (await import('./rules.ts')).printRules(options));

  program
    .command('balance')
    .description('play seeded bot runs, and set the results against their target bands')
    .option('--rules <file>', 'the rules to measure, in place of the default ones')
    .option('--against <file>', 'earlier rules, to print before and after')
    .option('--runs <n>', 'runs in each scenario', whole(1, 100_000), 300)
    .option('--scenario <name>', 'only this scenario, or those whose names start with it')
    .option('--jobs <n>', 'threads (default: one for each core)', whole(1, 256))
    .option('--page <file>', 'also write an HTML page with plots')
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      examples(
        'balance --scenario fresh --runs 50',
        'balance --scenario node-guardian --rules new.json --against old.json',
        'balance --page balance.html',
      ),
    )
    .action(async (options: BalanceOptions) => (await import('./balance.ts')).balance(options));
}
