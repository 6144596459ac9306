/** Runs inside each engine, beside the one-file sim. It is bundled, and talks in JSON text alone. */
import { hashText, History, type HistoryJson } from '../../src/match/desync/history.ts';
import { captureState, type State } from '../../src/match/desync/state.ts';
import { readStoredLog, type storeLog } from '../../src/match/desync/stored-log.ts';
import { inputOf } from '../../src/match/input.ts';
import type { SimModule } from '../../src/match/replay/open.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';

export interface EngineJob {
  readonly setup: RunSetup;
  readonly log: ReturnType<typeof storeLog>;
}

export interface EngineAnswer {
  readonly history: HistoryJson;
  /** The state chain at the end. */
  readonly hash: string;
  /** On either side of the log's last tick. */
  readonly before: State;
  readonly after: State;
}

export async function runJob({ loadSim }: SimModule, jobText: string): Promise<string> {
  const job: EngineJob = JSON.parse(jobText);
  const log = readStoredLog(job.log);
  if (!log.ok) throw new Error(log.error);
  const sim = (await loadSim())(job.setup);
  const history = new History();
  let before: State = {};
  for (let tick = 1; tick <= log.value.length; tick++) {
    if (tick === log.value.length) before = captureState(sim.fields);
    sim.step(inputOf(log.value.at(tick)));
    history.add(sim.checkpoints);
  }
  const hash = hashText(sim.checkpoints.chain);
  const answer: EngineAnswer = { history: history.toJSON(), hash, before, after: captureState(sim.fields) };
  return JSON.stringify(answer);
}
