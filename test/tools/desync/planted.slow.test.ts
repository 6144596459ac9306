/** Real bugs, planted one at a time. Three peers play until one is caught, and `explain` must account for it. */
import { rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { SPARSE } from '../../../src/match/keyframes.ts';
import { botInput } from '../../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../../src/sim/rift/scenario.ts';
import { ROOT } from '../../../tools/build/identity.ts';
import { needs } from '../../browser/harness/index.ts';
import { playTogether } from '../../match/desync/support.ts';
import { riftstep, ScratchCopy, type Patch } from './scratch-copy.ts';

const copy = new ScratchCopy();
afterAll(() => copy.remove());

const MOVE = /^export function move\(rift: /m;
const THINK = /^export function think\(rift: /m;
const TICK = 100;
const NOW = `if (rift.run.tick === ${TICK})`;
const KEYFRAME = SPARSE.spacingTicks;

/** As after a healed split: the last peer goes back to a keyframe, and runs on from there. */
function rewindOnce(run) {
  let isSpent = false;
  run.observe({
    advance() {
      if (isSpent || run.tick < KEYFRAME + 60) return false;
      isSpent = true;
      run.rerunFrom(KEYFRAME);
      return false;
    },
  });
}

function playAnEarlierRun({ quirks }) {
  const sim = quirks.startSim(scenarioSetup());
  while (sim.tick < TICK) sim.step(botInput(4));
}

const drawsOnce = (run, { module }) => run.observe({ afterTick: () => run.tick === TICK - 1 && module.draw(run.view) });

const STALE_SCRATCH: Patch = {
  within: MOVE,
  line: 'const { found } = rift.scratch; rift.heroes.dashRestTicks[0] = found.at(-1); found[found.length - 1] = 10 + rift.run.tick;',
};

interface Bug {
  name: string;
  patch?: Patch;
  /** What the first two peers run, when the last one's build is its own. */
  others?: Patch | 'unpatched';
  /** A file of screen code with a `draw` function. */
  screen?: [folder: string, code: string];
  /** What only the last peer does. */
  prepare?: (tab) => void;
  onRun?: (run, tab) => void;
  expected: { kind: string; checkpoint: string; field: string; tick?: number; peer?: number; code?: RegExp };
}

const BUGS: Bug[] = [
  {
    name: 'drawing that takes from the sim stream',
    screen: [
      'render',
      "import { below } from '../sim/core/random.ts'; export const draw = (view) => [1, 2, 3].map(() => below(view.rng.sim, 9));",
    ],
    onRun: drawsOnce,
    expected: { kind: 'outside-write', checkpoint: 'entry', field: 'rng.sim', peer: 2 },
  },
  {
    name: 'a HUD that counts a cooldown in place',
    screen: ['hud', 'export const draw = (view) => `${--view.heroes.dashRestTicks[1]} ticks`;'],
    onRun: drawsOnce,
    expected: { kind: 'outside-write', checkpoint: 'entry', field: 'heroes.dashRestTicks', peer: 2 },
  },
  {
    name: 'Math.random',
    patch: { within: MOVE, line: `${NOW} rift.heroes.x[1] += Math.floor(Math.random() * 2000);` },
    expected: { kind: 'ambient', checkpoint: 'move', field: 'heroes.x' },
  },
  {
    name: 'a wall-clock timer',
    patch: {
      within: MOVE,
      line: `${NOW} rift.heroes.dashRestTicks[0] = Date.now() - loadedAtMs;`,
      module: 'const loadedAtMs = Date.now();',
    },
    expected: { kind: 'ambient', checkpoint: 'move', field: 'heroes.dashRestTicks' },
  },
  {
    name: 'AI on the sim stream in one build',
    ...Object.fromEntries(
      Object.entries({ patch: 'sim', others: 'ai' }).map(([side, stream]) => [
        side,
        {
          within: THINK,
          line: `${NOW} rift.enemies.facing[0] = roll(rift.rng.${stream}, 256);`,
          module: "import { below as roll } from '../../core/random.ts';",
        },
      ]),
    ),
    expected: { kind: 'build', checkpoint: 'think', field: 'rng.sim', peer: 2 },
  },
  {
    name: 'a cache outside the state',
    patch: {
      within: MOVE,
      line: `if (rift.run.tick % ${KEYFRAME + 40} === 1) cache.set('tick', rift.run.tick); if (rift.run.tick === ${KEYFRAME + 5}) rift.heroes.y[0] += cache.get('tick') ?? 0;`,
      module: 'const cache = new Map();',
    },
    onRun: rewindOnce,
    expected: { kind: 'hidden-state', checkpoint: 'move', field: 'heroes.y', tick: KEYFRAME + 5 },
  },
  {
    name: 'stale scratch data',
    patch: STALE_SCRATCH,
    onRun: rewindOnce,
    expected: { kind: 'hidden-state', checkpoint: 'move', field: 'heroes.dashRestTicks', tick: KEYFRAME + 1 },
  },
  {
    name: 'a flag left from the last run',
    patch: {
      within: MOVE,
      line: `${NOW} { if (!wasShoved) rift.heroes.x[0] += 500; wasShoved = true; }`,
      module: 'let wasShoved = false;',
    },
    prepare: playAnEarlierRun,
    expected: { kind: 'hidden-state', checkpoint: 'move', field: 'heroes.x' },
  },
  {
    name: 'a counter left from the last run, in the first state',
    patch: {
      within: /^export function beginNode\(rift: /m,
      line: 'rift.run.nextId += nodesBegun++;',
      module: 'let nodesBegun = 0;',
    },
    prepare: playAnEarlierRun,
    expected: { kind: 'hidden-state', checkpoint: 'entry', field: 'run.nextId', tick: 1 },
  },
  {
    name: 'a write to a column that its phase does not declare',
    patch: { within: MOVE, line: `${NOW} rift.heroes.hp[0] -= 3;` },
    others: 'unpatched',
    expected: { kind: 'build', checkpoint: 'strike', field: 'heroes.hp', peer: 2 },
  },
  {
    name: 'a changed input',
    patch: {
      within: /^ {4}this\.input = inputOf\(/m,
      line: `if (this.tick === ${TICK - 1}) this.input.seats[2] = { control: 1, command: { held: 5, presses: [] } };`,
    },
    others: 'unpatched',
    expected: { kind: 'inputs', checkpoint: 'commands', field: 'heroes.held', peer: 2, code: /held\[seat\] =/ },
  },
];

function expectExplained(file: string, planted: string | null, expected: Bug['expected']) {
  const { field, code, tick = TICK, ...rest } = expected;
  const { json, status, stderr } = copy.riftstep('explain', file, '--json');
  expect([status, stderr]).toEqual([1, '']);
  expect(json).toMatchObject({ tick, ...rest });
  expect(`${json.fields[0].table}.${json.fields[0].field}`).toBe(field);
  if (code) expect(json.write.code).toMatch(code);
  else expect(json.source).toBe(planted);
  return json;
}

test.for(BUGS)('$name', async ({ name, patch, others, screen, prepare, onRun, expected }) => {
  if (screen) writeFileSync(copy.path(`src/${screen[0]}/planted.ts`), screen[1]);
  const exports = screen ? `export * from './src/${screen[0]}/planted.ts';` : '';
  copy.plant(others === 'unpatched' ? undefined : (others ?? patch));
  const tabs = await copy.loadTabs(2, exports);
  const planted = copy.plant(patch);
  const [odd] = await copy.loadTabs(1, exports);
  prepare?.(odd);
  const { matches, settle } = playTogether(3, (machine) => {
    return tabs[machine]?.quirks ?? { ...odd.quirks, onRun: (run) => onRun?.(run, odd) };
  });
  settle();
  const file = `${name}.riftreport`;
  writeFileSync(copy.path(file), matches[1].incidents[0].report);
  const { draws } = expectExplained(file, planted, expected);
  if (name.startsWith('AI')) expect(draws).toContainEqual({ name: 'sim', site: planted, function: 'think', count: 1 });
  if (name.startsWith('drawing')) expect(copy.riftstep('explain', file).stdout).toContain('seat 2 is 3 draws ahead');
  if (name !== 'Math.random') return;

  // This checkout has no such bug, so here the report is from another build.
  const elsewhere = riftstep(['explain', copy.path(file), '--json']).json;
  expect(elsewhere).toMatchObject({ kind: 'unknown', tick: TICK, source: null, fields: expect.any(Array) });
  expect(elsewhere.fields).toContainEqual(expect.objectContaining({ table: 'heroes', id: 1, field: 'x' }));
  expect(elsewhere.checkout).toContain(odd.quirks.build.id);
});

test('Math.sin across engines', (context) => {
  needs(context, 'jsc');
  const line = `${NOW} for (let k = 1; k < 2000; k++) rift.heroes.x[0] += (Math.sin(k) * 9007199254740992) % 3;`;
  const planted = copy.plant({ within: MOVE, line });
  copy.riftstep('run', '--ticks', '150', '--trace', 'sin.trace');
  const { json, status } = copy.riftstep('engines', 'sin.trace', '--only', 'jsc', '--report', 'sin.report', '--json');
  expect([status, json.first]).toEqual([1, { tick: TICK, checkpoint: 'move' }]);
  const { calls } = expectExplained('sin.report', planted, { kind: 'engine', checkpoint: 'move', field: 'heroes.x' });
  expect(calls).toMatchObject([{ name: 'Math.sin', site: planted }]);
  const shrunk = copy.riftstep('shrink', 'sin.report', '--engine', 'jsc', '--json');
  expect(shrunk.json.to).toEqual({ ticks: TICK, heroes: 1, commands: 0 });
});

describe('narrowing a search', () => {
  /** A press is remembered outside the state, and acts a tick later. */
  const REMEMBERED_PRESS: Patch = {
    within: MOVE,
    line: 'rift.heroes.x[0] += rift.scratch.pressed ?? 0; rift.scratch.pressed = rift.heroes.pressed[0];',
  };

  test('shrink cuts a run down to the one press that matters, and the result passes once the bug is gone', () => {
    copy.plant(REMEMBERED_PRESS);
    copy.riftstep('run', '--as-peers', '--ticks', '900', '--tier', '10', '--trace', 'long.trace');
    const { json } = copy.riftstep('shrink', 'long.trace', '--out', 'small.trace', '--json');
    expect(json).toMatchObject({ to: { ticks: 2, heroes: 1, commands: 1 }, isMinimal: true });
    expect(json.from.commands).toBeGreaterThan(100);
    expect(copy.riftstep('selfcheck', 'small.trace', '--json').json.first).toEqual({ tick: 2, checkpoint: 'move' });
    expect(riftstep(['selfcheck', copy.path('small.trace')]).status).toBe(0);

    const against = copy.riftstep('shrink', 'long.trace', '--against', ROOT, '--out', 'small.trace', '--json');
    expect(against.json.to).toEqual({ ticks: 2, heroes: 1, commands: 1 });
    expect(copy.riftstep('verify', 'small.trace').status).toBe(1);
  });

  test('soak finds what only a restore shows', () => {
    const planted = copy.plant(STALE_SCRATCH);
    const { json, status } = copy.riftstep('soak', '--scenarios', 'rift', '--seeds', '1', '--ticks', '300', '--json');
    expect([status, json.runs[0].failure]).toEqual([1, expect.stringMatching(/^restored, it diverged .* move$/)]);
    copy.riftstep('selfcheck', json.runs[0].trace, '--report', 'stale.report');
    rmSync(dirname(json.runs[0].trace), { recursive: true });
    const expected = { kind: 'hidden-state', tick: 2, checkpoint: 'move', field: 'heroes.dashRestTicks' };
    expectExplained('stale.report', planted, expected);
  });

  test('a probe is one line, and is named before the phase that holds it', () => {
    copy.plant({ within: MOVE, line: `rift.probe('aim', rift.run.tick === ${TICK} ? Math.random() : 0);` });
    copy.riftstep('run', '--ticks', '150', '--trace', 'probe.trace');
    expect(copy.riftstep('verify', 'probe.trace', '--json').json.first).toEqual({ tick: TICK, checkpoint: 'aim' });
    expect(riftstep(['verify', copy.path('probe.trace')]).status).toBe(0);
  });
});
