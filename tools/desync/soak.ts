import { createHash } from 'node:crypto';
import type { Scenario } from '../../src/sim/rift/setup.ts';
import { runJobs } from '../pool.ts';
import { readRules } from '../rules-file.ts';
import { table } from '../table.ts';
import { BadInput, EXIT_FINDING, print } from '../terminal.ts';
import type { FightFailure } from './soak-fights.ts';
import type { SoakCase, SoakRow } from './soak-run.ts';
import { counted } from './words.ts';

interface SoakOptions {
  readonly scenarios: readonly Scenario[];
  readonly seeds?: number;
  readonly fights: number;
  readonly seed: number;
  readonly ticks: number;
  readonly restores: number;
  readonly rules?: string;
  readonly jobs?: number;
  readonly shard?: { readonly index: number; readonly count: number };
  readonly json?: boolean;
}

/** Past this many runs, only the failures are listed. */
const MOST_ROWS = 40;
const USUAL_SEEDS = 4;
const FIGHTS_A_JOB = 100;

function shareOf<Job>(jobs: Job[], { shard }: SoakOptions): Job[] {
  return shard ? jobs.filter((_, index) => index % shard.count === shard.index - 1) : jobs;
}

async function soakRuns(options: SoakOptions): Promise<SoakRow[]> {
  const { scenarios, seeds = options.fights > 0 ? 0 : USUAL_SEEDS, seed, ticks, restores } = options;
  const rules = await readRules(options.rules);
  const cases = scenarios.flatMap((scenario) =>
    Array.from({ length: seeds }, (_, index): SoakCase => ({ scenario, seed: seed + index, ticks, restores, rules })),
  );
  const worker = new URL('soak-run.ts', import.meta.url);
  return runJobs({ worker, jobs: shareOf(cases, options), threads: options.jobs, label: 'runs' });
}

function runLines(runs: readonly SoakRow[]): string[] {
  const listed = runs.length > MOST_ROWS ? runs.filter(({ failure }) => failure) : runs;
  const rows = listed.map(({ scenario, seed, players, tier, ticks, kills, hash, failure }) => {
    return [scenario, seed, players, tier, ticks, kills, hash, failure ? `FAILED: ${failure}` : 'ok'];
  });
  return [
    ...(rows.length > 0 ? table(['scenario', 'seed', 'players', 'tier', 'ticks', 'kills', 'hash', ''], rows) : []),
    ...runs.flatMap(({ trace, failure }) => {
      if (!trace) return [];
      const command = failure?.startsWith('restored') ? `selfcheck ${trace} --report FILE` : `explain ${trace}`;
      return `To see why: riftstep ${command}`;
    }),
  ];
}

async function soakFights(options: SoakOptions): Promise<{ count: number; failures: FightFailure[] }> {
  const all = Array.from({ length: options.fights }, (_, index) => options.seed + index);
  const seeds = shareOf(all, options);
  const jobs = Array.from({ length: Math.ceil(seeds.length / FIGHTS_A_JOB) }, (_, index) => {
    return seeds.slice(index * FIGHTS_A_JOB, (index + 1) * FIGHTS_A_JOB);
  });
  const worker = new URL('soak-fights.ts', import.meta.url);
  const label = 'hundreds of fights';
  const failures = await runJobs<number[], FightFailure[]>({ worker, jobs, threads: options.jobs, label });
  return { count: seeds.length, failures: failures.flat() };
}

export async function soak(options: SoakOptions): Promise<void> {
  if (options.seeds === 0 && options.fights === 0) throw new BadInput('with no seeds and no fights there is no work');
  const runs = await soakRuns(options);
  const fights = await soakFights(options);
  const failures = runs.filter(({ failure }) => failure).length + fights.failures.length;
  const ticks = runs.reduce((sum, run) => sum + run.ticks, 0);
  const hashes = String(runs.map(({ hash }) => hash));
  const digest = createHash('sha256').update(hashes).digest('hex').slice(0, 16);
  const done = [
    ...(runs.length > 0 ? [`${counted(runs.length, 'run')} (${counted(ticks, 'tick')}, digest ${digest})`] : []),
    ...(fights.count > 0 ? [counted(fights.count, 'fight')] : []),
  ].join(' and ');
  if (failures > 0) process.exitCode = EXIT_FINDING;
  print(options, { ok: failures === 0, ticks, digest, runs, fights }, () => [
    ...runLines(runs),
    ...fights.failures.slice(0, MOST_ROWS).map(({ seed, failure }) => `Fight ${seed} FAILED: ${failure}`),
    failures > 0 ? `FAILED: ${failures} of ${done}.` : `OK: ${done || 'this shard has no work'}.`,
  ]);
}
