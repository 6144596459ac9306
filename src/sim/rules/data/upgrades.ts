import type { RulesDraft } from '../schema.ts';
import { percent, plus } from './modifiers.ts';

type Upgrades = RulesDraft['upgrades'];

const training: Upgrades = [
  { id: 'whetstone', name: 'Whetstone', text: 'Everything you do hits harder.', modifiers: [percent('attack', 18)] },
  { id: 'quickening', name: 'Quickening', text: 'Your weapon fires faster.', modifiers: [percent('haste', 22)] },
  {
    id: 'long-reach',
    name: 'Long Reach',
    text: 'Wider arcs and blasts, longer shots and chains.',
    modifiers: [percent('area', 20)],
  },
  {
    id: 'twin-strike',
    name: 'Twin Strike',
    text: 'One more swing, shot or chain each time.',
    maxRank: 2,
    modifiers: [plus('extraShots', 1)],
  },
  {
    id: 'keen-eye',
    name: 'Keen Eye',
    text: 'More hits are critical, for double damage.',
    modifiers: [plus('critChance', 1_800)],
  },
  {
    id: 'iron-hide',
    name: 'Iron Hide',
    text: 'More defence and more health.',
    modifiers: [plus('defence', 50), percent('maxHp', 12)],
  },
  {
    id: 'fleetfoot',
    name: 'Fleetfoot',
    text: 'Run faster and dash more often.',
    modifiers: [percent('speed', 8), percent('dashHaste', 30)],
  },
  {
    id: 'mender',
    name: 'Mender',
    text: 'Regain health over time, and revive friends sooner.',
    modifiers: [plus('regen', 5), percent('reviveRate', 40)],
  },
  {
    id: 'lodestone',
    name: 'Lodestone',
    text: 'Your signature returns sooner, and you draw in motes from further away.',
    modifiers: [percent('signatureHaste', 30), plus('magnet', 70)],
  },
  {
    id: 'war-drums',
    name: 'War Drums',
    text: "The whole squad's weapons fire faster.",
    maxRank: 2,
    modifiers: [{ ...percent('haste', 8), squad: true }],
  },
];

const techniques: Upgrades = [
  {
    id: 'fork',
    name: 'Fork',
    text: 'Weapon hits split into shards that fly on.',
    triggers: [
      {
        on: 'hit',
        everyTicks: 12,
        effects: [
          {
            does: 'shots',
            look: 'shard',
            damage: 5_500,
            count: 2,
            countPerRank: 1,
            spread: 22,
            radius: 9,
            speed: 620,
            lifeTicks: 12,
          },
        ],
      },
    ],
  },
  {
    id: 'orbit',
    name: 'Orbit',
    text: 'Blades circle you and cut what they touch.',
    triggers: [
      {
        on: 'fighting',
        everyTicks: 64,
        effects: [
          {
            does: 'zone',
            look: 'orbit',
            at: 'following',
            damage: 4_500,
            count: 2,
            countPerRank: 1,
            distance: 85,
            radius: 24,
            lastTicks: 64,
            pulseTicks: 4,
            knockback: 8,
          },
        ],
      },
    ],
  },
  {
    id: 'ricochet',
    name: 'Ricochet',
    text: 'Throw a disc that bounces from foe to foe, and off walls.',
    triggers: [
      {
        on: 'hit',
        everyTicks: 45,
        effects: [
          {
            does: 'shots',
            look: 'disc',
            damage: 9_000,
            radius: 13,
            speed: 520,
            lifeTicks: 60,
            pierce: 5,
            bounces: true,
          },
        ],
      },
    ],
  },
  {
    id: 'chain',
    name: 'Chain',
    text: 'Weapon hits set off lightning that leaps through the crowd.',
    triggers: [
      { on: 'hit', everyTicks: 36, effects: [{ does: 'chain', look: 'spark', damage: 8_000, range: 140, targets: 5 }] },
    ],
  },
  {
    id: 'burning-trail',
    name: 'Burning Trail',
    text: 'Leave fire behind you. It sets enemies alight.',
    triggers: [
      {
        on: 'moving',
        everyTicks: 8,
        effects: [
          { does: 'zone', look: 'flame', damage: 2_000, radius: 34, lastTicks: 72, pulseTicks: 12, burnTicks: 60 },
        ],
      },
    ],
  },
  {
    id: 'wildfire',
    name: 'Wildfire',
    text: 'Weapon hits ignite. Burning enemies that you kill burst into flame, whoever lit them.',
    triggers: [
      {
        on: 'hit',
        everyTicks: 24,
        effects: [{ does: 'blast', look: 'flame', damage: 1_500, radius: 36, burnTicks: 90 }],
      },
      {
        on: 'burningKill',
        everyTicks: 10,
        effects: [{ does: 'blast', look: 'flame', damage: 3_500, radius: 62, burnTicks: 60 }],
      },
    ],
  },
  {
    id: 'frostbite',
    name: 'Frostbite',
    text: 'Weapon hits spread a chill that slows the crowd.',
    triggers: [
      {
        on: 'hit',
        everyTicks: 24,
        effects: [{ does: 'blast', look: 'frost', damage: 3_500, radius: 75, chillTicks: 75 }],
      },
    ],
  },
  {
    id: 'shatter',
    name: 'Shatter',
    text: 'Dashing chills. Chilled enemies that you kill burst into ice, whoever chilled them.',
    triggers: [
      {
        on: 'dash',
        everyTicks: 1,
        effects: [{ does: 'blast', look: 'frost', damage: 3_000, radius: 140, chillTicks: 120 }],
      },
      {
        on: 'chilledKill',
        everyTicks: 8,
        effects: [
          {
            does: 'shots',
            look: 'frost',
            damage: 5_500,
            count: 5,
            radius: 9,
            speed: 480,
            lifeTicks: 9,
            chillTicks: 30,
          },
        ],
      },
    ],
  },
  {
    id: 'shockwave',
    name: 'Shockwave',
    text: 'Dashing blasts enemies away.',
    triggers: [
      {
        on: 'dash',
        everyTicks: 1,
        effects: [{ does: 'blast', look: 'wave', damage: 16_000, radius: 135, knockback: 45 }],
      },
    ],
  },
  {
    id: 'retaliate',
    name: 'Retaliate',
    text: 'When you are hurt, shards fly out all round.',
    triggers: [
      {
        on: 'hurt',
        everyTicks: 24,
        effects: [
          {
            does: 'shots',
            look: 'shard',
            damage: 14_000,
            count: 12,
            radius: 11,
            speed: 560,
            lifeTicks: 13,
            pierce: 2,
            knockback: 20,
          },
        ],
      },
    ],
  },
  {
    id: 'starfall',
    name: 'Starfall',
    text: 'Stars fall on whatever you are fighting.',
    triggers: [
      {
        on: 'hit',
        everyTicks: 90,
        effects: [
          {
            does: 'zone',
            look: 'star',
            at: 'target',
            damage: 20_000,
            countPerRank: 1,
            scatter: 45,
            radius: 80,
            warnTicks: 12,
          },
        ],
      },
    ],
  },
  {
    id: 'siphon',
    name: 'Siphon',
    text: 'Kills heal you and any friend close by.',
    maxRank: 2,
    triggers: [{ on: 'kill', everyTicks: 45, effects: [{ does: 'heal', share: 70, radius: 200 }] }],
  },
  {
    id: 'adrenaline',
    name: 'Adrenaline',
    text: 'After your signature or an elite kill, your weapon briefly fires much faster.',
    maxRank: 1,
    triggers: [
      { on: 'signature', everyTicks: 1, effects: [{ does: 'buff', buff: 'bloodrush' }] },
      { on: 'eliteKill', everyTicks: 1, effects: [{ does: 'buff', buff: 'bloodrush' }] },
    ],
  },
];

const evolutions: Upgrades = [
  {
    id: 'tempest',
    name: 'Tempest',
    text: 'A storm rides with you and strikes all round.',
    maxRank: 1,
    needs: ['chain', 'quickening'],
    triggers: [
      {
        on: 'fighting',
        everyTicks: 40,
        effects: [{ does: 'chain', look: 'spark', damage: 11_000, count: 3, range: 220, targets: 6 }],
      },
    ],
  },
  {
    id: 'blade-storm',
    name: 'Blade Storm',
    text: 'A second, wider ring of great blades.',
    maxRank: 1,
    needs: ['orbit', 'long-reach'],
    triggers: [
      {
        on: 'fighting',
        everyTicks: 64,
        effects: [
          {
            does: 'zone',
            look: 'orbit',
            at: 'following',
            damage: 6_000,
            count: 5,
            distance: 145,
            radius: 32,
            lastTicks: 64,
            pulseTicks: 4,
            knockback: 10,
          },
        ],
      },
    ],
  },
  {
    id: 'inferno',
    name: 'Inferno',
    text: 'You burn everything near you, and your dash explodes.',
    maxRank: 1,
    needs: ['burning-trail', 'whetstone'],
    triggers: [
      {
        on: 'fighting',
        everyTicks: 60,
        effects: [
          { does: 'zone', look: 'flame', at: 'following', damage: 2_500, radius: 115, lastTicks: 60, burnTicks: 60 },
        ],
      },
      {
        on: 'dash',
        everyTicks: 1,
        effects: [{ does: 'blast', look: 'flame', damage: 18_000, radius: 170, burnTicks: 90 }],
      },
    ],
  },
  {
    id: 'glacier',
    name: 'Glacier',
    text: 'Waves of ice roll out from you and chill the whole horde.',
    maxRank: 1,
    needs: ['frostbite', 'iron-hide'],
    triggers: [
      {
        on: 'fighting',
        everyTicks: 90,
        effects: [{ does: 'blast', look: 'frost', damage: 12_000, radius: 260, chillTicks: 80, knockback: 16 }],
      },
    ],
  },
  {
    id: 'hailstorm',
    name: 'Hailstorm',
    text: 'Kills throw out a flurry of bouncing discs.',
    maxRank: 1,
    needs: ['ricochet', 'fork'],
    triggers: [
      {
        on: 'kill',
        everyTicks: 36,
        effects: [
          {
            does: 'shots',
            look: 'disc',
            damage: 9_000,
            count: 4,
            radius: 13,
            speed: 520,
            lifeTicks: 50,
            pierce: 4,
            bounces: true,
          },
        ],
      },
    ],
  },
];

export const upgrades: Upgrades = [...training, ...techniques, ...evolutions];
