import type { Command } from 'commander';
import { examples } from '../options.ts';
import type { BenchOptions } from './bench.ts';
import { SUITES } from './suites.ts';

export function registerBench(program: Command): void {
  program
    .command('bench')
    .description('time the sim, the netcode and the page against their targets')
    .argument('[suites...]', `any of: ${Object.keys(SUITES).join(', ')} (default: all)`)
    .option('--plot <file>', 'also write an SVG plot of each figure against its target')
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples('bench', 'bench swarm run', 'bench peer --json'))
    .action(async (suites: string[], options: BenchOptions) => (await import('./bench.ts')).bench(suites, options));
}
