import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_SEATS } from '../../src/net/limits.ts';
import { decimal, examples, whole } from '../options.ts';
import type { NetsimOptions } from './netsim.ts';

function addKill(text: string, earlier: NetsimOptions['kill'] = []): NetsimOptions['kill'] {
  const parts = /^\s*(\d{1,9})\s*@\s*(\d{1,9})\s*$/.exec(text);
  if (!parts) throw new InvalidArgumentError('Give SEAT@TICK, such as 0@300.');
  return [...earlier, { seat: Number(parts[1]), tick: Number(parts[2]) }];
}

export function registerNetsim(program: Command): void {
  program
    .command('netsim')
    .description('play the real game over a simulated network, on a virtual clock, and check that the peers agree')
    .option('--seed <n>', 'picks the run, the packet losses and the faults', whole(0, 2 ** 31 - 1), 1)
    .option('--peers <n>', 'players (default: 4; with --chaos, 2 to 8)', whole(1, MAX_SEATS))
    .option('--ticks <n>', 'how long to play (default: 1800; with --chaos, 600 of faults)', whole(2, 216_000))
    .option('--rtt <ms>', 'round trip (default: 80)', decimal(0, 2000))
    .option('--jitter <ms>', 'how far each packet varies, either way (default: 10)', decimal(0, 1000))
    .option('--loss <share>', 'packets lost, each way (default: 0.01)', decimal(0, 1))
    .addOption(new Option('--kill <seat@tick>', 'crash a peer; may be repeated').argParser(addKill).conflicts('chaos'))
    .option('--spectators <n>', 'spectators who arrive during the run; half of them go again', whole(0, 500))
    .option('--chaos', 'let the seed pick the network and its faults, then heal it')
    .addOption(
      new Option('--seeds <n>', 'run this many seeds, counting up from --seed')
        .argParser(whole(1, 100_000))
        .conflicts('report'),
    )
    .option('--jobs <n>', 'threads for --seeds (default: all cores)', whole(1, 256))
    .option('--inject <tick:table.field>', 'add 1 to that field on the last peer, just before that tick')
    .option('--report <file>', 'write the first desync report here')
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      examples(
        'netsim --rtt 150 --jitter 20 --loss 0.05',
        'netsim --kill 0@300 --kill 1@330',
        'netsim --chaos --seeds 100',
        'netsim --inject 310:heroes.hp --report desync.riftreport',
      ),
    )
    .action(async (options: NetsimOptions) => (await import('./netsim.ts')).netsim(options));
}
