import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Build } from '../../src/build.ts';

/** The checkout, or the installed package. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Give this to Node to run a command in a new process, from any directory. */
export const COMMAND_FILE = join(ROOT, 'tools', 'riftstep.js');
export const PAGE_DIRECTORY = join(ROOT, 'dist', 'page');
export const BUILD_FILE = 'build.json';

/** Every file below a directory, as sorted paths with forward slashes. Editors' and systems' dot files are left out. */
export function filesUnder(directory: string): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

/** The build that the page on disk was made from, if there is one. */
export function builtPage(): Build | undefined {
  const path = join(PAGE_DIRECTORY, BUILD_FILE);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Build) : undefined;
}

export function sourceId(): string {
  const hash = createHash('sha256');
  for (const path of ['index.html', ...filesUnder(join(ROOT, 'src')).map((file) => `src/${file}`)]) {
    if (existsSync(join(ROOT, path))) hash.update(`\0${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex').slice(0, 12);
}

function commit(): string {
  // An installed package may lie inside someone else's repository, whose commit would mislead.
  if (!existsSync(join(ROOT, '.git'))) return builtPage()?.commit ?? 'unknown';
  const git = spawnSync('git', ['describe', '--always', '--dirty', '--abbrev=12', '--exclude=*'], { cwd: ROOT });
  return git.status === 0 ? git.stdout.toString().trim() : 'unknown';
}

/** The build of the sources that this process runs. It reads them all, so call it once. */
export function currentBuild(): Build {
  return { id: sourceId(), commit: commit() };
}
