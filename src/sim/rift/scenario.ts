import { deriveSeed } from '../core/random.ts';
import { DEFAULT_RULES } from '../rules/defaults.ts';
import { ARCHETYPES, CLANS } from '../rules/vocabulary.ts';
import type { HeroSetup, RunSetup } from './setup.ts';

export type ScenarioOptions = Partial<RunSetup> & { readonly players?: number };

/** A setup that needs no world. What is not given follows from the seed: the clan, and who plays what. */
export function scenarioSetup({ players = 4, ...given }: ScenarioOptions = {}): RunSetup {
  const seed = given.seed ?? 1;
  const heroes = Array.from({ length: players }, (_, seat): HeroSetup => {
    return { archetype: ARCHETYPES[(deriveSeed(seed, 'archetype') + seat) % ARCHETYPES.length], level: 1 };
  });
  const defaults: RunSetup = {
    seed,
    scenario: 'rift',
    tier: 1,
    clan: CLANS[deriveSeed(seed, 'clan') % CLANS.length],
    clanStrength: 100,
    guildLevel: 1,
    swarmEnemies: given.scenario === 'swarm' ? 10_000 : 0,
    heroes,
    claimants: [],
    champions: {
      hunted: { id: 1, name: 'Skarn the Quick', rank: 'reaver' },
      warlord: { id: 2, name: 'Uldra Ninescars', rank: 'warlord' },
      challenger: { id: 3, name: 'Mirrek the Lesser', rank: 'whelp' },
      defender: { id: 4, name: 'Hask Ironjaw', rank: 'reaver' },
      raider: null,
    },
    rules: DEFAULT_RULES,
  };
  return { ...defaults, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
