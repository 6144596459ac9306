import type { Rules } from '../../src/sim/rules/schema.ts';
import { ARCHETYPES } from '../../src/sim/rules/vocabulary.ts';
import { pacingRows } from '../campaign/pacing.ts';
import { checkOutput, writeOutput } from '../files.ts';
import { runJobs } from '../pool.ts';
import { readRules } from '../rules-file.ts';
import { table } from '../table.ts';
import { BadInput, EXIT_FINDING, print } from '../terminal.ts';
import { METRICS, type MetricName } from './metrics.ts';
import { pageOf } from './page.ts';
import type { PlayedRun, PlayJob } from './play.ts';
import { judge, tableOf, type Figure } from './rows.ts';
import { SCENARIOS, type Scenario } from './scenarios.ts';

export interface BalanceOptions {
  readonly rules?: string;
  readonly against?: string;
  readonly runs: number;
  readonly scenario?: string;
  readonly jobs?: number;
  readonly page?: string;
  readonly json?: boolean;
}

const SEEDS_PER_JOB = 5;
/** Not one of the rift's scenarios: it plays whole campaigns, on outcomes sampled from real runs. */
const CAMPAIGN = 'campaign';

/** An exact name, or else every name that starts with it. */
function choose(wanted: string | undefined): Scenario[] {
  if (wanted === undefined) return SCENARIOS.filter(({ isExtra }) => !isExtra);
  const exact = SCENARIOS.filter(({ name }) => name === wanted);
  return exact.length > 0 ? exact : SCENARIOS.filter(({ name }) => name.startsWith(wanted));
}

function archetypeSpread(figures: readonly Figure[]): Figure[] {
  const wins = figures.filter(({ scenario }) => scenario.startsWith('solo-')).map(({ value }) => value);
  if (wins.length < ARCHETYPES.length) return [];
  return [{ scenario: 'solo', metric: 'winSpreadPoints', value: Math.max(...wins) - Math.min(...wins), band: [0, 10] }];
}

/** Seeds are 1 to `runs` under any rules, so before and after face the same clans and arenas. */
async function measure(scenarios: readonly Scenario[], rules: Rules, options: BalanceOptions): Promise<Figure[]> {
  const jobs = scenarios.flatMap(({ name }) =>
    Array.from({ length: Math.ceil(options.runs / SEEDS_PER_JOB) }, (_, job): PlayJob => {
      const seeds = Array.from({ length: SEEDS_PER_JOB }, (_, index) => job * SEEDS_PER_JOB + index + 1);
      return { scenario: name, rules, seeds: seeds.filter((seed) => seed <= options.runs) };
    }),
  );
  const worker = new URL('play.ts', import.meta.url);
  const played = await runJobs<PlayJob, PlayedRun[]>({ worker, jobs, threads: options.jobs, label: 'balance' });
  const figures = scenarios.flatMap(({ name, bands }) => {
    const runs = played.filter((_, job) => jobs[job].scenario === name).flat();
    return Object.entries(bands).map(([metric, band]) => ({
      scenario: name,
      metric,
      value: METRICS[metric as MetricName](runs),
      band,
    }));
  });
  const hasCampaign = options.scenario === undefined || scenarios.length === 0;
  return [...figures, ...archetypeSpread(figures), ...(hasCampaign ? await pacingRows(rules) : [])];
}

export async function balance(options: BalanceOptions): Promise<void> {
  const wanted = options.scenario?.trim().toLowerCase();
  const scenarios = choose(wanted);
  if (scenarios.length === 0 && wanted !== CAMPAIGN) {
    const names = [...SCENARIOS.map(({ name }) => name), CAMPAIGN];
    throw new BadInput(`no scenario is called ${options.scenario}. There are: ${names.join(', ')}`);
  }
  checkOutput(options.page, [options.rules, options.against]);
  const rules = await readRules(options.rules);
  const earlier = options.against === undefined ? undefined : await readRules(options.against);
  const before = earlier && (await measure(scenarios, earlier, options));
  const rows = (await measure(scenarios, rules, options)).map((figure, index) => judge(figure, before?.[index].value));
  const [heading, ...cells] = tableOf(rows);
  print(options, { runs: options.runs, rows }, () => table(heading, cells));
  if (rows.some(({ disposition }) => disposition === 'Deferred')) process.exitCode = EXIT_FINDING;
  if (options.page !== undefined) await writeOutput(options.page, pageOf(rows, options.runs));
}
