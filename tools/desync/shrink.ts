import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findingsOf } from '../../src/match/desync/findings.ts';
import { firstDivergence, History } from '../../src/match/desync/history.ts';
import { inject, type Injection } from '../../src/match/desync/injection.ts';
import { writeTrace } from '../../src/match/desync/trace.ts';
import { inputOf } from '../../src/match/input.ts';
import { encodeSetup } from '../../src/match/setup.ts';
import { Log } from '../../src/net/log.ts';
import { loadSim, SIM_VERSION, type StartSim } from '../../src/sim/rift/sim.ts';
import { checkOutput, writeOutput } from '../files.ts';
import { startProgress } from '../progress.ts';
import { table } from '../table.ts';
import { BadInput, print } from '../terminal.ts';
import { loadSeparateSim } from './diagnosis.ts';
import { modulesFor, runOn, startEngine, type EngineName } from './engine.ts';
import { HERE } from './identity.ts';
import { firstDisagreement, firstInstability } from './instability.ts';
import { isBusy, minimise, type Candidate, type Check } from './minimise.ts';
import { openRecording, type Recording } from './recording.ts';
import { counted, firstText, indented } from './words.ts';

interface ShrinkOptions {
  readonly out: string;
  readonly engine?: EngineName;
  readonly against?: string;
  readonly trials: number;
  readonly json?: boolean;
}

/** One way to see the divergence. */
interface Method {
  readonly check: Check;
  /** The command that fails on the small trace for as long as the bug is there. */
  readonly command: string;
  /** The run whose hashes the small trace holds, when that is not a plain one on this build. */
  readonly start?: StartSim;
  readonly injection?: Injection;
  readonly close?: () => Promise<void>;
}

function logOf(
  { setup, ticks }: Candidate,
  setupBytes = encodeSetup({ runId: 'shrunk', run: setup, world: null }),
): Log {
  const log = new Log(setupBytes);
  for (const tick of ticks) log.append(tick);
  return log;
}

/** Packing the rules takes longer than a trial, and a trial has its setup already. */
const bareLog = (candidate: Candidate): Log => logOf(candidate, new Uint8Array());

/** An injection moves with the end of the log. */
function historyOf(start: StartSim, { setup, ticks }: Candidate, injection?: Injection): History {
  const sim = start(setup);
  const history = new History();
  ticks.forEach((tick, index) => {
    if (injection && index === ticks.length - 1) inject(sim.fields, injection);
    sim.step(inputOf(tick));
    history.add(sim.checkpoints);
  });
  return history;
}

async function methodFor(recording: Recording, start: StartSim, options: ShrinkOptions): Promise<Method> {
  const { out, against } = options;
  if (options.engine) {
    const engine = await startEngine(options.engine);
    if (!engine) throw new BadInput(`${options.engine} is not installed`);
    const modules = await modulesFor(SIM_VERSION);
    const check: Check = async (each) =>
      firstDivergence(historyOf(start, each), (await runOn(engine, modules, each.setup, bareLog(each))).history);
    return { check, command: `engines ${out} --only ${options.engine}`, close: engine.close };
  }
  if (against) {
    const entry = join(against, 'src', 'sim', 'rift', 'sim.ts');
    if (!existsSync(entry)) throw new BadInput(`${against} is not a checkout of Riftstep: there is no ${entry}`);
    const other = await loadSeparateSim(pathToFileURL(entry)).catch((error: Error) => {
      throw new BadInput(`the sim in ${against} does not load; has "npm install" been run there? ${error.message}`);
    });
    const check: Check = (each) => {
      const rival = other(each.setup);
      return firstDisagreement(start(each.setup), bareLog(each), () => rival, false);
    };
    return { check, command: `verify ${out}`, start: other };
  }
  if (recording.type === 'trace' && recording.injection) {
    const { injection } = recording;
    const check: Check = (each) => firstDivergence(historyOf(start, each), historyOf(start, each, injection));
    return { check, command: `verify ${out}`, injection };
  }
  const check: Check = (each) => firstInstability(() => start(each.setup), bareLog(each))?.first ?? null;
  return { check, command: `selfcheck ${out}` };
}

function refusal(path: string, recording: Recording, { engine, against }: ShrinkOptions): BadInput {
  const kind = recording.type === 'report' ? findingsOf(recording).kind : null;
  const advice =
    kind === 'outside-write' || kind === 'inputs'
      ? `Its kind is ${kind}, so the cause lies outside the log and the sim.`
      : 'If it needs another engine or build, add --engine or --against.';
  const how = engine ? `on ${engine}` : against ? `against ${against}` : 'when each tick is restored and run again';
  return new BadInput(`${path} does not diverge ${how}, so there is nothing to shrink. ${advice}`);
}

function sizeOf({ setup, ticks }: Candidate): { ticks: number; heroes: number; commands: number } {
  const commands = ticks.reduce((sum, { seats }) => sum + seats.filter(isBusy).length, 0);
  return { ticks: ticks.length, heroes: setup.heroes.filter(Boolean).length, commands };
}

export async function shrink(path: string, options: ShrinkOptions): Promise<void> {
  checkOutput(options.out, [path]);
  const recording = await openRecording(path);
  if (recording.simVersion !== SIM_VERSION) throw new BadInput(`${path} is of another sim version than these sources`);
  const start = await loadSim();
  const method = await methodFor(recording, start, options);
  const ticks = Array.from({ length: recording.log.length }, (_, index) => recording.log.at(index + 1));
  const original = { setup: recording.setup.run, ticks };

  const bar = startProgress('trials', options.trials);
  const check: Check = (candidate) => {
    bar.increment();
    return method.check(candidate);
  };
  const identify = (each: Candidate): string =>
    `${each.setup.heroes.length} ${each.ticks.length} ${bareLog(each).chainAt(each.ticks.length)}`;
  const upToInjection = { ...original, ticks: ticks.slice(0, method.injection?.tick) };
  const small = await minimise(upToInjection, check, identify, options.trials).finally(() => {
    bar.stop();
    return method.close?.();
  });
  if (!small) throw refusal(path, recording, options);

  const { first, trials, isMinimal } = small;
  const injection = method.injection && { ...method.injection, tick: first.tick };
  const history = historyOf(method.start ?? start, small, injection);
  const build = method.start ? { id: 'another', commit: 'unknown' } : HERE.build;
  const trace = { ...HERE, build, simVersion: SIM_VERSION, log: logOf(small), history, injection: injection ?? null };
  await writeOutput(options.out, writeTrace(trace));
  const [from, to] = [sizeOf(original), sizeOf(small)];
  print(options, { first, from, to, trials, isMinimal, out: options.out }, () => [
    `Shrunk in ${counted(trials, 'trial')}${isMinimal ? '' : ' (the limit; raise --trials to go on)'}:`,
    ...indented(
      table(
        ['', ...Object.keys(to)],
        [
          ['from', ...Object.values(from)],
          ['to', ...Object.values(to)],
        ],
      ),
    ),
    `${options.out} diverges ${firstText(first)}.`,
    `This fails until the bug is fixed: riftstep ${method.command}`,
  ]);
}
