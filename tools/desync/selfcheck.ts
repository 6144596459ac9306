import { History } from '../../src/match/desync/history.ts';
import { writeReport } from '../../src/match/desync/report.ts';
import { captureState } from '../../src/match/desync/state.ts';
import { NO_TESTIMONY, setupHashOf, type Witness } from '../../src/match/desync/witness.ts';
import type { RiftSim } from '../../src/sim/rift/sim.ts';
import { checkOutput, writeOutput } from '../files.ts';
import { startProgress } from '../progress.ts';
import { EXIT_FINDING, print } from '../terminal.ts';
import { HERE } from './identity.ts';
import { firstInstability, type Instability } from './instability.ts';
import { openRecording, type Recording } from './recording.ts';
import { counted, firstText, reportHint } from './words.ts';

function reportOf({ log, setup }: Recording, found: Instability): Uint8Array {
  const witnessOf = (name: string, sim: RiftSim): Witness => {
    const history = new History(found.first.tick - 1);
    history.add(sim.checkpoints);
    const after = captureState(sim.fields);
    sim.restore(found.before);
    const states = { before: captureState(sim.fields), after, isLive: true };
    return { ...NO_TESTIMONY, ...HERE, ...states, seat: null, name, setupHash: setupHashOf(setup.run), history };
  };
  const witnesses = [witnessOf('straight', found.straight), witnessOf('restored', found.restored)];
  return writeReport({ ...found.first, peer: null, outcome: 'compared', log, witnesses });
}

export async function selfcheck(path: string, options: { report?: string; json?: boolean }): Promise<void> {
  checkOutput(options.report, [path]);
  const recording = await openRecording(path);
  const { log, startSim } = recording;
  const bar = startProgress('ticks', log.length);
  const found = firstInstability(startSim, log, () => bar.increment());
  bar.stop();
  if (found) process.exitCode = EXIT_FINDING;
  if (found && options.report) await writeOutput(options.report, reportOf(recording, found));
  print(options, { ok: !found, ticks: found?.first.tick ?? log.length, first: found?.first ?? null }, () => {
    if (!found)
      return [`OK: restoring before each of ${counted(log.length, 'tick')} gives what running through gives.`];
    return [
      `DIVERGED ${firstText(found.first)}: a sim restored just before it differs from one that ran through.`,
      reportHint(options.report),
    ];
  });
}
