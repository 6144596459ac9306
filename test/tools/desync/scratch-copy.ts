/** A copy of the source to plant bugs in, so that none is ever in shipped code. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { filesUnder, ROOT } from '../../../tools/build/identity.ts';
import { bundle } from '../../../tools/replay/sim-file.ts';

export function riftstep(words: string[], root = ROOT, cwd = root) {
  const options = { cwd, encoding: 'utf8', maxBuffer: 1e9 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, 'tools/riftstep.js'), ...words], options);
  return { status, stdout, stderr, json: words.includes('--json') && stdout ? JSON.parse(stdout) : undefined };
}

export interface Patch {
  /** Goes on the first line of this exported function or method, in whichever file holds it. */
  readonly within: RegExp;
  readonly line: string;
  /** Goes at the end of that file. */
  readonly module?: string;
}

export class ScratchCopy {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'riftstep-planted-')));
  private readonly originals = new Map<string, string>();
  private loads = 0;

  constructor() {
    for (const name of ['src', 'tools', 'package.json']) cpSync(join(ROOT, name), this.path(name), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), this.path('node_modules'), 'junction');
  }

  path(name: string) {
    return join(this.root, name);
  }

  /** Takes out the last bug, plants this one, and returns its `file:line`. */
  plant(patch?: Patch) {
    for (const [name, text] of this.originals) writeFileSync(this.path(name), text);
    if (!patch) return null;
    const read = (name: string) => readFileSync(this.path(name), 'utf8');
    const found = filesUnder(this.path('src')).filter((name) => patch.within.test(read(`src/${name}`)));
    if (found.length !== 1) throw new Error(`${patch.within} is in ${found.length} files; plant this bug elsewhere`);
    const name = `src/${found[0]}`;
    const lines = read(name).split('\n');
    const index = lines.findIndex((line) => patch.within.test(line)) + 1;
    this.originals.set(name, read(name));
    writeFileSync(this.path(name), [...lines.toSpliced(index, 0, patch.line), patch.module ?? ''].join('\n'));
    return `${name}:${index + 1}`;
  }

  /** What one tab would load: its own instance of the match and the sim as they are now, and whatever else is named. */
  async loadTabs(count: number, exports = '') {
    const entry = this.path('tab.ts');
    writeFileSync(entry, `export * from './src/match/match.ts'; export * from './src/sim/rift/sim.ts'; ${exports}`);
    const text = await bundle(entry);
    const build = (await import(pathToFileURL(this.path('tools/build/identity.ts')).href)).currentBuild();
    const tabs = [];
    while (tabs.length < count) {
      const file = this.path(`tab-${this.loads++}.mjs`);
      writeFileSync(file, text);
      const module = await import(pathToFileURL(file).href);
      tabs.push({ module, quirks: { Match: module.Match, startSim: await module.loadSim(), build } });
    }
    return tabs;
  }

  riftstep(...words: string[]) {
    return riftstep(words, this.root);
  }

  remove() {
    rmSync(this.root, { recursive: true });
  }
}
