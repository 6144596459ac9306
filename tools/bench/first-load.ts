import { launchBrowser } from '../browsers/launch.ts';
import { PAGE_DIRECTORY } from '../build/identity.ts';
import { ensurePage } from '../build/page.ts';
import { startServer } from '../server/server.ts';
import type { Measure } from './measure.ts';

/** What a browser with an empty cache fetches from the real server, headers and fonts included. */
export async function measureFirstLoad(): Promise<Measure[]> {
  await ensurePage();
  const server = await startServer({ host: '127.0.0.1', port: 0, pageDirectory: PAGE_DIRECTORY });
  const browser = await launchBrowser('chromium');
  try {
    const page = await browser.newPage();
    const fetchedKilobytes = async (): Promise<number> => {
      await page.waitForNetworkIdle();
      const sizes = await page.evaluate(() =>
        performance.getEntries().map((entry) => (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0)),
      );
      return sizes.reduce((sum, size) => sum + size, 0) / 1000;
    };
    await page.goto(`http://127.0.0.1:${server.address.port}/`);
    await page.waitForSelector('#title');
    const title = await fetchedKilobytes();
    await page.click('#solo');
    await page.locator('#start').click();
    await page.waitForSelector('#fight');
    return [
      { name: 'first load, to the title', value: title, unit: 'kB', atMost: 350 },
      { name: 'first load, to a solo fight', value: await fetchedKilobytes(), unit: 'kB' },
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
