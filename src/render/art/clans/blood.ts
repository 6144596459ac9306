/** Horned, fanged and hunched. */
import {
  bob,
  both,
  box,
  figure,
  glare,
  glow,
  inTurn,
  legs,
  limb,
  line,
  mark,
  mirror,
  oval,
  placed,
  pulse,
  solid,
  star,
  swing,
} from '../figure.ts';
import type { ClanArt } from './clan.ts';

const horns = both(solid('pale', '2.5,-4 8,-5~ 7,-12 11,-4~ 5,0'));
const face = figure(
  glare(0, -0.5, 1.15),
  mark('black', '-3.5,2.5 3.5,2.5 0,6.5~'),
  both(mark('white', '1,2.4 3,2.4 2,4.6')),
);
const head = figure(horns, solid('body', mirror('0,-7~ 7.5,-5~ 7,3~ 2.5,7~')), face);
const claw = solid('pale', '0,0 3,1 4.5,6 2,3.5 1.5,7 0,3.5 -2,6 -2,1');

export const blood: ClanArt = {
  inks: { body: 0xc93d30, dark: 0x6e1c1e, trim: 0xe9793d, pale: 0xf3dfbc, metal: 0x54454c, glow: 0xffc94a },
  stain: 0x5e1212,
  figures: {
    thrall: figure(
      swing(-4, 5, 16, limb('dark', 1.4, '-4,5 -11,6~ -11,0')),
      legs('dark', 2.6, 4, -2.5, 2.5),
      solid('dark', oval(0, 3, 5.5, 4.5)),
      bob(0.7, placed(1, -3.5, 1, head)),
    ),
    skitter: figure(
      both(
        swing(3, -1, 32, solid('dark', '3,-2 9,-11 17,-3 13,-3~ 12,3 9,0~ 4,4'), line('trim', 0.8, '4,-1 9,-9 12,1')),
      ),
      solid('trim', mirror('0,-5 2,-5 5,-10 6,-2~ 5,5~ 0,8')),
      glare(0, -1, 1.1),
      both(mark('white', '0.8,2.5 2.6,2.5 1.6,5.4')),
    ),
    gorer: figure(
      legs('dark', 2.8, 4, -7, -4, 3, 6),
      solid('pale', '-8,-4 -8,-10 -4,-6 -2,-13 1,-7 4,-12 5,-5'),
      solid('body', '-12,0~ -7,-7~ 5,-10~ 10,2~ 4,7~ -10,7~'),
      swing(
        5,
        0,
        6,
        solid('dark', '4,-5~ 11,-4~ 15,3~ 12,7~ 4,6~'),
        solid('pale', '9,4 16,5~ 19,-5 15,1~ 10,1'),
        glow('7.5,-2 11.5,-0.4 8,0.6'),
      ),
    ),
    spitter: figure(
      legs('dark', 2.2, 5, -4, 3),
      pulse(
        -3,
        0,
        0.08,
        solid('trim', oval(-3, -2, 8, 8.5)),
        glow(oval(-6, -4, 1.7), oval(-2, -7, 1.2), oval(-5, 1, 1)),
      ),
      solid('body', '0,-3~ 6,-7~ 12,-7 13,4 5,7~ -1,6~'),
      solid('pale', '3,-4 1,-13 7,-6'),
      solid('black', oval(12, -1.5, 2.2, 4.6)),
      glow(oval(6, -2, 1.4)),
    ),
    bearer: figure(
      legs('dark', 3.4, 4, -3.5, 3.5),
      solid('body', mirror('0,-8~ 11,-7~ 8,7~ 0,7')),
      both(solid('metal', '4,-7 9,-8 13,-12 12,-3 6,-1')),
      mark('metal', box(-6, 3, 6, 5.5)),
      bob(0.5, placed(0.5, -6, 0.72, head)),
    ),
    caller: figure(
      swing(0, -4, 4, solid('dark', mirror('0,-8 5,-5~ 9,10 5,8 3,11 0,8.5')), mark('trim', mirror('0,-2 2,1 0,7'))),
      limb('pale', 1.2, '10,10 10,-11'),
      solid('metal', mirror('0,-10 3.5,-11~ 4,-14 0,-14', 10)),
      pulse(10, -14, 0.22, glow('10,-21 13,-15~ 10,-14 7,-15~')),
      placed(0, -8, 0.75, both(solid('pale', '3,-4 5,-9~ 2,-16 9,-9~ 6,-1')), head),
    ),
    champion: figure(
      swing(0, -8, 4, solid('dark', mirror('0,-9 9,-8 12,9 8,6 5,10 0,7'))),
      legs('metal', 3.4, 3, -3.4, 3.4),
      solid('body', mirror('0,-9~ 10,-8~ 6,2 5,5 0,6')),
      line('dark', 0.5, '-4,-2 0,-1~ 0,-4', '4,-2 0,-1~ 0,2'),
      solid('metal', box(-5.5, 2.5, 5.5, 5)),
      swing(
        9,
        -4,
        14,
        limb('body', 3, '8,-5 12,1'),
        limb('dark', 1.2, '12,5 13,-15'),
        solid('pale', '13,-15 20,-18 22,-10~ 19,-4 13,-9'),
      ),
      swing(-9, -4, -14, limb('body', 3, '-8,-5 -11,2'), placed(-11.5, 2, 0.7, claw)),
      both(solid('metal', '5,-9 8,-9.5 11,-14 11,-8 12,-4 6,-4~')),
      bob(0.4, placed(0, -9, 0.68, head)),
    ),
    guardian: figure(
      both(
        swing(
          4,
          -6,
          9,
          solid('dark', '3,-6 10,-19 20,-10 17,-9~ 17,-2 13,-5~ 11,1 8,-2~ 4,1'),
          line('body', 0.5, '4,-6 10,-18 17,-3', '10,-18 11,0'),
          solid('pale', '9,-18 10,-22 11.4,-17.6'),
        ),
      ),
      inTurn(swing(4, 5, 9, limb('dark', 1.8, '4,5 12,2~ 14,9'), limb('dark', 1.8, '3,7 8,7~ 9,11'))),
      pulse(
        0,
        3,
        0.035,
        solid('body', mirror('0,-6 5,-4~ 11,5~ 6,11~ 0,11')),
        mark('black', oval(0, 4.5, 5, 4)),
        pulse(0, 4.5, 0.14, glow(mirror('0,3.2 1.6,1~ 3.4,3.6~ 0,7.2'))),
        both(limb('pale', 0.7, '6.5,1 4,0.5~ 2.4,2', '7.5,4 5,3.5~ 3.2,4.8', '6.5,7.5 4.5,6.5~ 2.6,7.6')),
      ),
      both(swing(4, -5, -12, limb('body', 1.9, '4,-5 9,-3 11,-7'), placed(11.3, -7, -0.6, claw))),
      solid('metal', mirror('0,-7 6,-8 5,-3 0,-0.5')),
      bob(
        0.4,
        solid('pale', mirror('0,-19 1.2,-14 3,-17.5 3,-12 0,-12')),
        placed(0, -10, 0.62, head),
        glow(oval(0, -12.6, 0.6, 0.9)),
      ),
    ),
  },
  shield: figure(
    solid('pale', star(0, 0, 8, 9.5, 6)),
    solid('metal', oval(0, 0, 6.4, 7)),
    solid('body', oval(0, 0, 2.6)),
  ),
  ground: {
    paving: 'cracked',
    stone: 0x4c4146,
    joint: 0x241517,
    wall: 0x8f7068,
    litter: [
      figure(
        line('black', 2.4, '-16,-4 -7,0 -2,-3 5,3 15,1', '-2,-3 1,-9'),
        line('trim', 0.8, '-13,-3 -7,0 -2,-3 5,3 12,1.5'),
      ),
      figure(solid('pale', '-7,4 -6,-6~ 0,-8 -4,-3~ -4,4', '-1,5 0,-3~ 6,-6 2,-1~ 2,5')),
      figure(mark('dark', oval(0, 0, 12, 6), oval(11, 5, 4, 2))),
    ],
  },
};
