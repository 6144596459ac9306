import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputOf } from '../../src/match/input.ts';
import { checkName, decodeProfile, distinctNames, encodeProfile, membersOf } from '../../src/match/profile.ts';
import { Log } from '../../src/net/log.ts';
import { Control } from '../../src/sim/rift/command.ts';
import { heroSetupSchema } from '../../src/sim/rift/setup.ts';

const profileOf = (name) => encodeProfile({ name, archetype: 'ranger', level: 3, echo: { id: 'e1' } });
const join = (seat, name, late = false) => ({ type: 'join', seat, key: null, profile: profileOf(name), late });

test.each(['👩‍👩‍👧 Ash', '裂隙行者', '<img src=x onerror=1>', 'a/b\\c', 'نور'])('%s is a name, unchanged', (name) => {
  expect(checkName(name)).toEqual({ ok: true, value: name });
  expect(decodeProfile(profileOf(name))).toEqual({ name, archetype: 'ranger', level: 3, echo: { id: 'e1' } });
});

test('a name is tidied of stray spaces, controls and direction overrides', () => {
  expect(checkName('\ufeff  Ash\r\n\u202e the\u0007  Red ').value).toBe('Ash the Red');
});

test.each([
  ['', /visible/],
  [' \u200b\u3164 ', /visible/],
  ['x'.repeat(500), /at most 24.*500/],
])('a blank or overlong name is refused with the reason', (name, reason) => {
  expect(checkName(name).error).toMatch(reason);
});

test('a bad name from a peer does not change its hero', () => {
  expect(decodeProfile(profileOf('x'.repeat(500)))).toMatchObject({ name: 'Stranger', archetype: 'ranger', level: 3 });
});

test('any text from a peer gives a hero that the sim accepts', () => {
  const nearly = fc.record({ name: fc.jsonValue(), archetype: fc.constantFrom('weaver', 'x'), level: fc.integer() });
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    nearly.map((value) => JSON.stringify(value)),
  );
  fc.assert(
    fc.property(texts, (text) => heroSetupSchema.safeParse(decodeProfile(text)).success),
    { seed: 1 },
  );
});

test('duplicate names are told apart, even from a name that looks numbered', () => {
  expect(distinctNames(['Ash', 'Ash (2)', 'Ash'])).toEqual(['Ash', 'Ash (2)', 'Ash (3)']);
  const log = new Log(new Uint8Array());
  log.append({ seats: [], paused: false, events: [join(2, 'Ash'), join(0, 'Ash')] });
  expect(membersOf(log).map(({ seat, name }) => [seat, name])).toEqual([
    [0, 'Ash'],
    [2, 'Ash (2)'],
  ]);
});

test('only a late join brings a hero into the sim', () => {
  const command = { held: 1, presses: [1] };
  const input = inputOf({ seats: ['bot', null, command], paused: true, events: [join(0, 'A'), join(2, 'B', true)] });
  expect(input.paused).toBe(true);
  expect(input.seats.map(({ control }) => control)).toEqual([Control.Bot, Control.Empty, Control.Human]);
  expect(input.seats.map(({ joins }) => joins)).toEqual([undefined, undefined, { archetype: 'ranger', level: 3 }]);
  expect(input.seats[2].command).toBe(command);
});
