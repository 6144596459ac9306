/** Starts a JavaScript engine and has it run logs on the one-file sim. */
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { History } from '../../src/match/desync/history.ts';
import { storeLog } from '../../src/match/desync/stored-log.ts';
import type { Log } from '../../src/net/log.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { SIM_VERSION } from '../../src/sim/rift/sim.ts';
import type { BrowserName } from '../browsers/launch.ts';
import { findProgram } from '../browsers/programs.ts';
import { ROOT } from '../build/identity.ts';
import { frozenPath } from '../replay/frozen.ts';
import { buildSimFile, bundle } from '../replay/sim-file.ts';
import { BadInput } from '../terminal.ts';
import type { EngineAnswer, EngineJob } from './engine-driver.ts';

export type EngineName = 'node' | 'jsc' | BrowserName;

/** Two ES modules with no imports. */
export interface Modules {
  readonly sim: string;
  readonly driver: string;
}

export interface Engine {
  /** With its version, where it tells one. */
  readonly title: string;
  run(modules: Modules, job: string): Promise<string>;
  close(): Promise<void>;
}

const execute = promisify(execFile);

/** `jsc` is the bare language. The libraries ask for these as they load, and only ever give them ASCII here. */
const SHELL_PRELUDE = `
globalThis.TextEncoder ??= class { encode(text) { return Uint8Array.from(unescape(encodeURIComponent(text)), (c) => c.charCodeAt(0)); } };
globalThis.TextDecoder ??= class { decode(bytes = []) { return decodeURIComponent(escape(String.fromCharCode(...bytes))); } };`;

export async function modulesFor(simVersion: number): Promise<Modules> {
  const [sim, driver] = await Promise.all([
    simVersion === SIM_VERSION ? buildSimFile() : readFile(frozenPath(simVersion), 'utf8'),
    bundle(join(ROOT, 'tools', 'desync', 'engine-driver.ts')),
  ]);
  return { sim, driver };
}

function shell(title: string, program: string, flags: string[], printer: string): Engine {
  const run = async ({ sim, driver }: Modules, job: string): Promise<string> => {
    const directory = await mkdtemp(join(tmpdir(), 'riftstep-engine-'));
    const call = `(await import('./driver.mjs')).runJob(await import('./sim.mjs'), ${JSON.stringify(job)})`;
    const files = { 'sim.mjs': sim, 'driver.mjs': driver, 'main.mjs': `${SHELL_PRELUDE}\n${printer}(await ${call});` };
    try {
      await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(directory, name), text)));
      return (await execute(program, [...flags, join(directory, 'main.mjs')], { maxBuffer: Infinity })).stdout;
    } finally {
      await rm(directory, { recursive: true });
    }
  };
  return { title, run, close: async () => {} };
}

async function browser(name: BrowserName): Promise<Engine> {
  const { launchBrowser } = await import('../browsers/launch.ts');
  // The page is blank and needs no network, so the browser is kept from looking up its maker's hosts.
  const launched = await launchBrowser(name, {
    args: name === 'chromium' ? ['--host-resolver-rules=MAP * ~NOTFOUND'] : [],
    extraPrefsFirefox: { 'network.dns.disabled': true },
    protocolTimeout: 3_600_000,
  });
  const page = await launched.newPage();
  const load = (text: string): string =>
    `await import(URL.createObjectURL(new Blob([${JSON.stringify(text)}], { type: 'text/javascript' })))`;
  return {
    title: `${name === 'chromium' ? 'Chromium' : 'Firefox'} ${/\d+/.exec(await launched.version())?.[0]}`,
    run: async ({ sim, driver }, job) =>
      String(await page.evaluate(`(async () => (${load(driver)}).runJob(${load(sim)}, ${JSON.stringify(job)}))()`)),
    close: () => launched.close(),
  };
}

export async function nodeEngine(program = process.execPath): Promise<Engine> {
  const { stdout } = await execute(program, ['--version']).catch(() => ({ stdout: '' }));
  if (!/^v\d+\./.test(stdout)) throw new BadInput(`${program} does not run as Node`);
  return shell(`Node ${stdout.trim().slice(1)}`, program, [], 'console.log');
}

/** Null when it is not installed. */
export async function startEngine(name: EngineName): Promise<Engine | null> {
  if (name === 'node') return nodeEngine();
  const program = findProgram(name);
  if (!program) return null;
  return name === 'jsc' ? shell('JavaScriptCore', program, ['-m'], 'print') : browser(name);
}

export async function runOn(
  engine: Engine,
  modules: Modules,
  setup: RunSetup,
  log: Log,
  through = log.length,
): Promise<Omit<EngineAnswer, 'history'> & { history: History }> {
  const job: EngineJob = { setup, log: storeLog(log, through) };
  const answer: EngineAnswer = JSON.parse(await engine.run(modules, JSON.stringify(job)));
  return { ...answer, history: History.from(answer.history) };
}
