/** What `balance` plays, and what it expects of each. */
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { parLevel } from '../../src/sim/rift/stats.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';
import { ARCHETYPES, MAX_TIER, NODE_KINDS } from '../../src/sim/rules/vocabulary.ts';
import type { MetricName } from './metrics.ts';

export type Band = readonly [low: number, high: number];

export interface Scenario {
  readonly name: string;
  readonly setup: (rules: Rules, seed: number) => RunSetup;
  readonly bands: Partial<Readonly<Record<MetricName, Band>>>;
  /** Nobody touches the controls. */
  readonly isIdle?: true;
  /** It is played only when it is asked for by name. */
  readonly isExtra?: true;
}

const FRESH_WINS: Band = [80, 95];
const PAR_WINS: Band = [45, 65];

function fresh(players: number, bands: Scenario['bands'] = {}): Scenario {
  const setup = (rules: Rules, seed: number): RunSetup => scenarioSetup({ rules, seed, players });
  return { name: `fresh-${players}`, setup, bands: { winPercent: FRESH_WINS, ...bands } };
}

/** Echoes and guild at the tier's par level. */
function atPar(tier: number): Scenario {
  return {
    name: `par-${tier}`,
    setup: (rules, seed) => scenarioSetup({ rules, seed, tier, guildLevel: parLevel(rules, tier) }),
    bands: {
      winPercent: PAR_WINS,
      guardianSeconds: [70, 120],
      ...(tier === MAX_TIER && { peakEnemies: [1_700, 2_500] }),
    },
  };
}

/** A run's seed picks its clan, its arenas and who plays what, so each scenario covers all of those. */
export const SCENARIOS: readonly Scenario[] = [
  fresh(1),
  fresh(2),
  fresh(4, {
    fightMinutes: [6.5, 9],
    picks: [8, 12],
    firstKillSeconds: [0, 5],
    firstPickSeconds: [0, 20],
    escapePercent: [25, 60],
    soldiersPerNode: [14, 26],
  }),
  fresh(8),
  {
    name: 'raided',
    setup: (rules, seed) => {
      const setup = scenarioSetup({ rules, seed, players: 2 });
      return { ...setup, champions: { ...setup.champions, raider: setup.champions.defender } };
    },
    bands: { raidLandsPercent: [10, 45] },
  },
  ...ARCHETYPES.map((archetype): Scenario => ({
    name: `solo-${archetype}`,
    setup: (rules, seed) => scenarioSetup({ rules, seed, heroes: [{ archetype, level: 1 }] }),
    bands: { winPercent: FRESH_WINS },
  })),
  ...Array.from({ length: MAX_TIER - 1 }, (_, index) => atPar(index + 2)),
  { ...fresh(4), name: 'standing-still', isIdle: true, bands: { winPercent: [0, 0] } },
  ...NODE_KINDS.map((kind): Scenario => ({
    name: `node-${kind}`,
    setup: (rules, seed) => scenarioSetup({ rules: { ...rules, run: { ...rules.run, nodes: [kind] } }, seed }),
    bands: { winPercent: [50, 100], fightMinutes: [1, 3] },
    isExtra: true,
  })),
];
