import { affine, constant, powerLaw } from '../../core/formula.ts';
import type { RulesDraft } from '../schema.ts';
import { percent, plus } from './modifiers.ts';

export const heroes: RulesDraft['heroes'] = {
  radius: 14,
  parLevel: affine(1, 0.9, 'tierStep'),
  power: powerLaw(10_000, 1.16, 'levelStep'),
  defence: affine(10_000, 600, 'levelStep'),
  health: powerLaw(10_000, 1.08, 'levelStep'),
  evenDefence: 300,
  critChance: 500,
  critDamage: 20_000,
  rankPower: affine(6_000, 4_000, 'rank'),
  magnet: 110,
  dash: { ticks: 6, immuneTicks: 9, speed: 750, restTicks: 54 },
  immuneTicks: 12,
  lowHealth: 3_000,
  revive: { radius: 80, ticks: 90, slowerTicks: 75, health: 4_000, immuneTicks: 60 },
  wisp: { speed: 7_000, chillRadius: 110 },
  pickCost: affine(34, 125, 'picks'),
};

export const archetypes: RulesDraft['archetypes'] = [
  {
    id: 'bulwark',
    name: 'Bulwark',
    text: 'Wades in and sweeps the crowd aside. Draws every enemy and throws their blows back.',
    weapon: 'Cleaving arc',
    signature: 'Taunt and reflect',
    attack: 100,
    defence: 120,
    maxHp: 1_150,
    speed: 180,
    range: 135,
    triggers: [
      {
        on: 'weapon',
        everyTicks: 20,
        effects: [{ does: 'blast', look: 'cleave', damage: 17_400, radius: 130, halfAngle: 48, knockback: 16 }],
      },
      {
        on: 'signature',
        everyTicks: 390,
        effects: [
          { does: 'taunt', ticks: 105 },
          { does: 'buff', buff: 'aegis' },
          { does: 'blast', look: 'wave', damage: 20_000, radius: 170, knockback: 40 },
        ],
      },
    ],
  },
  {
    id: 'striker',
    name: 'Striker',
    text: 'Quick and close. Lunges through the horde, and an elite kill readies the lunge again.',
    weapon: 'Fast blades',
    signature: 'Lunge',
    attack: 100,
    defence: 110,
    maxHp: 1_100,
    speed: 205,
    range: 200,
    triggers: [
      {
        on: 'weapon',
        everyTicks: 6,
        effects: [
          {
            does: 'shots',
            look: 'blade',
            damage: 8_000,
            radius: 14,
            speed: 780,
            lifeTicks: 8,
            spread: 9,
            pierce: 1,
            knockback: 4,
          },
        ],
      },
      { on: 'signature', everyTicks: 210, effects: [{ does: 'rush', speed: 1_050, ticks: 8 }] },
      { on: 'lunging', everyTicks: 2, effects: [{ does: 'blast', look: 'blade', damage: 26_000, radius: 70 }] },
      { on: 'eliteKill', everyTicks: 1, effects: [{ does: 'recharge' }] },
    ],
  },
  {
    id: 'ranger',
    name: 'Ranger',
    text: 'Keeps away and lines enemies up. Charges one shot that crosses the whole screen.',
    weapon: 'Piercing bolts',
    signature: 'Charged line shot',
    attack: 100,
    defence: 100,
    maxHp: 1_100,
    speed: 195,
    range: 420,
    triggers: [
      {
        on: 'weapon',
        everyTicks: 13,
        effects: [
          {
            does: 'shots',
            look: 'bolt',
            damage: 13_500,
            radius: 11,
            speed: 900,
            lifeTicks: 17,
            spread: 6,
            pierce: 7,
            knockback: 12,
          },
        ],
      },
      {
        on: 'signature',
        everyTicks: 240,
        effects: [
          { does: 'zone', look: 'lance', damage: 90_000, radius: 40, length: 760, warnTicks: 10, knockback: 20 },
        ],
      },
    ],
  },
  {
    id: 'weaver',
    name: 'Weaver',
    text: 'Sparks leap from foe to foe. Lays a field that chills enemies and mends friends.',
    weapon: 'Chain sparks',
    signature: 'Chilling, healing field',
    attack: 100,
    defence: 80,
    maxHp: 860,
    speed: 185,
    range: 280,
    triggers: [
      {
        on: 'weapon',
        everyTicks: 17,
        effects: [{ does: 'chain', look: 'spark', damage: 12_800, range: 130, targets: 4 }],
      },
      {
        on: 'signature',
        everyTicks: 390,
        effects: [
          { does: 'zone', look: 'field', damage: 3_000, radius: 170, lastTicks: 150, chillTicks: 30, heal: 50 },
        ],
      },
    ],
  },
];

export const buffs: RulesDraft['buffs'] = [
  {
    id: 'aegis',
    name: 'Aegis',
    text: 'Much more defence. Blows and shots are thrown back.',
    ticks: 105,
    modifiers: [percent('defence', 300), plus('reflect', 30_000)],
  },
  {
    id: 'bloodrush',
    name: 'Bloodrush',
    text: 'The weapon fires faster.',
    ticks: 75,
    modifiers: [percent('haste', 50)],
  },
  {
    id: 'wavering',
    name: 'Wavering',
    text: 'The alpha is down. Less attack.',
    ticks: 180,
    modifiers: [{ stat: 'attack', by: 'scaling', amount: constant(7_000) }],
  },
  {
    id: 'clan-fury',
    name: 'Clan Fury',
    text: 'An ally has fallen. More attack.',
    ticks: 300,
    modifiers: [percent('attack', 20)],
  },
  {
    id: 'last-light',
    name: 'Last Light',
    text: 'Close to falling. More attack.',
    ticks: 60,
    modifiers: [percent('attack', 30)],
  },
];

export const guildBuffs: RulesDraft['guildBuffs'] = [
  {
    id: 'war-banner',
    name: 'War Banner',
    text: 'Adds damage to each weapon activation.',
    fromLevel: 2,
    modifiers: [{ stat: 'banner', by: 'adding', amount: affine(3.75, 1.625, 'rank') }],
  },
  { id: 'shield-wall', name: 'Shield Wall', text: 'Adds defence.', fromLevel: 3, modifiers: [plus('defence', 4)] },
  {
    id: 'hearth-call',
    name: 'Hearth Call',
    text: 'Friends are revived sooner.',
    fromLevel: 4,
    modifiers: [percent('reviveRate', 6)],
  },
];

export const alpha: RulesDraft['alpha'] = {
  leader: {
    id: 'alpha',
    name: 'Alpha',
    text: 'Leads the squad, with more health and attack.',
    modifiers: [percent('maxHp', 10), percent('attack', 10)],
  },
  pack: {
    id: 'pack',
    name: 'Pack bond',
    text: 'Wavering when the alpha goes down, Clan Fury when an ally does, and Last Light at low health.',
    triggers: [
      { on: 'alphaDown', everyTicks: 1, effects: [{ does: 'buff', buff: 'wavering' }] },
      { on: 'allyDown', everyTicks: 1, effects: [{ does: 'buff', buff: 'clan-fury' }] },
      { on: 'lowHealth', everyTicks: 30, effects: [{ does: 'buff', buff: 'last-light' }] },
    ],
  },
  ripper: { id: 'ripper', name: 'the Ripper', text: 'More attack for all.', modifiers: [percent('attack', 8)] },
  unbroken: { id: 'unbroken', name: 'the Unbroken', text: 'More defence for all.', modifiers: [percent('defence', 8)] },
};
