import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { builtPage, ROOT, sourceId } from './identity.ts';

/** Builds the page if the sources have changed. An installed package has no bundler, and comes with its page. */
export async function ensurePage(): Promise<void> {
  if (!existsSync(join(ROOT, 'vite.config.ts')) || builtPage()?.id === sourceId()) return;
  console.error('Building the page...');
  const { build } = await import('vite');
  // A test runner's NODE_ENV would otherwise make this a development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  try {
    await build({ root: ROOT, logLevel: 'warn' });
  } finally {
    process.env.NODE_ENV = NODE_ENV ?? 'production';
  }
}
