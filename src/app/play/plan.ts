/** What the host means to play. It travels as the room's settings, so that every guest's lobby shows it. */
import * as z from 'zod/mini';
import type { Profile } from '../../match/profile.ts';
import type { MatchSetup } from '../../match/setup.ts';
import { scenarioSetup } from '../../sim/rift/scenario.ts';
import { MAX_SWARM_ENEMIES } from '../../sim/rift/setup.ts';
import type { Rules } from '../../sim/rules/schema.ts';
import { randomId } from '../random-id.ts';

const planSchema = z.object({
  /** 0 for a rift. */
  swarmEnemies: z.int().check(z.minimum(0), z.maximum(MAX_SWARM_ENEMIES)),
  /** The world's description of the rift. */
  offer: z.string(),
});

type Plan = z.output<typeof planSchema>;

export function readPlan(settings: string): Plan {
  try {
    return planSchema.parse(JSON.parse(settings));
  } catch {
    return { swarmEnemies: 0, offer: '' };
  }
}

export function swarmSetup(swarmEnemies: number, members: readonly Profile[], rules: Rules): MatchSetup {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const heroes = members.map(({ archetype, level }) => ({ archetype, level }));
  return {
    runId: randomId(),
    run: scenarioSetup({ scenario: 'swarm', seed, swarmEnemies, heroes, rules }),
    world: null,
  };
}
