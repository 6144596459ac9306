import { firstDivergence, type Divergence, type History } from '../../src/match/desync/history.ts';
import { writeReport } from '../../src/match/desync/report.ts';
import { NO_TESTIMONY, setupHashOf, type Witness } from '../../src/match/desync/witness.ts';
import type { Log } from '../../src/net/log.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { loadSim, SIM_VERSION } from '../../src/sim/rift/sim.ts';
import { PROGRAMS } from '../browsers/programs.ts';
import { checkOutput, writeOutput } from '../files.ts';
import { table } from '../table.ts';
import { BadInput, EXIT_FINDING, print } from '../terminal.ts';
import { BotRun } from './bot-run.ts';
import { modulesFor, nodeEngine, runOn, startEngine, type Engine, type EngineName, type Modules } from './engine.ts';
import { HERE } from './identity.ts';
import { openRecording } from './recording.ts';
import { counted, firstText, reportHint } from './words.ts';

interface EnginesOptions {
  readonly only?: readonly EngineName[];
  readonly node?: readonly string[];
  readonly requireAll?: boolean;
  readonly report?: string;
  readonly json?: boolean;
}

interface Subject {
  readonly name: string;
  readonly setup: RunSetup;
  readonly log: Log;
  readonly modules: Modules;
}

interface Row {
  readonly file: string;
  readonly engine: string;
  readonly ticks: number;
  readonly hash: string;
  readonly first: Divergence | null;
}

const OTHERS = ['chromium', 'firefox', 'jsc'] as const;
const SAMPLE_TICKS = 3000;

async function subjectsOf(paths: readonly string[]): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const name of paths) {
    const { setup, log, simVersion } = await openRecording(name);
    subjects.push({ name, setup: setup.run, log, modules: await modulesFor(simVersion) });
  }
  if (subjects.length > 0) return subjects;
  const setup = scenarioSetup();
  const bots = new BotRun((await loadSim())(setup));
  while (bots.isBefore(SAMPLE_TICKS)) bots.step();
  return [{ name: 'a new run', setup, log: bots.log, modules: await modulesFor(SIM_VERSION) }];
}

/** Each engine runs the log once more, stopping at the tick, to give its states. */
async function reportOf(engines: readonly Engine[], subject: Subject, first: Divergence): Promise<Uint8Array> {
  const { modules, setup, log } = subject;
  const witnesses: Witness[] = [];
  for (const engine of engines) {
    const identity = { build: HERE.build, engine: engine.title, name: engine.title, seat: null };
    const { history, before, after } = await runOn(engine, modules, setup, log, first.tick);
    witnesses.push({ ...NO_TESTIMONY, ...identity, history, before, after, setupHash: setupHashOf(setup) });
  }
  return writeReport({ ...first, peer: null, outcome: 'compared', log, witnesses });
}

export async function engines(paths: readonly string[], options: EnginesOptions): Promise<void> {
  checkOutput(options.report, paths);
  const subjects = await subjectsOf(paths);
  const reference = await nodeEngine();
  const expected: History[] = [];
  const rows: Row[] = [];
  const compare = async (engine: Engine): Promise<void> => {
    for (const [index, subject] of subjects.entries()) {
      const { name, modules, setup, log } = subject;
      const { history, hash } = await runOn(engine, modules, setup, log);
      const first = firstDivergence((expected[index] ??= history), history);
      if (first && options.report && rows.every((row) => !row.first)) {
        await writeOutput(options.report, await reportOf([reference, engine], subject, first));
      }
      rows.push({ file: name, engine: engine.title, ticks: log.length, hash, first });
    }
  };
  const missing: (typeof OTHERS)[number][] = [];
  await compare(reference);
  for (const program of options.node ?? []) await compare(await nodeEngine(program));
  for (const name of OTHERS.filter((each) => options.only?.includes(each) ?? true)) {
    const engine = await startEngine(name);
    if (engine) await compare(engine).finally(engine.close);
    else missing.push(name);
  }

  const absences = missing.map((name) => `${name} was not found (Debian's package is ${PROGRAMS[name].debianPackage})`);
  const first = rows.find((row) => row.first)?.first ?? null;
  const count = rows.length / subjects.length;
  if (!first && options.requireAll && missing.length > 0) throw new BadInput(absences.join('; '));
  if (first) process.exitCode = EXIT_FINDING;
  const verdictOf = (row: Row, index: number): string =>
    row.first ? `DIVERGED ${firstText(row.first)}` : index < subjects.length ? 'the reference' : 'agrees';
  const agreement = count > 1 ? `OK: ${counted(count, 'engine')} agree at every checkpoint.` : 'Nothing was compared.';
  print(options, { ok: !first, first, rows, missing }, () => [
    ...table(
      ['log', 'ticks', 'engine', 'hash', ''],
      rows.map((row, index) => [row.file, row.ticks, row.engine, row.hash, verdictOf(row, index)]),
    ),
    ...absences.map((absence) => `Not run: ${absence}.`),
    !first ? agreement : reportHint(options.report),
  ]);
}
