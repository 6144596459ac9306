import type { Command } from 'commander';
import { examples } from '../options.ts';
import { print } from '../terminal.ts';

export function registerReplay(program: Command): void {
  program
    .command('freeze')
    .description('keep this version of the sim as one file, so that later releases can play its replays')
    .option('--out <directory>', 'where to put it (default: public/sims, which the product ships)')
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples('freeze', 'freeze --out scratch'))
    .action(async (options: { out?: string; json?: boolean }) => {
      const { freeze } = await import('./frozen.ts');
      const frozen = await freeze(options.out);
      print(options, frozen, () => [
        `Froze sim version ${frozen.simVersion} in ${frozen.path} (${frozen.bytes} bytes).`,
      ]);
    });
}
