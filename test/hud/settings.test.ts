import { expect, it } from 'vitest';
import { parseSettings, settings } from '../../src/hud/settings/settings.ts';

it('reads back what it stores', () => {
  const changed = { ...settings.value, name: '灰 🔥', shake: 0, usesPublicService: true };
  expect(parseSettings(JSON.stringify(changed))).toEqual(changed);
});

it('keeps the good values beside a bad one, and contacts no third party on a doubt', () => {
  const text = '{"version":1,"shake":7,"flash":0.2,"usesPublicService":"yes","bindings":{"up":1}}';
  expect(parseSettings(text)).toEqual({ ...settings.value, flash: 0.2, usesPublicService: false });
});

it.each(['', '{', 'null', '{"version":2}'])('takes nothing from %j', (text) => {
  expect(parseSettings(text)).toBeUndefined();
});
