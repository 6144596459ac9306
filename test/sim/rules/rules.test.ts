import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_AMOUNT } from '../../../src/sim/core/scaled.ts';
import { botInput } from '../../../src/sim/rift/command.ts';
import { Tile } from '../../../src/sim/rift/codes.ts';
import { scenarioSetup } from '../../../src/sim/rift/scenario.ts';
import { groundAt } from '../../../src/sim/rift/space/ground.ts';
import { DEFAULT_RULES } from '../../../src/sim/rules/defaults.ts';
import { parseRulesFile } from '../../../src/sim/rules/file.ts';
import { checkedRulesSchema, parseRules } from '../../../src/sim/rules/parse.ts';
import type { Rules } from '../../../src/sim/rules/schema.ts';
import { NODE_KINDS } from '../../../src/sim/rules/vocabulary.ts';
import { startSim } from '../rift/arena.ts';

const TEXT = JSON.stringify(DEFAULT_RULES, null, 2);

function errorAfter(edit: (rules: Rules) => unknown) {
  const rules = structuredClone(DEFAULT_RULES);
  edit(rules);
  const parsed = parseRules(rules);
  return parsed.ok ? null : parsed.error;
}

test('the printed rules read back the same, whatever their byte order mark, line ends and the case of their keywords', () => {
  const retyped = TEXT.replaceAll('"shots"', '" Shots "')
    .replaceAll('"AFFINE"', '"affine"')
    .replaceAll('"thrall"', '"THRALL"');
  for (const text of [TEXT, retyped, `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`]) {
    expect(parseRulesFile(new TextEncoder().encode(text))).toEqual({ ok: true, value: DEFAULT_RULES });
  }
  expect(Object.isFrozen(DEFAULT_RULES.enemies[0])).toBe(true);
});

test('an error names the path of the bad value', () => {
  expect(errorAfter(({ enemies }) => (enemies[2].speed = 1e6))).toBe(
    'enemies[2].speed: must be a whole number from 1 to 400',
  );
  expect(errorAfter(({ clans }) => (clans[1].guardian = 'nobody'))).toBe(
    'clans[1].guardian: "nobody" is not among the enemies',
  );
  expect(errorAfter(({ horde }) => Object.assign(horde.health[0], { multiplier: 9 }))).toMatch(
    /^horde\.health\[0\]: gives/,
  );
  expect(errorAfter(({ run }) => Object.assign(run, { campTick: 1 }))).toMatch(/^run: .*campTick/);
  expect(errorAfter((rules) => Object.assign(rules, { version: 2 }))).toMatch(/version 2/);
});

type Path = PropertyKey[];
type Tree = Record<PropertyKey, unknown>;

function pathsOfNumbers(value: object, path: Path = []): Path[] {
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'number'
      ? [[...path, key]]
      : typeof inner === 'object'
        ? pathsOfNumbers(inner, [...path, key])
        : [],
  );
}

const NUMBERS = pathsOfNumbers(DEFAULT_RULES);
const read = (tree: unknown, path: Path) => path.reduce((inner, key) => (inner as Tree)[key], tree);
const write = (tree: unknown, path: Path, value: unknown) =>
  ((read(tree, path.slice(0, -1)) as Tree)[path.at(-1)!] = value);

/** Sets numbers to extremes, and puts back each one that is refused. */
function wildRules(edits: [number, number][]) {
  const rules: Rules = JSON.parse(TEXT);
  for (const [where, value] of edits) write(rules, NUMBERS[where % NUMBERS.length], value);
  for (let refused; (refused = checkedRulesSchema.safeParse(rules).error);) {
    for (const { path } of refused.issues) write(rules, path, structuredClone(read(DEFAULT_RULES, path)));
  }
  return rules;
}

test('no accepted file overflows or breaks a fight', () => {
  const extreme = fc.constantFrom(
    0,
    1,
    2,
    30,
    60,
    250,
    400,
    1_000,
    1_200,
    10_000,
    18_000,
    100_000,
    1_000_000,
    10_000_000,
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), extreme), { minLength: 1_500, maxLength: 1_500 });
  const holds = fc.property(edits, fc.nat(), (changes, seed) => {
    const rules = wildRules(changes);
    expect(NUMBERS.filter((path) => read(rules, path) !== read(DEFAULT_RULES, path)).length).toBeGreaterThan(100);
    rules.run.nodes = [NODE_KINDS[seed % NODE_KINDS.length]];
    const sim = startSim(scenarioSetup({ seed, tier: 1 + (seed % 10), guildLevel: 10, rules }));
    const { view } = sim;
    Object.assign(view.run, { level: 40 });
    for (let tick = 0; tick < 250; tick++) {
      sim.step(botInput(4));
      const isOnFloor = (x: number, y: number) => groundAt(view, x, y) < Tile.Wall;
      for (let row = 0; row < view.enemies.count; row++) {
        if (!isOnFloor(view.enemies.x[row], view.enemies.y[row]))
          throw new Error(`an enemy left the floor at tick ${sim.tick}`);
      }
      expect([0, 1, 2, 3].every((seat) => isOnFloor(view.heroes.x[seat], view.heroes.y[seat]))).toBe(true);
    }
    for (const { table, name, column } of sim.fields) {
      if (!/^(hp|maxHp|damage.*|attack.*|health.*|experience|ore|goal)$/.test(name) || name === 'attacker') continue;
      expect(
        column.every((value) => value >= 0 && value <= MAX_AMOUNT),
        `${table}.${name}`,
      ).toBe(true);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 25, endOnFailure: true });
});
