import type { TestProject } from 'vitest/node';
import { installPrograms } from '../../../tools/browsers/install.ts';
import { privateNetworkPrefix } from '../../../tools/browsers/namespace.ts';
import { ensurePage } from '../../../tools/build/page.ts';

/** Runs once, outside the namespaces, where packages can still be fetched. */
export async function setup(project: TestProject) {
  const linuxOnly = process.platform === 'linux' ? (['ip', 'nft', 'turnserver'] as const) : [];
  const proxy = project.name === 'hosting' ? (['nginx', 'openssl'] as const) : [];
  const missing = await installPrograms(['chromium', 'firefox', 'jsc', ...linuxOnly, ...proxy]);
  if (missing.includes('chromium') || missing.includes('firefox')) {
    throw new Error(`The browser tests need ${missing.join(', ')}, which could not be installed.`);
  }
  if (privateNetworkPrefix().length === 0) {
    console.warn('No network namespace can be made here: browser tests run on this machine, with no ICE servers.');
  }
  await ensurePage();
}
