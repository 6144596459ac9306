/** Each metric is one figure from a scenario's runs. It is NaN where no run got far enough to give it. */
import { TICKS_PER_SECOND } from '../../src/sim/rules/vocabulary.ts';
import { median } from '../bench/measure.ts';
import type { PlayedRun } from './play.ts';

type Runs = readonly PlayedRun[];

function percent<T>(items: readonly T[], test: (item: T) => boolean): number {
  return (100 * items.filter(test).length) / items.length;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function isWon({ outcome }: PlayedRun): boolean {
  return outcome.result === 'won';
}

function wonNodes(runs: Runs): PlayedRun['outcome']['nodes'] {
  return runs.flatMap(({ outcome }) => outcome.nodes.filter(({ won }) => won));
}

export const METRICS = {
  winPercent: (runs) => percent(runs, isWon),
  /** Of a won run, leaving out camps, votes and verdicts. */
  fightMinutes: (runs) =>
    median(runs.filter(isWon).map(({ outcome }) => sum(outcome.nodes.map(({ ticks }) => ticks)))) /
    (60 * TICKS_PER_SECOND),
  picks: (runs) => median(runs.filter(isWon).map(({ picks }) => picks)),
  /** The slowest of all the runs. */
  firstKillSeconds: (runs) => runs.reduce((most, run) => Math.max(most, run.firstKillTick), 0) / TICKS_PER_SECOND,
  firstPickSeconds: (runs) => runs.reduce((most, run) => Math.max(most, run.firstPickTick), 0) / TICKS_PER_SECOND,
  /** Of hunts that the party survived. */
  escapePercent: (runs) =>
    percent(
      wonNodes(runs).filter(({ objective }) => objective === 'hunt'),
      ({ champions }) => champions[0].fate === 'fled',
    ),
  raidLandsPercent: (runs) =>
    percent(
      wonNodes(runs).filter(({ objective }) => objective === 'raid'),
      ({ champions }) => champions[0].fate === 'raided',
    ),
  soldiersPerNode: (runs) => median(wonNodes(runs).map(({ heroes }) => sum(heroes.map(({ kills }) => kills)))),
  guardianSeconds: (runs) =>
    median(
      wonNodes(runs).flatMap(({ objective, ticks }) => (objective === 'guardian' ? ticks / TICKS_PER_SECOND : [])),
    ),
  peakEnemies: (runs) => median(runs.flatMap(({ peakEnemies }) => peakEnemies || [])),
} as const satisfies Record<string, (runs: Runs) => number>;

export type MetricName = keyof typeof METRICS;
