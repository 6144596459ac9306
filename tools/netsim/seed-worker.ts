import { simulate, type Plan } from './simulate.ts';

export interface SeedOutcome {
  readonly seed: number;
  readonly failure: string | null;
  readonly ticks: number;
  readonly faults: number;
}

/** One seed of many. A broken invariant fails that seed, and the others still run. */
export default async function runSeed(plan: Plan): Promise<SeedOutcome> {
  try {
    const { seed, failure, ticks, faults } = await simulate(plan);
    return { seed, failure, ticks, faults: faults.length };
  } catch (error) {
    return { seed: plan.seed, failure: String(error), ticks: 0, faults: 0 };
  }
}
