/** The `netsim` command: checks what was asked, runs it, and words the result. */

import { parseInjection, type Injection } from '../../src/match/desync/injection.ts';
import { checkOutput, writeOutput } from '../files.ts';
import { BadInput, EXIT_FINDING, print } from '../terminal.ts';
import type { SeedOutcome } from './seed-worker.ts';
import { simulate, type Figures, type Plan } from './simulate.ts';

export interface NetsimOptions {
  readonly seed: number;
  readonly seeds?: number;
  readonly jobs?: number;
  readonly peers?: number;
  readonly ticks?: number;
  readonly rtt?: number;
  readonly jitter?: number;
  readonly loss?: number;
  readonly kill?: Plan['kills'];
  readonly spectators?: number;
  readonly chaos?: boolean;
  readonly inject?: string;
  readonly report?: string;
  readonly json?: boolean;
}

function readInjection(text: string | undefined, ticks: number): Injection | undefined {
  if (text === undefined) return undefined;
  const injection = parseInjection(text);
  if (!injection.ok) throw new BadInput(`--inject: ${injection.error}`);
  if (injection.value.tick > ticks) throw new BadInput(`--inject: the run ends at tick ${ticks}; raise --ticks`);
  return injection.value;
}

function planOf(options: NetsimOptions): Plan {
  const { seed, peers, chaos, spectators, kill: kills = [], ticks = chaos ? 600 : 1800 } = options;
  const seats = peers ?? 4;
  for (const { seat, tick } of kills) {
    if (seat >= seats) throw new BadInput(`--kill: there is no seat ${seat}; the seats are 0 to ${seats - 1}`);
    if (tick > ticks) throw new BadInput(`--kill: the run ends at tick ${ticks}; raise --ticks`);
  }
  if (new Set(kills.map(({ seat }) => seat)).size === seats)
    throw new BadInput('--kill: leave at least one peer alive');
  const given = Object.entries({ rttMs: options.rtt, jitterMs: options.jitter, lossShare: options.loss });
  const conditions = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  return { seed, ticks, peers, chaos, spectators, kills, conditions, injection: readInjection(options.inject, ticks) };
}

function describe(figures: Figures): string[] {
  const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
  const { presses, failure, seed } = figures;
  const rows = {
    'Stalled ticks': percent(figures.stallShare),
    'Late inputs': percent(figures.lateShare),
    'Longest freeze': `${Math.round(figures.longestFreezeMs)} ms`,
    'Effect on the world': `${Math.round(figures.effectDelayMs)} ms`,
    'Effect on own hero': `${Math.round(figures.ownHeroDelayMs)} ms`,
    'Payload, a guest': `${Math.round(figures.guestBytesPerSecond)} B/s`,
    'Payload, the host': `${Math.round(figures.hostBytesPerSecond)} B/s`,
    Presses: presses && `${presses.made} made, ${presses.lost} lost, ${presses.doubled} doubled`,
    'Spectators at the end': figures.spectatorsAtEnd,
  };
  return [
    ...figures.faults,
    ...figures.incidents.map(({ tick, checkpoint, peer, outcome }) => {
      return `Desync at tick ${tick}, ${checkpoint}${peer === null ? '' : `, on peer ${peer}`}: ${outcome}.`;
    }),
    ...Object.entries(rows).flatMap(([label, value]) => (value ? `${label.padEnd(22)} ${value}` : [])),
    failure ? `Seed ${seed} failed: ${failure}.` : `Seed ${seed}: one log and one state after ${figures.ticks} ticks.`,
  ];
}

async function runMany(plan: Plan, seeds: number, options: NetsimOptions): Promise<boolean> {
  const { runJobs } = await import('../pool.ts');
  const outcomes = await runJobs<Plan, SeedOutcome>({
    worker: new URL('seed-worker.ts', import.meta.url),
    jobs: Array.from({ length: seeds }, (_, index) => ({ ...plan, seed: plan.seed + index })),
    threads: options.jobs,
    label: 'Seeds',
  });
  const failures = outcomes.flatMap(({ seed, failure }) => (failure ? { seed, failure } : []));
  const ticks = outcomes.reduce((sum, each) => sum + each.ticks, 0);
  const faults = outcomes.reduce((sum, each) => sum + each.faults, 0);
  print(options, { agree: failures.length === 0, seeds, ticks, faults, failures }, () => [
    ...failures.map(({ seed, failure }) => `Seed ${seed} failed: ${failure}.`),
    `${seeds - failures.length} of ${seeds} seeds ended on one log and one state (${ticks} ticks, ${faults} faults).`,
  ]);
  return failures.length === 0;
}

async function runOne(plan: Plan, options: NetsimOptions): Promise<boolean> {
  const figures = await simulate(plan);
  const bytes = figures.incidents.find(({ report }) => report)?.report;
  if (options.report && bytes) await writeOutput(options.report, bytes);
  const report = bytes ? (options.report ?? null) : null;
  const incidents = figures.incidents.map(({ tick, checkpoint, peer, outcome }) => ({
    tick,
    checkpoint,
    peer,
    outcome,
  }));
  print(options, { ...figures, incidents, report }, () => [
    ...describe(figures),
    ...(options.report ? [report ? `Wrote ${report}.` : 'No report was written, because nothing diverged.'] : []),
  ]);
  return figures.agree;
}

export async function netsim(options: NetsimOptions): Promise<void> {
  checkOutput(options.report);
  const plan = planOf(options);
  const agree = await (options.seeds ? runMany(plan, options.seeds, options) : runOne(plan, options));
  if (!agree) process.exitCode = EXIT_FINDING;
}
