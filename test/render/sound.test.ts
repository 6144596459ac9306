import { expect, test } from 'vitest';
import { cueOf } from '../../src/render/sound/cues.ts';
import { EFFECTS, INSTRUMENTS } from '../../src/render/sound/recipes.ts';
import { notesAt } from '../../src/render/sound/score.ts';
import { SAMPLE_RATE, synthesise, tone } from '../../src/render/sound/synth.ts';
import { Event, EventBuffer } from '../../src/sim/rift/events.ts';
import { CLANS } from '../../src/sim/rules/vocabulary.ts';

test.each(Object.entries({ ...EFFECTS, ...INSTRUMENTS }))(
  '%s is audible, unclipped and ends without a click',
  (_, recipe) => {
    const samples = synthesise(recipe);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.02);
    expect(peak).toBeLessThan(0.95);
    expect(Math.abs(samples.at(-1))).toBeLessThan(0.001);
  },
);

test('a tone has the pitch that it asks for', () => {
  const samples = synthesise([tone('sine', 440, 440, 2, 0.5)]).subarray(0, SAMPLE_RATE);
  const cycles = samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length;
  expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
});

test('each clan has its own music, which thickens from camp to fight to boss', () => {
  const scores = CLANS.map((clan) => {
    const [calm, fight, boss] = ['calm', 'fight', 'boss'].map((mood) =>
      Array.from({ length: 384 }, (_, step) => notesAt(clan, mood, step)).flat(),
    );
    expect(calm.length).toBeLessThan(fight.length);
    expect(fight.length).toBeLessThan(boss.length);
    expect(boss.every(({ semitones }) => Math.abs(semitones) <= 24)).toBe(true);
    return JSON.stringify(fight);
  });
  expect(new Set(scores).size).toBe(CLANS.length);
});

test("a player hears its own wounds and everyone's downs", () => {
  const events = new EventBuffer();
  events.emit(Event.Hurt, 0, 0, 2, 50);
  events.emit(Event.Downed, 0, 0, 2);
  expect([cueOf(events, 0, 2), cueOf(events, 0, 1), cueOf(events, 1, 1)]).toEqual(['hurt', undefined, 'downed']);
});
