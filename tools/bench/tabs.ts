/** The built page in Chromium, from a real `serve` on this machine. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from 'puppeteer-core';
import { launchBrowser } from '../browsers/launch.ts';
import { COMMAND_FILE } from '../build/identity.ts';

const PATIENCE_MS = 120_000;

/** Gives each case a tab with storage and a cache of its own, one after another. */
export async function withTabs<Case, Out>(
  cases: readonly Case[],
  use: (page: Page, url: string, given: Case) => Promise<Out>,
): Promise<Out[]> {
  const browser = await launchBrowser('chromium');
  const words = [COMMAND_FILE, 'serve', '--host', '127.0.0.1', '--port', '0', '--json'];
  const server = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
    const { url } = JSON.parse(String(line)) as { url: string };
    const results: Out[] = [];
    for (const given of cases) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      // tsx wraps named functions in `__name`, also those that are sent to the page.
      await page.evaluateOnNewDocument('globalThis.__name = (value) => value');
      results.push(await use(page, url, given));
      await context.close();
    }
    return results;
  } finally {
    server.kill();
    await browser.close();
  }
}

/** The heap and ArrayBuffers that are live. */
export async function tabMegabytes(page: Page): Promise<number> {
  const session = await page.createCDPSession();
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}
