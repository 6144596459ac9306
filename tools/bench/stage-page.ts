import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'puppeteer-core';

/** Gives a blank page `openRig`. It needs no server. */
export async function installRig(page: Page): Promise<void> {
  const entry = fileURLToPath(new URL('stage-rig.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, target: 'es2023' });
  // tsx wraps named functions in `__name`, also those that are sent to the page.
  await page.addScriptTag({ content: `globalThis.__name = (value) => value;${outputFiles[0].text}` });
}
