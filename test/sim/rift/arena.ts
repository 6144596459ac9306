/** Sets up small fights, and reaches into their state. */
import { constant } from '../../../src/sim/core/formula.ts';
import { botInput, Control, type Command, type TickInput } from '../../../src/sim/rift/command.ts';
import { Event } from '../../../src/sim/rift/events.ts';
import type { AiRift, SimRift } from '../../../src/sim/rift/rift.ts';
import { scenarioSetup, type ScenarioOptions } from '../../../src/sim/rift/scenario.ts';
import { loadSim, type RiftSim } from '../../../src/sim/rift/sim.ts';
import { editRules } from '../../support/short-rules.ts';

export const startSim = await loadSim();

export function start(options: ScenarioOptions) {
  const sim = startSim(scenarioSetup(options));
  return Object.assign(sim, { state: sim.view as AiRift & SimRift });
}

/** Nothing spawns after the opening ring, no pick is earned, and no hit is critical. */
export const QUIET = editRules(({ objectives, horde, heroes, run }) => {
  for (const node of Object.values(objectives)) node.spawnsPerMinute = node.garrison = constant(0);
  horde.soldierEveryTicks = horde.eliteEveryTicks = horde.surgeEveryTicks = constant(18_000);
  heroes.pickCost = constant(1_000_000);
  heroes.critChance = run.heartChance = run.crystal.count = 0;
});

/** Humans, by seat. */
export function humans(...commands: Partial<Command>[]): TickInput {
  return {
    paused: false,
    seats: commands.map((command) => ({ control: Control.Human, command: { held: 0, presses: [], ...command } })),
  };
}

export function eventsOf({ view: { events } }: RiftSim, name: keyof typeof Event) {
  return Array.from({ length: events.count }, (_, i) => i)
    .filter((i) => events.kind[i] === Event[name])
    .map((i) => ({ seat: events.seat[i], value: events.value[i], detail: events.detail[i], look: events.look[i] }));
}

/** Returns the number of ticks that it took. */
export function runUntil(
  sim: RiftSim,
  isDone: () => unknown,
  input = botInput(sim.view.setup.heroes.length),
  limit = 20_000,
) {
  for (let ticks = 1; ticks <= limit; ticks++) {
    sim.step(input);
    if (isDone()) return ticks;
  }
  throw new Error(`still not done at tick ${sim.tick}`);
}

export function runFor(sim: RiftSim, ticks: number, input = botInput(sim.view.setup.heroes.length)) {
  for (let i = 0; i < ticks; i++) sim.step(input);
}
