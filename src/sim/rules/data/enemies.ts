import type { RulesDraft } from '../schema.ts';
import { beams, charge, fan, move, pools, rain, ring, slam, summon, wreath, type MoveDraft } from './moves.ts';

type Enemies = RulesDraft['enemies'];

const troops: Enemies = [
  { id: 'thrall', name: 'Thrall', behaviour: 'swarm', radius: 11, speed: 88, health: 75, attack: 70, worth: 1 },
  { id: 'skitter', name: 'Skitter', behaviour: 'swarm', radius: 9, speed: 150, health: 45, attack: 50, worth: 1 },
  { id: 'risen', name: 'Risen', behaviour: 'swarm', radius: 11, speed: 108, health: 70, attack: 70, worth: 0 },
  { id: 'shed', name: 'Shed', behaviour: 'swarm', radius: 9, speed: 165, health: 35, attack: 45, worth: 0 },
  {
    id: 'gorer',
    name: 'Gorer',
    behaviour: 'charge',
    radius: 15,
    speed: 78,
    health: 230,
    attack: 120,
    worth: 3,
    phases: [[{ range: 250, windupTicks: 24, restTicks: 90, effects: [{ does: 'rush', speed: 510, ticks: 20 }] }]],
  },
  {
    id: 'spitter',
    name: 'Spitter',
    behaviour: 'shoot',
    radius: 12,
    speed: 70,
    health: 100,
    attack: 110,
    worth: 2,
    phases: [[{ range: 330, windupTicks: 21, restTicks: 105, effects: [fan(1, 0, 165)] }]],
  },
  {
    id: 'bearer',
    name: 'Shield bearer',
    behaviour: 'shield',
    radius: 15,
    speed: 66,
    health: 190,
    attack: 95,
    worth: 3,
  },
  {
    id: 'caller',
    name: 'Caller',
    behaviour: 'summon',
    radius: 16,
    speed: 55,
    health: 480,
    attack: 70,
    worth: 6,
    phases: [[{ range: 400, windupTicks: 30, restTicks: 150, effects: [summon('shed', 3)] }]],
  },
];

function champion(id: string, first: MoveDraft[], second: MoveDraft[]): Enemies[number] {
  const body = { behaviour: 'charge', radius: 30, speed: 95, health: 30_000, attack: 150, worth: 60 } as const;
  return { id, name: 'Champion', ...body, phases: [first, second] };
}

const champions: Enemies = [
  champion(
    'blood-champion',
    [move(50, charge(22)), move(50, slam(150))],
    [move(20, charge(22)), move(40, charge(22)), move(45, ring(14, 170))],
  ),
  champion(
    'grove-champion',
    [move(55, pools(75)), move(50, fan(5, 12, 180))],
    [move(45, pools(90)), move(40, fan(7, 12, 190)), move(45, slam(170))],
  ),
  champion(
    'khargol-champion',
    [move(55, slam(170)), move(55, charge(20))],
    [move(45, beams(3, 24)), move(40, charge(24)), move(60, summon('bearer', 4))],
  ),
  champion(
    'ossari-champion',
    [move(55, rain(1, 85)), move(60, summon('risen', 6))],
    [move(45, rain(3, 70)), move(45, ring(16, 150)), move(50, summon('risen', 8))],
  ),
  champion(
    'tallymen-champion',
    [move(50, beams(1, 0)), move(50, fan(3, 10, 200))],
    [move(45, beams(4, 0)), move(35, fan(5, 10, 210)), move(45, rain(1, 90))],
  ),
  champion(
    'vhel-champion',
    [move(45, ring(10, 170)), move(45, charge(16))],
    [move(30, charge(18)), move(35, ring(14, 190)), move(45, summon('shed', 6))],
  ),
];

function guardian(id: string, name: string, phases: MoveDraft[][]): Enemies[number] {
  return { id, name, behaviour: 'charge', radius: 58, speed: 70, health: 68_000, attack: 170, worth: 0, phases };
}

const guardians: Enemies = [
  guardian('blood-guardian', 'The Red Mother', [
    [move(55, charge(26)), move(50, slam(210)), move(50, fan(7, 11, 180))],
    [move(20, charge(26)), move(45, charge(26)), move(45, pools(90)), move(45, ring(20, 165))],
    [move(15, charge(24)), move(15, charge(24)), move(45, slam(250), ring(24, 150)), move(45, rain(3, 80))],
  ]),
  guardian('grove-guardian', 'Old Rootcrown', [
    [move(55, beams(3, 26)), move(55, pools(85)), move(50, slam(200))],
    [move(50, beams(6, 0)), move(45, wreath(8, 260, 85)), move(50, pools(100), summon('spitter', 3))],
    [move(40, beams(8, 0)), move(35, slam(220), wreath(10, 400, 90)), move(45, pools(100), ring(18, 140))],
  ]),
  guardian('khargol-guardian', 'The Iron Gate', [
    [move(55, slam(230)), move(60, summon('bearer', 6)), move(55, charge(24))],
    [move(45, beams(4, 0)), move(45, charge(28)), move(45, wreath(8, 240, 90)), move(55, summon('bearer', 8))],
    [move(20, slam(190)), move(40, wreath(10, 320, 100)), move(35, charge(28)), move(45, beams(5, 18))],
  ]),
  guardian('ossari-guardian', 'The Ossuary King', [
    [move(50, rain(2, 80)), move(55, summon('risen', 10)), move(50, ring(16, 150))],
    [move(45, rain(4, 75)), move(20, ring(18, 130)), move(45, ring(18, 180)), move(50, summon('risen', 14))],
    [move(35, rain(5, 80)), move(35, beams(6, 0)), move(40, ring(26, 150), summon('risen', 12))],
  ]),
  guardian('tallymen-guardian', 'The Final Auditor', [
    [move(45, beams(1, 0)), move(45, fan(5, 9, 210)), move(55, beams(4, 0))],
    [move(20, beams(2, 30)), move(45, beams(3, 30)), move(40, rain(1, 110)), move(45, fan(9, 9, 200))],
    [move(20, beams(6, 0)), move(35, beams(7, 0)), move(35, rain(3, 90)), move(40, fan(11, 8, 210))],
  ]),
  guardian('vhel-guardian', 'Vhel Unfolding', [
    [move(50, ring(14, 150)), move(55, summon('shed', 8)), move(50, slam(200))],
    [move(35, charge(22)), move(15, ring(12, 140)), move(40, ring(17, 190)), move(45, pools(85))],
    [move(15, charge(20)), move(15, ring(15, 150)), move(15, charge(20)), move(40, ring(22, 190), summon('shed', 10))],
  ]),
];

export const enemies: Enemies = [...troops, ...champions, ...guardians];
