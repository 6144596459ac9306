/** Toadstools, stumps and flowers that walk. */
import {
  bob,
  both,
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
  type Figure,
} from '../figure.ts';
import type { ClanArt } from './clan.ts';

const leaf = solid('trim', '0,0 -4,-5~ 0,-11 4,-5~');
const antler = limb('body', 1.3, '2,0 5,-4 5,-10', '5,-4 9,-5 11,-9', '5,-7 2.5,-9');
const bush = (x: number, y: number, size: number): Figure => solid('trim', star(x, y, 7, size * 1.25, size * 0.8, '~'));

export const grove: ClanArt = {
  inks: { body: 0x94683c, dark: 0x4a3622, trim: 0x62ad3e, pale: 0xeadfb2, metal: 0xd9a23a, glow: 0xe6ff66 },
  stain: 0x2b4016,
  figures: {
    thrall: figure(
      legs('body', 2.4, 5, -2.4, 2.4),
      solid('pale', mirror('0,-4 4,-4 6.5,7~ 0,7.5')),
      mark('black', oval(-0.8, 1.8, 1.1, 1.6), oval(3, 1.8, 1.1, 1.6)),
      swing(
        0,
        -2,
        7,
        solid('trim', mirror('0,-13~ 9,-11~ 11.5,-2 0,-1~')),
        mark('pale', oval(-5, -6, 2, 1.5), oval(2, -9, 1.8, 1.2), oval(6, -4.6, 1.4, 1.1)),
      ),
    ),
    skitter: figure(
      legs('dark', 1.4, 4, -5, -1, 3, 6),
      swing(0, 0, 20, solid('metal', star(0, -1, 9, 11, 6.5))),
      solid('dark', oval(1, -1, 5)),
      glare(1.4, -1, 1),
    ),
    gorer: figure(
      legs('dark', 2.4, 3, -8, -5, 2, 5),
      solid('body', '-12,-4 4,-7 8,0~ 4,5 -12,4 -10,0'),
      line('dark', 0.7, '-8,1 0,2', '-5,-1.5 3,-1'),
      bush(-5, -6, 4.6),
      bush(1, -7.5, 4),
      swing(
        6,
        -2,
        7,
        limb('pale', 1.4, '8,-4 13,-9 19,-9', '13,-9 13,-14', '16,-9 18,-13'),
        solid('body', '5,-6~ 11,-5~ 16,2 12,4~ 5,2~'),
        glow('8.5,-2.6 12,-1 9,0'),
      ),
    ),
    spitter: figure(
      both(swing(0, 9, 10, solid('trim', '0,9 5,2~ 11,6 6,11~'))),
      limb('trim', 2.4, '0,9 -5,2~ 0,-4'),
      swing(
        0,
        2,
        8,
        solid('pale', star(2, -6, 6, 13, 4.5, '~')),
        solid('metal', oval(3, -6, 5)),
        mark('black', oval(4.2, -6, 2.6, 3.2)),
        glow(oval(4.6, -6, 1.1)),
      ),
    ),
    bearer: figure(
      legs('dark', 3.6, 4, -4, 4),
      swing(-3, -10, 14, placed(-3, -10, 0.7, leaf)),
      solid('body', '-8,-10 8,-10 7,2~ 10,7 3,6 0,8 -4,6 -10,7 -7,2~'),
      solid('pale', oval(0, -10, 8, 2.4)),
      line('dark', 0.7, '-4,-10 0,-8.6~ 4,-10', '-5,0 -5,5', '4,1 4.5,5'),
      mark('black', oval(1, -3.5, 5.4, 2.6)),
      glare(1, -3.6, 1.1),
    ),
    caller: figure(
      swing(0, -4, 4, solid('trim', mirror('0,-9 5,-5~ 9,9 6,7 4.5,11 2,8 0,11'))),
      placed(0, -11, 0.9, both(antler)),
      solid('pale', mirror('0,-13~ 5,-12~ 4,-5~ 0,-1')),
      mark('black', oval(-1.8, -8, 1.1, 1.6), oval(1.8, -8, 1.1, 1.6)),
      inTurn(bob(2, glow(oval(10, -2, 1.8)))),
    ),
    champion: figure(
      legs('dark', 3.4, 2, -3.4, 3.4),
      solid('body', mirror('0,-9 9,-8 5,1~ 6,5 0,4')),
      solid('trim', mirror('0,2 6,2 7,7 4,5 2.5,8.5 0,6')),
      inTurn(swing(8, -6, 12, limb('body', 2.6, '8,-6 12,0 11,5'), solid('pale', '9.5,4 13,4 11,12'))),
      both(bush(7.5, -7.5, 3.8)),
      glow(mirror('0,-4 1.5,-1.6 0,1')),
      bob(
        0.4,
        placed(0, -12, 0.95, both(antler)),
        solid('pale', mirror('0,-14~ 4.6,-13~ 3.4,-7~ 0,-4')),
        mark('black', oval(0, -10, 3.3, 1.4)),
        glare(0, -10, 0.8),
      ),
    ),
    guardian: figure(
      inTurn(swing(3, 6, 7, limb('dark', 2.2, '3,6 10,5~ 14,10'), limb('body', 2.4, '2,6 6,8~ 7,11'))),
      swing(
        0,
        -4,
        2.5,
        both(bush(10, -12, 5), bush(5.5, -17, 5)),
        bush(0, -18, 5),
        both(
          limb('body', 1.4, '3,-8 6,-13 10,-14', '6,-13 5,-18'),
          glow(oval(12, -10, 0.7), oval(7.5, -19, 0.6), oval(2, -21, 0.5)),
        ),
      ),
      inTurn(
        swing(
          6,
          -4,
          11,
          limb('body', 2.4, '6,-4 12,-3 15,2'),
          limb('body', 1, '15,2 18,4', '15,2 15.5,6.5', '15,2 12.5,5'),
          placed(11, -4, 0.4, leaf),
        ),
      ),
      solid('body', mirror('0,-11 2,-14 3.5,-10 7,-12 6,0~ 9,9 4,8 0,10')),
      both(line('dark', 0.4, '5,-8 4.4,0~ 6.5,7', '2,6 2.4,8'), mark('black', '0.8,-4 5,-7 4.4,-2.4~')),
      glare(0, -4.6, 1.05),
      pulse(
        0,
        2,
        0.08,
        mark('black', mirror('0,0 1.4,1 2.4,-0.4 4,0.6 3,5 1.6,3.6 0,5.6')),
        glow(oval(0, 2.6, 1.2, 0.8)),
      ),
      solid('metal', '5,3 7,0~ 10.5,3', '-6,-1 -8,-3.6~ -10,-1'),
    ),
  },
  shield: figure(solid('body', mirror('0,-10 6,-8 7,3~ 0,10')), placed(0, 6, 1.1, leaf), line('dark', 0.6, '0,5 0,-4')),
  ground: {
    paving: 'cobbles',
    stone: 0x4b493c,
    joint: 0x1f2a18,
    wall: 0x778466,
    litter: [
      figure(line('trim', 1.2, '0,5 -1,-1~ -6,-5', '1,5 1,-8', '2,5 3,0~ 8,-4', '-7,6 -10,1', '9,7 11,2')),
      figure(limb('pale', 1.4, '0,5 0,0', '7,7 7,4'), solid('metal', '-5,0 0,-8~ 5,0', '4,4 7,-1~ 10,4')),
      figure(limb('dark', 2.2, '-18,2 -8,-6~ 2,4~ 17,-2'), placed(-6, -2, 0.6, leaf), placed(9, 1, -0.5, leaf)),
    ],
  },
};
