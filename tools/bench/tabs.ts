/** The built page in Chromium, from the real server on this machine. */
import type { Page } from 'puppeteer-core';
import { launchBrowser } from '../browsers/launch.ts';
import { PAGE_DIRECTORY } from '../build/identity.ts';
import { ensurePage } from '../build/page.ts';
import { startServer } from '../server/server.ts';

const PATIENCE_MS = 120_000;

/** Gives each case a tab with storage and a cache of its own, one after another. */
export async function withTabs<Case, Out>(
  cases: readonly Case[],
  use: (page: Page, url: string, given: Case) => Promise<Out>,
): Promise<Out[]> {
  await ensurePage();
  const server = await startServer({ host: '127.0.0.1', port: 0, pageDirectory: PAGE_DIRECTORY });
  const url = `http://127.0.0.1:${server.address.port}/`;
  const browser = await launchBrowser('chromium');
  try {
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
    await browser.close();
    await server.close();
  }
}

/** The heap and ArrayBuffers that are live. */
export async function tabMegabytes(page: Page): Promise<number> {
  const session = await page.createCDPSession();
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}
