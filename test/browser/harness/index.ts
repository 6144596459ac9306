/** Starts servers, commands and browsers for tests, and stops them all with `closeAll`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, LaunchOptions, Page, Viewport } from 'puppeteer-core';
import type { TestContext } from 'vitest';
import { launchBrowser, type BrowserName } from '../../../tools/browsers/launch.ts';
import { inPrivateNetwork } from '../../../tools/browsers/namespace.ts';
import { findProgram, type ProgramName } from '../../../tools/browsers/programs.ts';
import { COMMAND_FILE, ROOT } from '../../../tools/build/identity.ts';

export const PATIENCE_MS = 90_000;

const cleanups: (() => unknown)[] = [];
const children = new Set<ReturnType<typeof spawn>>();
process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));

export function onClose(cleanup: () => unknown) {
  cleanups.push(cleanup);
}

/** Runs by itself after each test file. A script calls it at its end. */
export async function closeAll() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

export function scratchDirectory() {
  const path = mkdtempSync(join(tmpdir(), 'riftstep-'));
  onClose(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Polls until `probe` gives something truthy, and returns that. */
export async function until<T>(what: string, probe: () => T | Promise<T>, timeoutMs = PATIENCE_MS) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(50)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Timed out waiting for ${what}`);
}

/** Skips a test, saying why, where this machine lacks something that only root could have installed. */
export function needs(context: TestContext, ...things: (ProgramName | 'namespace')[]) {
  const missing = things.filter((thing) => !(thing === 'namespace' ? inPrivateNetwork() : findProgram(thing)));
  if (missing.length === 0) return;
  console.warn(`SKIPPED "${context.task.name}": this machine has no ${missing.join(' and no ')}.`);
  context.skip();
}

export function startProcess([command, ...words]: string[], cwd = ROOT) {
  const child = spawn(command, words, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  children.add(child);
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const running = {
    child,
    stdout: '',
    stderr: '',
    exited,
    stop(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
    /** Waits for its output to match, and fails with all that it said if it ends first. */
    async says(pattern: RegExp) {
      let ended = false;
      void exited.then(() => (ended = true));
      await until(`${words.join(' ')} to say ${pattern}`, () => ended || pattern.test(running.stdout), 2 * PATIENCE_MS);
      const match = pattern.exec(running.stdout);
      if (!match) throw new Error(`${words.join(' ')} ended without ${pattern}:\n${running.stdout}${running.stderr}`);
      return match;
    },
  };
  child.stdout.setEncoding('utf8').on('data', (text) => (running.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (running.stderr += text));
  onClose(() => running.stop());
  return running;
}

export const RIFTSTEP = [process.execPath, COMMAND_FILE];

/** The real `serve`, on a free port. `url` is localhost; `lanUrl` is plain http, and so not a secure context. */
export async function startServer(flags: string[] = [], riftstep = RIFTSTEP, cwd = ROOT) {
  const server = startProcess([...riftstep, 'serve', '--port', '0', '--json', ...flags], cwd);
  const { url, lanUrls } = JSON.parse((await server.says(/^\{.*\}$/m))[0]);
  return Object.assign(server, { url: url as string, lanUrl: (lanUrls[0] ?? url) as string });
}

export async function startBrowser(name: BrowserName = 'chromium', options: LaunchOptions = {}) {
  const browser = await launchBrowser(name, options);
  onClose(() => (browser.connected ? browser.close() : undefined));
  return browser;
}

export type WatchedPage = Page & { errors: string[] };

/**
 * Opens a page whose `errors` collects console errors and uncaught exceptions. Given a browser, the page is a
 * separate player, with its own window and storage. Given `page.browserContext()`, it is another tab of that player.
 */
export async function openPage(
  owner: Browser | BrowserContext,
  url: string,
  viewport: Viewport = { width: 640, height: 400 },
) {
  const context = 'createBrowserContext' in owner ? await owner.createBrowserContext() : owner;
  const page: WatchedPage = Object.assign(await context.newPage(), { errors: [] });
  page.on('console', (message) => void (message.type() === 'error' && page.errors.push(message.text())));
  page.on(
    'pageerror',
    (error) => void page.errors.push(error instanceof Error ? (error.stack ?? error.message) : String(error)),
  );
  page.setDefaultTimeout(PATIENCE_MS);
  // tsx wraps named functions in this helper, also those that a test sends to the page.
  await page.evaluateOnNewDocument('globalThis.__name = (value) => value');
  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}
