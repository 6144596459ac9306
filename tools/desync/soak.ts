import { createHash } from 'node:crypto';
import type { Scenario } from '../../src/sim/rift/setup.ts';
import { runJobs } from '../pool.ts';
import { readRules } from '../rules-file.ts';
import { table } from '../table.ts';
import { EXIT_FINDING, print } from '../terminal.ts';
import type { SoakCase, SoakRow } from './soak-run.ts';
import { counted } from './words.ts';

export interface SoakOptions {
  readonly scenarios: readonly Scenario[];
  readonly seeds: number;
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

function shareOf<Job>(jobs: Job[], { shard }: SoakOptions): Job[] {
  return shard ? jobs.filter((_, index) => index % shard.count === shard.index - 1) : jobs;
}

async function soakRuns(options: SoakOptions): Promise<SoakRow[]> {
  const { scenarios, seeds, seed, ticks, restores } = options;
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
    ...runs.flatMap(({ trace }) => (trace ? `To see why: riftstep explain ${trace}` : [])),
  ];
}

export async function soak(options: SoakOptions): Promise<void> {
  const runs = await soakRuns(options);
  const failures = runs.filter(({ failure }) => failure).length;
  const ticks = runs.reduce((sum, run) => sum + run.ticks, 0);
  const digest = createHash('sha256')
    .update(String(runs.map(({ hash }) => hash)))
    .digest('hex')
    .slice(0, 16);
  const done = `${counted(runs.length, 'run')} (${counted(ticks, 'tick')})`;
  if (failures > 0) process.exitCode = EXIT_FINDING;
  print(options, { ok: failures === 0, ticks, digest, runs }, () => [
    ...runLines(runs),
    failures > 0 ? `FAILED: ${failures} of ${done}.` : `OK: ${done}, each verified twice. Digest ${digest}`,
  ]);
}
