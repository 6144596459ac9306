import type { Command } from 'commander';
import { examples, whole } from '../options.ts';
import type { CampaignOptions } from './campaign.ts';

export function registerCampaign(program: Command): void {
  program
    .command('campaign')
    .description('let bots play runs in one world, then print its clans and its Chronicle')
    .option('--seed <n>', 'the seed of a new world (default: 1)', whole(0, 0xffffffff))
    .option('--runs <n>', 'how many runs to play; 0 only reads', whole(0, 10_000), 5)
    .option('--players <n>', 'the size of the squad', whole(1, 8), 4)
    .option('--save <file>', 'continue this save, or create it; it is written after every run')
    .option('--lines <n>', 'how many of the latest Chronicle lines to print', whole(0, 1_000_000), 40)
    .option('--json', 'print one JSON object, with the whole Chronicle')
    .addHelpText(
      'after',
      examples(
        'campaign --seed 7 --runs 10',
        'campaign --save world.json',
        'campaign --save world.json --runs 0 --json',
      ),
    )
    .action(async (options: CampaignOptions) => (await import('./campaign.ts')).runCampaign(options));
}
