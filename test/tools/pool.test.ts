import { expect, test } from 'vitest';
import { runJobs } from '../../tools/pool.ts';
import work from './pool-worker.ts';

const worker = new URL('pool-worker.ts', import.meta.url);

test('results come in the order of the jobs', async () => {
  const jobs = [...Array(20).keys()];
  expect(await runJobs({ worker, jobs, threads: 2, label: 'jobs' })).toEqual(jobs.map(work));
});

test('a job that throws fails the batch', async () => {
  await expect(runJobs({ worker, jobs: [1, -1], threads: 1, label: 'jobs' })).rejects.toThrow('a negative job');
});
