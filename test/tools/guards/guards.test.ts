import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../../tools/build/identity.ts';

const TABLE = 'riftstep(import-table)';
const EXACT = 'riftstep(exact-sim)';
const STREAM = 'riftstep(own-stream)';
const GLOBALS = 'eslint(no-restricted-globals)';
const UNDEFINED = 'eslint(no-undef)';

/** A folder, one line of code in it, and the rule that must refuse it, or null where it must pass. */
const FIXTURES: [string, string, string | null][] = [
  ['sim/core', "export * from '../rules/schema.ts';", TABLE],
  ['sim/rules', "export * from '../rift/sim.ts';", TABLE],
  ['sim/rift', "export * from '../world/ledger.ts';", TABLE],
  ['sim/rift', "export type * from '../../net/tick.ts';", TABLE],
  ['sim/rift', "export * from 'pixi.js';", TABLE],
  ['sim/rift', "export * from '../core/random.ts';", null],
  ['sim/world', "export * from '../rift/sim.ts';", TABLE],
  ['sim/world', "export * from '../rift/outcome.ts';", TABLE],
  ['sim/world', "export type * from '../rift/outcome.ts';", null],
  ['net', "export * from '../sim/core/random.ts';", TABLE],
  ['net', "export * from './links/pump.ts';", TABLE],
  ['net', "export * from 'peerjs';", TABLE],
  ['net/links', "export * from 'peerjs';", null],
  ['match', "export * from '../net/links/pump.ts';", TABLE],
  ['match', "export * from '../hud/kit/button.tsx';", TABLE],
  ['match', "export * from 'node:fs';", TABLE],
  ['render', "export { loadSim } from '../sim/rift/sim.ts';", TABLE],
  ['render', "export const sim = import('./../render/../sim/rift/phases.ts');", TABLE],
  ['render', "export * from '../sim/rift/queries.ts';", null],
  ['hud', "export { Playback } from '../match/playback.ts';", TABLE],
  ['hud', "export * from '../app/routes.ts';", TABLE],
  ['app', "export * from '../../tools/files.ts';", TABLE],
  ['app', "export * from '../sim/rift/sim.ts';", null],

  ['render', 'export const roll = (view) => below((view as Rift).rng.sim, 6);', STREAM],
  ['render', "export const roll = (view) => view['rng'];", STREAM],
  ['hud', 'export const roll = ({ rng }) => below(rng.ai, 6);', STREAM],
  ['render', "export const stream = createStream(1, 'sim');", STREAM],
  ['render', "export const stream = createStream(1, 'draw');", null],

  ['sim/rift', 'export const value = Math.random();', EXACT],
  ['sim/rift', 'export const value = Math.sin(1);', EXACT],
  ['sim/world', "export const value = Math['pow'](2, 3);", EXACT],
  ['sim/core', 'export const square = (n: number) => n ** 2;', EXACT],
  ['sim/core', 'export const square = (n: number) => (n **= 2);', EXACT],
  ['sim/core', 'const M = Math; export const value = M.sin(1);', EXACT],
  ['sim/core', 'export const { cos } = Math;', EXACT],
  ['sim/world', 'export const order = (a: string, b: string) => a.localeCompare(b);', EXACT],
  ['sim/world', 'export const text = (n: number) => n.toLocaleString();', EXACT],
  ['sim/rift', 'let count = 0; export const next = () => count++;', EXACT],
  ['sim/rift', 'export const now = Date.now();', GLOBALS],
  ['sim/rift', 'export const value = globalThis.performance;', GLOBALS],
  ['sim/world', 'export const format = new Intl.NumberFormat();', GLOBALS],
  ['sim/rift', 'export const now = performance.now();', UNDEFINED],
  ['sim/rift', 'export const width = window.innerWidth;', UNDEFINED],
  ['sim/rift', 'export const later = setTimeout(String, 1);', UNDEFINED],
  ['sim/rift', 'export const value = Math.floor(Math.sqrt(2));', null],
  ['net', 'export const now = performance.now();', GLOBALS],
  ['match', 'export const title = document.title;', GLOBALS],

  ['app', "import './cycle.ts';", 'import(no-cycle)'],
];

const root = mkdtempSync(join(tmpdir(), 'riftstep-guards-'));
const pathOf = (index: number) => `src/${FIXTURES[index][0]}/fixture-${index}.ts`;
let diagnostics: { filename: string; code: string }[];

function write(path: string, text: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

function run(program: string, ...words: string[]) {
  return spawnSync(process.execPath, [join(ROOT, 'node_modules', program), ...words], { cwd: root, encoding: 'utf8' });
}

beforeAll(() => {
  for (const name of ['.oxlintrc.json', 'package.json', 'tools']) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  FIXTURES.forEach(([, code], index) => write(pathOf(index), code));
  write('src/app/cycle.ts', `import './fixture-${FIXTURES.length - 1}.ts';`);
  diagnostics = JSON.parse(run('oxlint/bin/oxlint', '--format', 'json', 'src').stdout).diagnostics;
}, 60_000);

afterAll(() => rmSync(root, { recursive: true }));

test.for(FIXTURES.map((fixture, index) => [...fixture, index] as const))('in %s, %s', ([, , rule, index]) => {
  const broken = diagnostics.filter(({ filename }) => filename.replaceAll('\\', '/') === pathOf(index));
  expect(broken.map(({ code }) => code)).toEqual(rule ? [rule] : []);
});

test('a use of the sim stream planted in the picture fails the build', () => {
  rmSync(join(root, 'src'), { recursive: true });
  for (const name of ['src', 'index.html', 'vite.config.ts', 'tsconfig.json']) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  write(
    'src/render/jitter.ts',
    `import { below, type Stream } from '../sim/core/random.ts';
     export const jitter = (view: object) => below((view as { rng: { sim: Stream<'sim'> } }).rng.sim, 4);`,
  );
  const build = run('vite/bin/vite.js', 'build');
  expect(build.stderr).toMatch(/src.render.jitter\.ts:2:\d+: .*only the draw stream/);
  expect(build.status).toBe(1);
});
