/** Shorthand for the enemy moves in the default rules. */
import type { RulesDraft } from '../schema.ts';
import type { EffectDraft } from '../skills.ts';

export type MoveDraft = NonNullable<RulesDraft['enemies'][number]['phases']>[number][number];

/** A boss's move: it stands still for a moment, acts from anywhere on screen, and then walks for `restTicks`. */
export function move(restTicks: number, ...effects: EffectDraft[]): MoveDraft {
  const windupTicks = effects.some(({ does }) => does === 'rush') ? 27 : 15;
  return { range: 520, windupTicks, restTicks, effects };
}

export function fan(count: number, spread: number, speed: number): EffectDraft {
  return { does: 'shots', look: 'spit', damage: 7_000, count, spread, radius: 9, speed, lifeTicks: 130 };
}

export function ring(count: number, speed: number): EffectDraft {
  return fan(count, 0, speed);
}

export function slam(radius: number): EffectDraft {
  return { does: 'zone', look: 'slam', damage: 16_000, radius, warnTicks: 21 + Math.floor(radius / 12) };
}

/** Lands on every hero. */
export function rain(count: number, radius: number): EffectDraft {
  const scatter = count > 1 ? 140 : 0;
  return { does: 'zone', look: 'slam', at: 'heroes', damage: 12_000, count, radius, scatter, warnTicks: 33 };
}

export function wreath(count: number, distance: number, radius: number): EffectDraft {
  return { does: 'zone', look: 'slam', damage: 13_000, count, distance, radius, warnTicks: 36 };
}

export function beams(count: number, spread: number): EffectDraft {
  return { does: 'zone', look: 'beam', damage: 15_000, count, spread, radius: 26, length: 800, warnTicks: 33 };
}

export function pools(radius: number): EffectDraft {
  return {
    does: 'zone',
    look: 'pool',
    at: 'heroes',
    damage: 2_800,
    radius,
    warnTicks: 30,
    lastTicks: 180,
    pulseTicks: 15,
  };
}

export function charge(ticks: number): EffectDraft {
  return { does: 'rush', speed: 620, ticks };
}

export function summon(enemy: string, count: number): EffectDraft {
  return { does: 'summon', enemy, count };
}
