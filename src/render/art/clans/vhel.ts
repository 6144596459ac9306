/** Chitin, wings and too many legs. */
import {
  bob,
  both,
  eyes,
  figure,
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

const feelers = both(swing(1, -3, 12, limb('pale', 0.8, '1,-3 2,-10~ 7,-10')));
const head = figure(
  feelers,
  both(solid('pale', '1,3 4.6,3 4,7~ 0.8,8.4 2.2,5.6~')),
  solid('body', mirror('0,-5~ 7,-4.6~ 4,4~ 0,5')),
  both(glow('1.4,0.8 2.6,-3~ 5.4,-2 4.4,1.6~')),
);
const scythe = figure(limb('dark', 1.6, '0,0 5,1 7,-6'), solid('pale', '6,-7.6 13,-7~ 13,5 10.6,-3~ 6.6,-4.6'));

export const vhel: ClanArt = {
  inks: { body: 0xa06eea, dark: 0x503690, trim: 0x39b3ae, pale: 0xdcd2f2, metal: 0x7062d8, glow: 0xb8ff6e },
  stain: 0x3d2866,
  figures: {
    thrall: figure(
      inTurn(swing(3, 2, 20, limb('dark', 1.3, '3,1 9,0 11,6', '3,4 6.5,5 7,10'))),
      solid('metal', oval(0, -2, 7.4, 8.4)),
      line('trim', 1.2, '-5.4,-5 0,-9~ 5.4,-5'),
      bob(0.6, placed(0.6, 1, 0.9, head)),
    ),
    skitter: figure(
      swing(0, -3, 28, solid('pale', '0,-2 -11,-8~ -8,-15~ 0,-10~', '1,-2 0,-14~ 7,-12~')),
      solid('trim', '0,-3 -9,-3~ -14,7 -4,6~ 1,3'),
      line('dark', 1.2, '-5,-2 -3,4', '-9,0 -7,5'),
      solid('body', oval(4, 0, 5, 4.6)),
      glow(oval(5.6, -0.6, 2)),
    ),
    gorer: figure(
      legs('dark', 1.5, 3, -8, -4, 0, 4),
      solid('metal', '-12,5 -13,-10~ 5,-11~ 6,5'),
      line('trim', 1, '-9,0 -7,-6~ 1,-6'),
      swing(
        5,
        0,
        6,
        solid('pale', '8,-1 14,-3~ 14,-11 12,-14 16,-12.4 19,-15 18,-9 18,3~ 9,5'),
        solid('body', oval(7, 1, 4.8)),
        glow(oval(8.4, 0.6, 1.5)),
      ),
    ),
    spitter: figure(
      pulse(-6, 9, 0.07, solid('pale', oval(-8, 6, 4), oval(-3, 5, 5))),
      swing(
        0,
        6,
        8,
        solid('pale', oval(0, 0, 5.4)),
        mark('trim', oval(-2, 1, 1.2), oval(-5, 5, 1.1)),
        solid('body', oval(3, -7, 6)),
        solid('trim', '6,-10 13,-12 13,-2 6,-4'),
        solid('black', oval(13, -7, 1.5, 4)),
        glow(oval(3, -8.4, 1.8)),
      ),
    ),
    bearer: figure(
      inTurn(swing(4, 3, 16, limb('dark', 1.6, '4,2 10,3 11,9', '3,5 5,10'))),
      solid('metal', mirror('0,-14 3,-10.6 7,-12 7.6,-7 11.6,-6 9,5~ 0,7')),
      line('trim', 1, '-7,-4 0,-11~ 7,-4'),
      bob(0.4, placed(0, 0, 0.8, head)),
    ),
    caller: figure(
      both(
        swing(
          1,
          -3,
          14,
          solid('metal', '1,-1 11,0~ 9,10 2,7~'),
          solid('pale', '1,-4 7,-15~ 15,-14 14,-2~ 2,0'),
          mark('dark', oval(9, -8, 2.8)),
          glow(oval(9, -8, 1.2)),
        ),
      ),
      solid('trim', mirror('0,-5 4,0~ 0,10')),
      placed(0, -6, 0.68, head),
    ),
    champion: figure(
      both(swing(2, -5, 8, solid('trim', '2,-6 11,-2~ 11,8 3,2~'))),
      inTurn(swing(2, 2, 14, limb('dark', 1.4, '2,2 7,3 6.4,10'))),
      solid('metal', mirror('0,-1 5,2~ 0,10')),
      solid('body', mirror('0,-9 6,-8 2.4,1 0,2')),
      line('pale', 0.5, '-3,-5 0,-3.6 3,-5', '-2,-2.4 0,-1.2 2,-2.4'),
      inTurn(swing(5, -6, 16, placed(5, -6, 1, scythe))),
      bob(0.4, placed(0, -11.5, 0.78, head)),
    ),
    guardian: figure(
      both(
        swing(
          1,
          -2,
          -8,
          solid('metal', '1,-2 14,-3~ 16,5~ 13,12 10,7~ 2,5~'),
          mark('trim', oval(10, 2.4, 2.2, 1.8)),
          glow(oval(10, 2.4, 0.8)),
        ),
        swing(
          1,
          -4,
          10,
          solid('body', '1,-5 7,-18~ 20,-19 18,-14~ 19,-5~ 2,-1'),
          line('dark', 0.35, '2,-4 8,-14~ 18,-18', '2,-3 17,-7'),
          mark('pale', oval(12, -11, 3.6)),
          mark('dark', oval(12, -11, 2.6)),
          glow(oval(12, -11, 0.9, 1.8)),
        ),
      ),
      swing(
        0,
        -2,
        4,
        solid('trim', mirror('0,-3 5.6,2~ 2,9~ 0,12')),
        line('dark', 0.5, '-3.6,2 0,4~ 3.6,2', '-3,5 0,7~ 3,5'),
      ),
      both(solid('dark', '0.6,11.4 3,7 4,8.6 6.4,3 7,10~')),
      inTurn(swing(2, -3, 14, placed(2, -2, 0.55, scythe))),
      solid('pale', star(0, -5.6, 9, 5.6, 3.6)),
      bob(0.4, placed(0, -9, 0.8, head), eyes(0, -11.6, 0.7, 0.4)),
    ),
  },
  shield: figure(
    solid('trim', mirror('0,-11 8,-6~ 6,5~ 0,11')),
    line('dark', 0.8, '0,-9 0,9', '-4.6,-4 0,-1 4.6,-4', '-4,1.6 0,4.4 4,1.6'),
  ),
  ground: {
    paving: 'comb',
    stone: 0x38504f,
    joint: 0x132224,
    wall: 0x5f8583,
    litter: [
      figure(solid('pale', oval(-4, 0, 3.4, 4.6), oval(3, 1, 3.2, 4.4), oval(-0.6, 4.6, 3, 3.6))),
      figure(
        line('pale', 0.5, '-13,-8 13,8', '-10,10 10,-10', '0,-13 0,13', '-7,-4 0,-7 5.6,-5.6 7,4 0,7 -5.6,5.6 -7,-4'),
      ),
      figure(mark('dark', oval(0, 0, 11, 6)), mark('trim', oval(-2, 0, 2.4, 1.4), oval(4, 1, 1.4, 0.9))),
    ],
  },
};
