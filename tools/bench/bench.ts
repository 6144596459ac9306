/** Runs each suite in a fresh process, so that none warms up or pollutes the next, and in a private network. */
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { inPrivateNetwork, privateNetworkPrefix } from '../browsers/namespace.ts';
import { checkOutput, writeOutput } from '../files.ts';
import { startProgress } from '../progress.ts';
import { table } from '../table.ts';
import { BadInput, EXIT_FINDING, print } from '../terminal.ts';
import { isMet, showValue, type Measure } from './measure.ts';
import { plotOf } from './plot.ts';
import { SUITES } from './suites.ts';

export interface BenchOptions {
  readonly plot?: string;
  readonly json?: boolean;
}

const SUITE_PROCESS = fileURLToPath(new URL('suite-process.ts', import.meta.url));

function runSuite(suite: string, prefix: readonly string[]): Measure[] | { error: string } {
  const [command, ...words] = [
    ...prefix,
    process.execPath,
    '--expose-gc',
    '--import',
    import.meta.resolve('tsx'),
    SUITE_PROCESS,
    suite,
  ];
  const { output, stderr } = spawnSync(command, words, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  return output[3] ? JSON.parse(output[3]) : { error: stderr.trim() || 'its process died' };
}

function lineOf(measure: Measure): string[] {
  const { name, value, unit, atMost, atLeast, note = '' } = measure;
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  return [name, `${showValue(value)} ${unit}`, target, target && (isMet(measure) ? 'met' : 'MISSED'), note];
}

export async function bench(wanted: readonly string[], options: BenchOptions): Promise<void> {
  const known = Object.keys(SUITES);
  const unknown = wanted.find((suite) => !known.includes(suite));
  if (unknown !== undefined) throw new BadInput(`no suite is called ${unknown}. There are: ${known.join(', ')}`);
  checkOutput(options.plot);
  const suites = wanted.length > 0 ? wanted : known;
  const prefix = inPrivateNetwork() ? [] : privateNetworkPrefix();
  const rows: (Measure & { suite: string; met: boolean })[] = [];
  const notRun: { suite: string; error: string }[] = [];
  const bar = startProgress('bench', suites.length);
  for (const suite of suites) {
    const result = runSuite(suite, prefix);
    if (Array.isArray(result)) rows.push(...result.map((measure) => ({ suite, ...measure, met: isMet(measure) })));
    else notRun.push({ suite, ...result });
    bar.increment();
    // The wait for a suite blocks the timer that would draw the bar.
    if (process.stderr.isTTY) bar.render();
  }
  bar.stop();

  const machine = `${cpus().length} × ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
  print(options, { machine, rows, notRun }, () => [
    machine,
    ...table(['measure', 'value', 'target', '', ''], rows.map(lineOf)),
    ...notRun.map(({ suite, error }) => `Not run: ${suite}: ${error}`),
  ]);
  if (notRun.length > 0 || rows.some(({ met }) => !met)) process.exitCode = EXIT_FINDING;
  if (options.plot !== undefined) await writeOutput(options.plot, plotOf(rows));
}
