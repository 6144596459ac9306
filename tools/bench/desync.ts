/** The desync commands as a user runs them, start-up included, on a whole ordinary run. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { History } from '../../src/match/desync/history.ts';
import { inject } from '../../src/match/desync/injection.ts';
import { writeReport } from '../../src/match/desync/report.ts';
import { runThrough } from '../../src/match/desync/rerun.ts';
import { captureState } from '../../src/match/desync/state.ts';
import { writeTrace } from '../../src/match/desync/trace.ts';
import { NO_TESTIMONY, type Witness } from '../../src/match/desync/witness.ts';
import { inputOf } from '../../src/match/input.ts';
import { MAX_LOG_TICKS } from '../../src/net/limits.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { loadSim, type StartSim } from '../../src/sim/rift/sim.ts';
import { COMMAND_FILE } from '../build/identity.ts';
import { BotRun } from '../desync/bot-run.ts';
import { HERE } from '../desync/identity.ts';
import { median, type Measure } from './measure.ts';

const REPEATS = 3;

/** A glitch inside the last tick. No experiment reproduces it, so `explain` has to try them all. */
function hardestReport(start: StartSim, { log, sim: played }: BotRun): Uint8Array {
  const tick = log.length;
  const witnesses = [0, 1].map((seat): Witness => {
    const sim = start(played.view.setup);
    runThrough(sim, log, tick - 1);
    const before = captureState(sim.fields);
    sim.step(inputOf(log.at(tick)), (label) => {
      if (seat === 1 && label === 'think') inject(sim.fields, { tick, table: 'heroes', field: 'x' });
    });
    const history = new History(tick - 1);
    history.add(sim.checkpoints);
    const after = captureState(sim.fields);
    return { ...NO_TESTIMONY, ...HERE, seat, name: `seat ${seat}`, setupHash: 0, history, before, after };
  });
  return writeReport({ tick, checkpoint: 'move', peer: 1, outcome: 'healed', log, witnesses });
}

function secondsOf(status: number, ...words: string[]): number {
  const times = Array.from({ length: REPEATS }, () => {
    const startMs = performance.now();
    const child = spawnSync(process.execPath, [COMMAND_FILE, ...words], { encoding: 'utf8' });
    if (child.status !== status || child.stderr) throw new Error(`${words[0]} failed: ${child.stderr}`);
    return (performance.now() - startMs) / 1000;
  });
  return median(times);
}

export async function measureDesync(): Promise<Measure[]> {
  const start = await loadSim();
  const bots = new BotRun(start(scenarioSetup({ seed: 7 })), true);
  while (bots.isBefore(MAX_LOG_TICKS)) bots.step();
  const directory = mkdtempSync(join(tmpdir(), 'riftstep-bench-'));
  const [report, trace] = [join(directory, 'report'), join(directory, 'trace')];
  const note = `${bots.log.length} ticks`;
  try {
    writeFileSync(report, hardestReport(start, bots));
    writeFileSync(trace, writeTrace(bots.trace()));
    return [
      { name: 'explain, the last tick of a run', value: secondsOf(1, 'explain', report), unit: 's', atMost: 5, note },
      { name: "verify, a run's trace", value: secondsOf(0, 'verify', trace), unit: 's', note },
      { name: 'a report from the last tick', value: statSync(report).size / 1000, unit: 'kB', note },
    ];
  } finally {
    rmSync(directory, { recursive: true });
  }
}
