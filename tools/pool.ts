/** Runs many independent jobs on all cores, with a progress bar. */
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { startProgress } from './progress.ts';

interface Batch<Job> {
  /** A module whose default export takes one job. */
  readonly worker: URL;
  readonly jobs: readonly Job[];
  /** One for each core, unless given. */
  readonly threads?: number;
  readonly label: string;
}

/** The results come in the order of the jobs, however many threads ran them. */
export async function runJobs<Job, Outcome>({ worker, jobs, threads, label }: Batch<Job>): Promise<Outcome[]> {
  if (jobs.length === 0) return [];
  const size = Math.min(jobs.length, threads ?? availableParallelism());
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
