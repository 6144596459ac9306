/** The worker: plays some seeds of one scenario. */
import { Objective } from '../../src/sim/rift/codes.ts';
import { botInput, Control, NEUTRAL, type TickInput } from '../../src/sim/rift/command.ts';
import { outcomeOf, type RunOutcome } from '../../src/sim/rift/outcome.ts';
import { isOver } from '../../src/sim/rift/queries.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';
import { SCENARIOS } from './scenarios.ts';

export interface PlayJob {
  readonly scenario: string;
  readonly rules: Rules;
  readonly seeds: readonly number[];
}

export interface PlayedRun {
  readonly outcome: RunOutcome;
  readonly picks: number;
  /** The run's last tick if it never happened. */
  readonly firstKillTick: number;
  readonly firstPickTick: number;
  /** In the Warlord's node. */
  readonly peakEnemies: number;
}

const startSim = await loadSim();

function idleInput(seats: number): TickInput {
  return { paused: false, seats: Array.from({ length: seats }, () => ({ control: Control.Human, command: NEUTRAL })) };
}

export default function play({ scenario, rules, seeds }: PlayJob): PlayedRun[] {
  const { setup, isIdle } = SCENARIOS.find(({ name }) => name === scenario)!;
  return seeds.map((seed) => {
    const sim = startSim(setup(rules, seed), { hashing: false });
    const { view } = sim;
    const input = (isIdle ? idleInput : botInput)(view.setup.heroes.length);
    let firstKillTick = 1;
    let firstPickTick = 1;
    let peakEnemies = 0;
    while (!isOver(view)) {
      sim.step(input);
      if (view.run.kills === 0) firstKillTick++;
      if (view.run.level === 0) firstPickTick++;
      if (view.run.objective === Objective.Warlord) peakEnemies = Math.max(peakEnemies, view.enemies.count);
    }
    return { outcome: outcomeOf(view), picks: view.run.level, firstKillTick, firstPickTick, peakEnemies };
  });
}
