/** The sim by itself, with every hash: swarms of two sizes, spread out and packed, and ordinary runs. */
import { alongX, alongY, PIXEL } from '../../src/sim/core/geometry.ts';
import { findField, type Column } from '../../src/sim/core/tables.ts';
import { TICK_MS } from '../../src/net/limits.ts';
import { botInput } from '../../src/sim/rift/command.ts';
import { isOver } from '../../src/sim/rift/queries.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { loadSim, type RiftSim } from '../../src/sim/rift/sim.ts';
import { parLevel } from '../../src/sim/rift/stats.ts';
import { DEFAULT_RULES } from '../../src/sim/rules/defaults.ts';
import { median, showValue, type Measure } from './measure.ts';

const SIZES = [10_000, 100_000];
/** Each brings another clan. */
const SEEDS = [101, 102, 103];
const WARMING_TICKS = 100;
const TIMED_TICKS = 300;
const PACKED_TICKS = 40;
const PACKED_RADIUS = 150 * PIXEL;

const startSim = await loadSim();
const PLAY = botInput(4);
/** It takes every checkpoint and runs next to nothing else. */
const PAUSE = { ...PLAY, paused: true };

function timeTicks(sim: RiftSim, ticks: number, input = PLAY, before?: () => void): number {
  return median(
    Array.from({ length: ticks }, () => {
      before?.();
      const startMs = performance.now();
      sim.step(input);
      return performance.now() - startMs;
    }),
  );
}

/** Puts the whole horde in a disc round the first hero, in the clearing at the arena's centre. */
function packHorde({ fields, view }: RiftSim, centre: number): void {
  const column = (table: string, name: string): Column => findField(fields, table, name)!.column;
  const [x, y] = [column('enemies', 'x'), column('enemies', 'y')];
  column('heroes', 'x')[0] = column('heroes', 'y')[0] = centre;
  column('heroes', 'hp')[0] = view.stats.maxHp[0];
  for (let row = 0; row < view.enemies.count; row++) {
    const distance = Math.floor(PACKED_RADIUS * Math.sqrt(row / view.enemies.count));
    x[row] = centre + alongX(row * 97, distance);
    y[row] = centre + alongY(row * 97, distance);
  }
}

function heldBytes(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function measureOne(
  seed: number,
  swarmEnemies: number,
): Record<'tickMs' | 'hashShare' | 'packedMs' | 'megabytes', number> {
  const bytesBefore = heldBytes();
  const sim = startSim(scenarioSetup({ seed, scenario: 'swarm', swarmEnemies }));
  const centre = sim.view.heroes.x[0];
  timeTicks(sim, WARMING_TICKS);
  const tickMs = timeTicks(sim, TIMED_TICKS);
  const hashShare = timeTicks(sim, 30, PAUSE) / tickMs;
  const packedMs = timeTicks(sim, PACKED_TICKS, PLAY, () => packHorde(sim, centre));
  const megabytes = (heldBytes() - bytesBefore) / 1e6;
  if (sim.view.enemies.count !== swarmEnemies) throw new Error('the swarm did not keep its size');
  return { tickMs, hashShare, packedMs, megabytes };
}

export function measureSwarm(): Measure[] {
  const rounds = SEEDS.map((seed) => SIZES.map((size) => measureOne(seed, size)));
  const of = (key: keyof ReturnType<typeof measureOne>): number[] =>
    SIZES.map((_, index) => median(rounds.map((round) => round[index][key])));
  const both = (name: string, key: Parameters<typeof of>[0], unit: string): Measure[] => {
    const values = of(key);
    const growth = `${showValue(values[1] / values[0])} times as much`;
    return SIZES.map((size, index) => ({
      name: `${name}, ${showValue(size)} enemies`,
      value: values[index],
      unit,
      ...(index > 0 && { note: growth }),
    }));
  };
  return [
    ...both('swarm tick', 'tickMs', 'ms'),
    ...both('tick packed round one hero', 'packedMs', 'ms'),
    ...both('memory of the sim', 'megabytes', 'MB'),
    { name: "hashing's share of a tick, 10,000 enemies", value: 100 * of('hashShare')[0], unit: '%', atMost: 15 },
  ];
}

export function measureRuns(): Measure[] {
  return [1, 10].map((tier) => {
    const runs = [101, 102, 103, 104, 105].map((seed) => {
      const sim = startSim(scenarioSetup({ seed, tier, guildLevel: parLevel(DEFAULT_RULES, tier) }));
      const startMs = performance.now();
      let enemyTicks = 0;
      for (; !isOver(sim.view); enemyTicks += sim.view.enemies.count) sim.step(PLAY);
      return { speed: (sim.tick * TICK_MS) / (performance.now() - startMs), meanEnemies: enemyTicks / sim.tick };
    });
    return {
      name: `four-player run with hashes, tier ${tier}`,
      value: median(runs.map(({ speed }) => speed)),
      unit: 'times real time',
      ...(tier === 1 && { atLeast: 300 }),
      note: `${showValue(median(runs.map(({ meanEnemies }) => meanEnemies)))} enemies alive on average`,
    };
  });
}
