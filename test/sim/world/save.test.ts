import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chronicleOf } from '../../../src/sim/world/chronicle.ts';
import { makeOffer } from '../../../src/sim/world/offer.ts';
import { formatSave, parseSave } from '../../../src/sim/world/save.ts';
import { foldWorld } from '../../../src/sim/world/world.ts';
import { afterRun, newWorld, settleAll, valueOf, WEIGHTS } from '../../support/worlds.ts';

const world = afterRun(afterRun(newWorld(5), { hunted: 'fled', warlord: 'executed' }), { hunted: 'killed' });
const text = formatSave(world.save);

function refusalOf(edit: (save: ReturnType<typeof JSON.parse>) => unknown) {
  const data = JSON.parse(text);
  edit(data);
  const parsed = parseSave(JSON.stringify(data));
  return parsed.ok ? 'accepted' : parsed.error;
}

test('a save opens whole', () => {
  expect(valueOf(parseSave(text))).toEqual(world.save);
  expect(valueOf(parseSave(text.replaceAll('\n', '\r\n')))).toEqual(world.save);
});

test('it holds no derived value, so new weights give new strengths from the same file', () => {
  expect(text).not.toMatch(/"(strength|grudge|band|renown|experience|territory|chronicle|hunting)/i);
  const weights = {
    ...WEIGHTS,
    strength: { ...WEIGHTS.strength, execution: -32 },
    grudge: { ...WEIGHTS.grudge, fled: 1 },
    renown: { ...WEIGHTS.renown, kill: 3 },
  };
  const reweighed = foldWorld(valueOf(parseSave(text)), weights);
  const { clan, foes } = makeOffer(newWorld(5));
  // Executions at ticks 19 and 34 each weigh 16 more, and have faded for 21 and 6 of their 160 ticks.
  expect(reweighed.strengths[clan]).toBeCloseTo(world.strengths[clan] - (16 * (139 + 154)) / 160, 9);
  expect(reweighed.roster.champions[foes.hunted.id].grudge).toBe(
    world.roster.champions[foes.hunted.id].grudge - 3 * 14,
  );
  expect(reweighed.echo.renown - world.echo.renown).toBe(50 * 10_000);
  expect(reweighed.territory).not.toEqual(world.territory);
  expect(formatSave(reweighed.save)).toBe(formatSave(valueOf(parseSave(text))));
});

test('a bad save is refused with its cause', () => {
  expect(parseSave(text.slice(0, 900))).toMatchObject({ error: expect.stringContaining('not whole JSON') });
  expect(refusalOf((save) => delete save.format)).toContain('not a save');
  expect(refusalOf((save) => (save.version = 2))).toContain('newer release wrote it (version 2');
  expect(refusalOf((save) => (save.echoes[0].archetype = 'bard'))).toContain('echoes[0].archetype');
  expect(refusalOf((save) => (save.champions[100].tick = 1.5))).toContain('champions[100].tick');
  expect(refusalOf((save) => (save.champions.at(-1).tick = 2e9))).toContain('follows tick');
  expect(refusalOf((save) => (save.champions[3] = null))).toContain('champions[3].type');
  expect(refusalOf((save) => delete save.champions[0].name)).toContain('champions[0].name');
  expect(refusalOf((save) => delete save.champions)).toContain('champions: must be a list');
  expect(refusalOf((save) => save.champions.shift())).toContain('the next birth should be number 0');
  expect(refusalOf((save) => (save.champions = []))).toContain('only 0 living');
  expect(refusalOf((save) => save.echoes.push(save.echoes[0]))).toContain('same id');
});

test('with any line dropped or any number changed, a save is refused or still plays', () => {
  const lines = text.split('\n');
  const verdicts = new Set<boolean>();
  const property = fc.property(fc.nat(lines.length - 1), fc.nat(5), fc.option(fc.nat(70)), (line, nth, number) => {
    let seen = 0;
    const changed = number === null ? '' : lines[line].replace(/\d+/g, (old) => (seen++ === nth ? `${number}` : old));
    const parsed = parseSave(lines.with(line, changed).join('\n'));
    verdicts.add(parsed.ok);
    if (!parsed.ok) return;
    const opened = foldWorld(settleAll(parsed.value), WEIGHTS, world);
    expect(chronicleOf(afterRun(opened, { hunted: 'executed' })).length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
  expect(verdicts.size).toBe(2);
});
