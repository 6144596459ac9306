import { hashText } from '../../src/match/desync/history.ts';
import { inject, parseInjection, type Injection } from '../../src/match/desync/injection.ts';
import { writeTrace } from '../../src/match/desync/trace.ts';
import { writeReplay } from '../../src/match/replay/write.ts';
import { MAX_LOG_TICKS } from '../../src/net/limits.ts';
import { botInput } from '../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import type { RunSetup, Scenario } from '../../src/sim/rift/setup.ts';
import { loadSim, outcomeOf, type RiftSim } from '../../src/sim/rift/sim.ts';
import { TICKS_PER_SECOND } from '../../src/sim/rules/vocabulary.ts';
import { checkOutput, valueOf, writeOutput } from '../files.ts';
import { startProgress } from '../progress.ts';
import { readRules } from '../rules-file.ts';
import { BadInput, print } from '../terminal.ts';
import { BotRun } from './bot-run.ts';
import { counted, outcomeText } from './words.ts';

interface RunOptions {
  readonly scenario?: Scenario;
  readonly seed?: number;
  readonly players?: number;
  readonly tier?: number;
  readonly enemies?: number;
  readonly ticks?: number;
  readonly save?: string;
  readonly rules?: string;
  readonly asPeers?: boolean;
  readonly trace?: string;
  readonly replay?: string;
  readonly inject?: string;
  readonly hash: boolean;
  readonly json?: boolean;
}

const SAMPLE_EVERY_TICKS = 32;

function checkOptions({ scenario, ticks, enemies, save, rules, trace, replay, hash }: RunOptions): void {
  if (scenario === 'endless' && !ticks) throw new BadInput('an endless run never ends, so it needs --ticks');
  if (enemies && scenario !== 'swarm') throw new BadInput('--enemies is the size of a swarm: add --scenario swarm');
  if (!hash && (trace || replay)) throw new BadInput('a trace or a replay needs the hashes that --no-hash leaves out');
  checkOutput(trace, [save, rules, replay]);
  checkOutput(replay, [save, rules]);
}

async function setupOf({ scenario, seed, players, tier, enemies, ...files }: RunOptions): Promise<RunSetup> {
  const rules = await readRules(files.rules);
  const asked = scenarioSetup({ scenario, seed, players, tier, swarmEnemies: enemies, rules });
  if (files.save === undefined) return asked;
  const { readSaveFile, setupFromSave } = await import('../campaign/save-file.ts');
  const saved = setupFromSave(await readSaveFile(files.save), { players, tier, rules });
  return { ...saved, scenario: asked.scenario, swarmEnemies: asked.swarmEnemies, seed: seed ?? saved.seed };
}

/** A paused tick takes every checkpoint and runs next to nothing else, so a twin's pause times the hashing alone. */
function timeHashing(sim: RiftSim, twin: RiftSim): number {
  twin.restore(sim.snapshot());
  const pause = { ...botInput(sim.view.setup.heroes.length), paused: true };
  const startMs = performance.now();
  twin.step(pause);
  return performance.now() - startMs;
}

function strike(sim: RiftSim, injection: Injection): void {
  if (inject(sim.fields, injection)) return;
  throw new BadInput(`--inject: ${injection.table} has no rows just before tick ${injection.tick}; try another tick`);
}

export async function run(options: RunOptions): Promise<void> {
  checkOptions(options);
  const injection = options.inject === undefined ? null : valueOf('--inject', parseInjection(options.inject));
  const [setup, start] = await Promise.all([setupOf(options), loadSim()]);
  const bots = new BotRun(start(setup, { hashing: options.hash }), options.asPeers);
  const { sim, log } = bots;
  const twin = options.hash ? start(setup) : null;
  const bar = options.ticks ? startProgress('ticks', options.ticks) : null;
  const hashingMs: number[] = [];
  let enemyTicks = 0;
  try {
    while (bots.isBefore(options.ticks ?? MAX_LOG_TICKS)) {
      const tick = bots.decide();
      if (injection?.tick === log.length + 1) strike(sim, injection);
      bots.step(tick);
      enemyTicks += sim.view.enemies.count;
      if (log.length % SAMPLE_EVERY_TICKS !== 1) continue;
      if (twin) hashingMs.push(timeHashing(sim, twin));
      bar?.update(log.length);
    }
  } catch (error) {
    if (error instanceof BadInput || !injection || log.length < injection.tick) throw error;
    throw new BadInput(`--inject made a value that the sim cannot run on: tick ${log.length} failed with "${error}"`);
  } finally {
    bar?.stop();
  }
  const ticks = log.length;
  if (injection && injection.tick > ticks) {
    throw new BadInput(`--inject: the run ended at tick ${ticks}, before tick ${injection.tick}`);
  }
  if (options.trace) await writeOutput(options.trace, writeTrace(bots.trace(injection)));
  if (options.replay)
    await writeOutput(
      options.replay,
      writeReplay(log, (tick) => bots.chains[tick]),
    );

  const msPerTick = bots.stepMs / ticks;
  const meanHashingMs = hashingMs.reduce((sum, each) => sum + each, 0) / Math.max(1, hashingMs.length);
  const outcome = outcomeOf(sim.view);
  const result = {
    ticks,
    hash: options.hash ? hashText(sim.checkpoints.chain) : null,
    kills: sim.view.run.kills,
    meanEnemies: Math.round((10 * enemyTicks) / ticks) / 10,
    msPerTick: Number(msPerTick.toFixed(4)),
    hashShare: Number(Math.min(1, meanHashingMs / msPerTick).toFixed(3)),
    result: outcome.result,
  };
  const speed = `${Number((1000 / TICKS_PER_SECOND / msPerTick).toPrecision(3))} times real time`;
  print(options, result, () => [
    outcomeText(outcome),
    `${counted(ticks, 'tick')}, ${counted(result.kills, 'kill')}, ${result.meanEnemies} enemies alive on average.`,
    `${msPerTick.toFixed(3)} ms a tick (${speed}), ${Math.round(100 * result.hashShare)}% of it hashing.`,
    ...(result.hash ? [`Hash ${result.hash}`] : []),
    ...[options.trace, options.replay].flatMap((path) => (path ? `Wrote ${path}` : [])),
  ]);
}
