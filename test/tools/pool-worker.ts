import { deriveSeed } from '../../src/sim/core/random.ts';

export default (job: number): number => {
  if (job < 0) throw new Error('a negative job');
  return deriveSeed(job);
};
