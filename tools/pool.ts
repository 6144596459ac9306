/** Runs many independent jobs on all cores, with a progress bar. */
import { availableParallelism } from 'node:os';
import { Presets, SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';

export interface Batch<Job> {
  /** A module whose default export takes one job. */
  readonly worker: URL;
  readonly jobs: readonly Job[];
  /** One for each core, unless given. */
  readonly threads?: number;
  readonly label: string;
}

/** Draws on stderr, and only on a terminal, so that `--json` and logs stay clean. */
export function startProgress(label: string, total: number): SingleBar {
  const format = `${label} {bar} {value}/{total}, {eta_formatted} left`;
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true }, Presets.shades_classic);
  bar.start(total, 0);
  return bar;
}

/** The results come in the order of the jobs, however many threads ran them. */
export async function runJobs<Job, Outcome>({ worker, jobs, threads, label }: Batch<Job>): Promise<Outcome[]> {
  const size = Math.max(1, Math.min(jobs.length, threads ?? availableParallelism()));
  const pool = new Piscina<{ worker: string; job: Job }, Outcome>({
    filename: new URL('pool-thread.js', import.meta.url).href,
    minThreads: size,
    maxThreads: size,
  });
  const bar = startProgress(label, jobs.length);
  try {
    return await Promise.all(jobs.map((job) => pool.run({ worker: worker.href, job }).finally(() => bar.increment())));
  } finally {
    bar.stop();
    await pool.destroy();
  }
}
