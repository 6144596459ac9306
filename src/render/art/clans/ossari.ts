/** Bare bone and cold fire. */
import {
  bob,
  both,
  figure,
  glow,
  legs,
  limb,
  line,
  mark,
  mirror,
  oval,
  placed,
  pulse,
  solid,
  swing,
} from '../figure.ts';
import type { ClanArt } from './clan.ts';

const skull = figure(
  solid('pale', mirror('0,-7.4~ 7.4,-6~ 7,2~ 4,3 3.6,6.4 0,6.4')),
  both(mark('black', oval(3, -0.6, 2.2, 2.4)), glow(oval(3, -0.4, 0.8))),
  mark('black', '0,1.6 1,3.4 -1,3.4'),
  line('black', 0.6, '-1.3,4.6 -1.3,6.4', '1.3,4.6 1.3,6.4'),
);
const ribs = figure(
  solid('dark', mirror('0,-4 5.5,-4~ 4.5,3~ 0,4')),
  both(line('pale', 1.1, '0,-2.6 4,-3~ 4.6,-1.4', '0,-0.2 3.4,-0.6~ 4,1', '0,2 2.6,2.6')),
  line('pale', 1.2, '0,-4 0,5'),
);
const crown = solid('metal', mirror('0,-7 1.8,-2.6 4,-6 4.6,-2 7.4,-5 6,1.4 0,0.6'));

export const ossari: ClanArt = {
  inks: { body: 0x56668a, dark: 0x2a2e44, trim: 0x3c8f8a, pale: 0xe2dac0, metal: 0xb9984e, glow: 0x62f7d9 },
  stain: 0x45463f,
  figures: {
    thrall: figure(
      legs('pale', 1.5, 5, -2, 2),
      swing(-3, 0, -24, limb('pale', 1.3, '-3,0 -7,4')),
      placed(0, 2.4, 0.8, ribs),
      swing(3, 0, 20, limb('pale', 1.3, '3,0 7,2 10,0')),
      swing(0, -1, 7, placed(1, -6.5, 0.88, skull)),
    ),
    skitter: figure(
      swing(0, 0, 14, solid('trim', '3,-8~ -5,-9~ -13,-12 -9,-5 -16,-3 -9,0 -12,5 0,6~')),
      bob(1.2, placed(2, -1, 0.92, skull)),
    ),
    gorer: figure(
      legs('pale', 1.6, 1, -9, -6, 2, 5),
      solid('dark', '-10,-4 3,-8~ 7,2~ -3,4~'),
      limb(
        'pale',
        1.3,
        '-15,-7 -11,-2~ -2,-8~ 7,-5',
        '-6,-5 -7,0~ -5,2',
        '-2.4,-6 -3.6,0~ -1.4,3.4',
        '1.4,-6.4 0.4,0~ 2.4,3.4',
      ),
      swing(
        6,
        -3,
        7,
        solid('pale', '5,-7~ 12,-7~ 17,2 13,4 5,0~'),
        solid('metal', '8,-5 3,-10~ 11,-15~ 19,-11 11,-11~ 11,-6'),
        mark('black', oval(10.4, -2.4, 1.9)),
        glow(oval(10.6, -2.4, 0.9)),
      ),
    ),
    spitter: figure(
      legs('pale', 1.4, 5, -2, 2),
      solid('trim', '-9,7 -6,-8~ -6,-16 5,-12~ 5,-2 4,7 0,5 -3,8'),
      placed(1, -6, 0.62, skull),
      swing(
        5,
        0,
        7,
        line('white', 0.5, '8,-11 4,-1 8,9'),
        limb('pale', 1.5, '8,-11 17,-1~ 8,9'),
        glow('5,-1.6 15,-1 5,-0.4'),
      ),
    ),
    bearer: figure(
      legs('pale', 2, 4, -3.4, 3.4),
      solid('body', mirror('0,2 6,2 7,7.5 3,6 0,8')),
      placed(0, -1.5, 1.2, ribs),
      both(solid('body', '4,-7 10,-8~ 11,-1 5,-3')),
      bob(0.5, placed(0.5, -8, 0.68, skull), solid('body', mirror('0,-18 2,-14 6,-13~ 6,-9.6 0,-10.6', 0.5))),
    ),
    caller: figure(
      bob(
        1,
        swing(0, -6, 5, solid('body', mirror('0,-17 6,-12~ 5,-4 9,8 5,5 3.4,10 0,6'))),
        mark('black', oval(0, -8, 4.4, 4.8)),
        placed(0, -7.6, 0.5, skull),
        line('metal', 0.9, '-3.6,-2 0,3~ 3.6,-2'),
      ),
      limb('pale', 1.1, '-10,9 -10,-12 -12,-19~ -6,-17'),
      swing(
        5,
        -3,
        14,
        limb('pale', 1.1, '5,-3 11,-5'),
        solid('metal', mirror('0,-5 2,-3~ 3,2 0,2', 11)),
        glow(oval(11, 3, 1.4)),
      ),
    ),
    champion: figure(
      swing(0, -8, 4, solid('trim', mirror('0,-9 8,-8 11,9 7.5,6 6,10 3,7 0,9'))),
      legs('pale', 2, 3, -3, 3),
      solid('body', mirror('0,1.5 5,1.5 6,6 0,7.5')),
      placed(0, -2.6, 1.15, ribs),
      swing(
        8,
        -4,
        10,
        limb('pale', 1.6, '7,-5 12,0'),
        limb('dark', 1.1, '11,10 14,-19'),
        solid('pale', '14.5,-20 4,-23~ -4,-16 5,-19~ 14,-16'),
      ),
      swing(-8, -4, -12, limb('pale', 1.6, '-7,-5 -11,0 -13,-3'), glow('-13,-10 -10.6,-5~ -13,-3.6 -15.4,-5~')),
      both(placed(7, -7, 0.42, skull)),
      bob(0.4, placed(0, -10.5, 0.6, skull)),
    ),
    guardian: figure(
      swing(
        0,
        -8,
        2,
        solid('body', mirror('0,-10 8,-17 7,-9 11,-6 14,9 10,7 8,11 0,9')),
        mark('dark', mirror('0,-8 7,-6 9,8 0,8')),
      ),
      both(placed(8.5, 8, 0.36, skull), placed(4.4, 9, 0.42, skull)),
      placed(0, 9, 0.46, skull),
      solid('dark', mirror('0,-7 8,-7~ 6,3~ 0,5')),
      pulse(0, -1.5, 0.2, glow(oval(0, -1.5, 2.4, 3))),
      both(
        limb(
          'pale',
          0.8,
          '0.8,-5 6,-6.4~ 7,-3.4',
          '1.4,-2.6 5.6,-3.8~ 6.4,-1',
          '1.6,0 5,-1~ 5.4,1.4',
          '0.8,2.4 3.6,1.8~ 4,3.4',
        ),
      ),
      both(
        bob(
          1.1,
          placed(
            15,
            -3,
            1,
            solid('pale', oval(0, 0, 2.2, 1.9)),
            limb('pale', 0.8, '-1.8,-1 -3.6,-3', '-0.8,-1.6 -1.4,-5.4', '0.6,-1.6 1,-5.8', '1.8,-1 3.2,-4.6'),
            glow('0,-12 1.8,-8~ 0,-6.8 -1.8,-8~'),
          ),
        ),
      ),
      both(solid('metal', '4,-8.6 9,-10~ 12.5,-11 10.6,-4.6 6,-6~')),
      bob(0.4, placed(0, -11, 0.66, skull), placed(0, -15, 0.85, crown), glow(oval(0, -16, 0.7))),
    ),
  },
  shield: figure(
    solid('body', mirror('0,-10.5 3.6,-10.5 6.6,-5 4,10 0,10')),
    line('pale', 1.6, '0,-7 0,6', '-3.4,-3.4 3.4,-3.4'),
  ),
  ground: {
    paving: 'slabs',
    stone: 0x414b59,
    joint: 0x181d27,
    wall: 0x717c8a,
    litter: [
      figure(solid('body', mirror('0,-12~ 7,-11~ 7,7 0,7')), line('dark', 1.2, '0,-7 0,2', '-3,-4 3,-4')),
      figure(limb('pale', 1.8, '-4,6 -4,-1', '2,7 2,1'), glow(oval(-4, -4, 1, 1.8), oval(2, -2, 1, 1.8))),
      figure(line('black', 1.2, '-15,-3 -6,0 -2,-4 4,3 14,2', '4,3 5,9')),
    ],
  },
};
