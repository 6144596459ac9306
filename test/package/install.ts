/** Installs the package into empty folders as a user would. It runs before the tests, outside their private networks. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../../tools/build/identity.ts';

function npm(cwd: string, ...words: string[]) {
  return execFileSync('npm', [...words, '--loglevel=error'], { cwd, encoding: 'utf8' }).trim();
}

export function setup(project: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), 'riftstep-'));
  const tarball = npm(ROOT, 'pack', '--pack-destination', scratch).split('\n').at(-1)!;
  const sources = { pack: join(scratch, tarball), git: `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}` };
  for (const [name, source] of Object.entries(sources)) {
    console.error(`Installing from ${source}...`);
    mkdirSync(join(scratch, name));
    writeFileSync(join(scratch, name, 'package.json'), '{}');
    npm(join(scratch, name), 'install', '--no-audit', '--no-fund', source);
  }
  project.provide('installs', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
