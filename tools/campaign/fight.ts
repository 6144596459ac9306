import { botInput } from '../../src/sim/rift/command.ts';
import { outcomeOf, type RunOutcome } from '../../src/sim/rift/outcome.ts';
import { isOver } from '../../src/sim/rift/queries.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';

/** Bots play a run to its end. This is also a job for the pool. */
export default async function fight(setup: RunSetup): Promise<RunOutcome> {
  const sim = (await loadSim())(setup, { hashing: false });
  const input = botInput(setup.heroes.length);
  while (!isOver(sim.view)) sim.step(input);
  return outcomeOf(sim.view);
}
