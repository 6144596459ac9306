import { checkFight } from './invariants.ts';

export interface FightFailure {
  readonly seed: number;
  readonly failure: string;
}

export default function soakFights(seeds: readonly number[]): FightFailure[] {
  return seeds.flatMap((seed) => {
    const failure = checkFight(seed);
    return failure === null ? [] : { seed, failure };
  });
}
