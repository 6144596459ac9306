/** The one machinery behind weapons, signatures, upgrades, buffs, enemy moves and hazards. Sizes are in pixels. */
import * as z from 'zod/mini';
import { MAX_AMOUNT } from '../core/scaled.ts';
import { chance, formula, id, list, optionalWhole, pixels, sentence, share, ticks, title, whole } from './parts.ts';
import { CUES, LOOKS, STATS } from './vocabulary.ts';

const flag = z._default(z.boolean(), false);

/** What a hit does. `damage` is a share of the caster's attack. */
const hit = {
  look: z.enum(LOOKS),
  damage: share,
  knockback: optionalWhole(0, 60, 0),
  chillTicks: optionalWhole(0, 250, 0),
  burnTicks: optionalWhole(0, 250, 0),
};

/** Copies fan out `spread` 256ths of a turn apart; 0 spaces them evenly all round. */
const copies = {
  count: optionalWhole(1, 48, 1),
  countPerRank: optionalWhole(0, 4, 0),
  spread: optionalWhole(0, 128, 0),
};

const effectSchema = z.discriminatedUnion('does', [
  /** At once, within `halfAngle` of the facing. */
  z.strictObject({
    does: z.literal('blast'),
    ...hit,
    ...copies,
    radius: pixels,
    halfAngle: optionalWhole(1, 128, 128),
  }),
  z.strictObject({
    does: z.literal('shots'),
    ...hit,
    ...copies,
    radius: whole(1, 40),
    /** Pixels a second. */
    speed: whole(30, 1_200),
    lifeTicks: whole(1, 250),
    pierce: optionalWhole(0, 50, 0),
    /** After a hit it turns to the next enemy, and it rebounds from walls. */
    bounces: flag,
  }),
  z.strictObject({ does: z.literal('chain'), ...hit, ...copies, range: pixels, targets: whole(1, 24) }),
  /** A circle, or a line when it has a length. It warns, strikes, and then pulses for as long as it lasts. */
  z.strictObject({
    does: z.literal('zone'),
    ...hit,
    ...copies,
    at: z._default(z.enum(['caster', 'target', 'heroes', 'following']), 'caster'),
    radius: pixels,
    length: optionalWhole(0, 1_500, 0),
    /** From its anchor. A following zone circles at this distance. */
    distance: optionalWhole(0, 600, 0),
    scatter: optionalWhole(0, 600, 0),
    warnTicks: optionalWhole(0, 250, 0),
    lastTicks: optionalWhole(1, 900, 1),
    pulseTicks: optionalWhole(2, 60, 10),
    /** A share of each hero's health, each pulse. */
    heal: optionalWhole(0, 10_000, 0),
  }),
  z.strictObject({ does: z.literal('buff'), buff: id }),
  z.strictObject({ does: z.literal('heal'), share: chance, radius: pixels }),
  z.strictObject({ does: z.literal('summon'), enemy: id, count: whole(1, 24) }),
  /** A hero's lunge or an enemy's charge. */
  z.strictObject({ does: z.literal('rush'), speed: whole(30, 1_200), ticks: whole(1, 60) }),
  z.strictObject({ does: z.literal('taunt'), ticks }),
  /** Makes the signature ready. */
  z.strictObject({ does: z.literal('recharge') }),
]);

export const effects = list(effectSchema, 1, 6);

/** Each fires at most once a tick, so no set of triggers can loop. */
const triggerSchema = z.strictObject({
  on: z.enum(CUES),
  everyTicks: ticks,
  chance: optionalWhole(0, 10_000, 10_000),
  effects,
});

/** Sums come first, then products in the order of the traits. */
const modifierSchema = z.strictObject({
  stat: z.enum(STATS),
  by: z.enum(['adding', 'scaling']),
  amount: formula(['rank'], 0, MAX_AMOUNT),
  /** An aura: it applies to the whole squad. */
  squad: flag,
});

/** A trait is anything that a hero can have: an archetype, an upgrade, a buff, a guild buff or an epithet. */
export const trait = {
  id,
  name: title,
  text: sentence,
  modifiers: z._default(list(modifierSchema, 0, 6), []),
  triggers: z._default(list(triggerSchema, 0, 6), []),
};

export const traitSchema = z.strictObject(trait);

export type Effect = z.output<typeof effectSchema>;
export type EffectOf<Does extends Effect['does']> = Extract<Effect, { does: Does }>;
export type Trigger = z.output<typeof triggerSchema>;
export type Modifier = z.output<typeof modifierSchema>;
export type Trait = z.output<typeof traitSchema>;
export type EffectDraft = z.input<typeof effectSchema>;
export type ModifierDraft = z.input<typeof modifierSchema>;
