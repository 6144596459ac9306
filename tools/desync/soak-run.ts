/** One case of a soak: record a run here, then have two fresh processes verify it. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { hashText } from '../../src/match/desync/history.ts';
import { writeTrace } from '../../src/match/desync/trace.ts';
import { below, createStream, deriveSeed } from '../../src/sim/core/random.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import type { Scenario } from '../../src/sim/rift/setup.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';
import { MAX_SEATS, MAX_TIER } from '../../src/sim/rules/vocabulary.ts';
import { COMMAND_FILE } from '../build/identity.ts';
import { BotRun } from './bot-run.ts';
import type { Verification } from './verify.ts';
import { firstText } from './words.ts';

export interface SoakCase {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly ticks: number;
  readonly restores: number;
  readonly rules?: Rules;
}

export interface SoakRow {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly players: number;
  readonly tier: number;
  readonly ticks: number;
  readonly kills: number;
  readonly hash: string;
  readonly failure: string | null;
  /** Kept when it failed to verify. */
  readonly trace: string | null;
}

/** Five seconds. A run that is over sooner has tested next to nothing. */
const FEWEST_TICKS = 150;
const SWARM_ENEMIES = 2000;

function verifyAfresh(how: string, hash: string, words: string[]): string | null {
  const child = spawnSync(process.execPath, [COMMAND_FILE, 'verify', '--json', ...words], { encoding: 'utf8' });
  if (!child.stdout) return `${how}, it crashed: ${child.stderr.trim()}`;
  const result: Verification = JSON.parse(child.stdout);
  if (result.first) return `${how}, it diverged ${firstText(result.first)}`;
  return result.hash === hash ? null : `${how}, it ended on hash ${result.hash}`;
}

export default async function soakRun({ scenario, seed, ticks, restores, rules }: SoakCase): Promise<SoakRow> {
  const players = 1 + (deriveSeed(seed, scenario, 'players') % MAX_SEATS);
  const tier = 1 + (deriveSeed(seed, scenario, 'tier') % MAX_TIER);
  const swarmEnemies = scenario === 'swarm' ? SWARM_ENEMIES : 0;
  const sim = (await loadSim())(scenarioSetup({ scenario, seed, players, tier, swarmEnemies, rules }));
  const bots = new BotRun(sim, seed % 2 === 0);

  // The run's length is not known beforehand, so a reservoir gives every tick the same chance of being kept.
  const stream = createStream(seed, 'restores');
  const kept: { tick: number; snapshot: Uint8Array }[] = [];
  let failure: string | null = null;
  try {
    while (bots.isBefore(ticks)) {
      bots.step();
      const place = kept.length < restores ? kept.length : below(stream, sim.tick);
      if (place < restores) kept[place] = { tick: sim.tick, snapshot: sim.snapshot() };
    }
  } catch (error) {
    failure = `it threw in tick ${bots.log.length}: ${(error as Error).message}`;
  }
  const { kills } = sim.view.run;
  const hash = hashText(sim.checkpoints.chain);
  const row = { scenario, seed, players, tier, ticks: bots.log.length, kills, hash, trace: null };
  if (row.ticks < FEWEST_TICKS) failure ??= `it ended at once, after ${row.ticks} ticks`;
  if (kills === 0) failure ??= 'it did nothing: no enemy was killed';
  if (failure) return { ...row, failure };

  const directory = mkdtempSync(join(tmpdir(), 'riftstep-soak-'));
  const [trace, snapshots] = [join(directory, `${scenario}-${seed}.trace`), join(directory, 'snapshots')];
  writeFileSync(trace, writeTrace(bots.trace()));
  writeFileSync(snapshots, serialize(kept.sort((a, b) => a.tick - b.tick).map(({ snapshot }) => snapshot)));
  failure =
    verifyAfresh('run again', hash, [trace]) ?? verifyAfresh('restored', hash, [trace, '--snapshots', snapshots]);
  rmSync(failure ? snapshots : directory, { recursive: true });
  return { ...row, failure, trace: failure && trace };
}
