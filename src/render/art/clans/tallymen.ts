/** Tall hats, blank masks and brass. */
import {
  bob,
  both,
  box,
  figure,
  glow,
  legs,
  limb,
  line,
  mark,
  mirror,
  oval,
  placed,
  solid,
  star,
  swing,
} from '../figure.ts';
import type { ClanArt } from './clan.ts';

const mask = figure(
  solid('pale', mirror('0,-5~ 5.4,-4.4~ 4.6,3~ 0,6')),
  both(mark('black', oval(2.2, -0.2, 1.2, 1.4))),
  line('black', 0.6, '-1.4,3.2 1.4,3.2'),
);
const hat = figure(
  solid('dark', mirror('0,-9 5,-9 4.2,-1 8,-1 8,0.8 0,0.8')),
  mark('metal', box(-4.3, -3.2, 4.3, -1.4)),
);
const coin = figure(solid('metal', oval(0, 0, 7)), mark('black', box(-1.8, -1.8, 1.8, 1.8)));
const pan = figure(line('metal', 0.35, '-3.4,7 0,0 3.4,7'), solid('metal', '-4,7 4,7 0,11~'));

export const tallymen: ClanArt = {
  inks: { body: 0x4a86d8, dark: 0x364a86, trim: 0x8a5a3a, pale: 0xefe9da, metal: 0xe0b347, glow: 0xffe58a },
  stain: 0x141c46,
  figures: {
    thrall: figure(
      legs('dark', 1.7, 5, -2, 2),
      solid('body', '-4,-2 4,-2 6,6 -1,5.5 -9,8'),
      mark('metal', oval(1.6, 2, 0.8), oval(1.9, 4.2, 0.8)),
      swing(0, -1, 6, placed(1, -4, 0.9, mask), placed(0.6, -7.6, 0.9, hat)),
    ),
    skitter: figure(
      both(swing(4, -1, 30, solid('pale', '4,-2 14,-10 13,-4 11,-3 11,0 5,3'))),
      solid('metal', oval(0, 0, 7)),
      mark('white', oval(0.6, 0, 4.4, 3)),
      mark('black', oval(1.4, 0, 1.9, 2.6)),
    ),
    gorer: figure(
      legs('dark', 2.2, 4, -7, -4, 3, 6),
      solid('trim', box(-10, -2, 11, 6)),
      mark('white', '2,-2 3.5,-5 5,-2 6.5,-5 8,-2 9.5,-5 11,-2'),
      mark('metal', box(-7, -2, -5, 6), box(5, -2, 7, 6)),
      swing(
        -10,
        -3,
        9,
        solid('pale', '3,-7 5,-3.4 6,-7.6 8,-4 9,-8 12,-4 12,-9'),
        solid('body', '-10,-3 -10,-11~ 9,-16~ 12,-7'),
        line('metal', 1.6, '-5.5,-4.4 -6,-10.4'),
        glow('3,-11.6 8.6,-10.6 4,-8.6'),
      ),
    ),
    spitter: figure(
      legs('dark', 1.6, 5, -3, 2),
      swing(-3, -8, 10, solid('pale', '-3,-8 -11,-11~ -11,-21 -3,-16~')),
      solid('body', '-3,-9 3,-9 3,-5 9,-2~ 8,7 -8,7 -9,-2~ -3,-5'),
      solid('metal', '4,-3 11,-4 15,-8 15,4 11,0.6 4,1', box(-4.4, -10.6, 4.4, -8)),
      glow(oval(-1, -0.6, 2.6)),
      mark('black', oval(-0.4, -0.6, 1, 1.7)),
    ),
    bearer: figure(
      legs('dark', 2.6, 5, -3.4, 3.4),
      solid('body', mirror('0,-8~ 9,-7~ 11,6~ 0,7.5')),
      mark('pale', mirror('0,-5 3,-5 0,3')),
      both(solid('metal', oval(7.6, -5.4, 3, 1.5))),
      bob(0.4, placed(0, -7, 0.75, mask), solid('dark', mirror('0,-16~ 4.6,-15~ 4.6,-11 7,-11 7,-9.6 0,-9.6'))),
    ),
    caller: figure(
      swing(0, -5, 3, solid('dark', mirror('0,-8 4,-6 8,10 0,9')), mark('body', mirror('0,-5 2,-5 3.4,9 0,9'))),
      both(solid('pale', oval(4.6, -8, 2.2), oval(5, -4.6, 2))),
      placed(0, -8, 0.75, mask),
      solid('body', mirror('0,-21 4.4,-15~ 3.6,-10.6 0,-10.6')),
      glow(oval(0, -14.6, 1.1)),
      swing(6, -2, 22, limb('dark', 1.6, '5,-1 11,-5'), solid('metal', mirror('0,-5 2.4,-4~ 2.4,0 4,2 0,2', 11))),
    ),
    champion: figure(
      legs('dark', 2, 2, -2.6, 2.6),
      swing(0, -7, 4, solid('body', mirror('0,-9 8,-11 7,-5 5,0 10,9 3,5 0,1'))),
      solid('dark', mirror('0,-8 3.4,-7 3,3 0,4')),
      line('metal', 0.6, '-3,-3 0,2~ 3,-2'),
      swing(
        7,
        -5,
        12,
        limb('body', 2, '7,-6 11,-1'),
        solid('pale', '11,-2 12,-12~ 19,-20 18,-9~ 12.4,-2'),
        solid('metal', '10.4,-2 13,-2 10.6,6'),
      ),
      swing(-7, -5, -8, limb('body', 2, '-7,-6 -12,-4'), placed(-12, -4, 0.8, pan), glow(oval(-12, 0.6, 1.2))),
      bob(0.4, placed(0, -9.5, 0.72, mask), glow(oval(1.6, -9.7, 1)), placed(0, -12.4, 0.85, hat)),
    ),
    guardian: figure(
      swing(0, -8, 15, solid('metal', star(0, -8, 16, 10.5, 8.6)), mark('dark', oval(0, -8, 7.6))),
      swing(
        0,
        -6,
        7,
        limb('metal', 1, '-15,-7 0,-4~ 15,-7'),
        both(placed(15, -7, 1, pan), glow(oval(15, -1.2, 1.7, 1.1))),
      ),
      swing(
        0,
        -4,
        2,
        solid('body', mirror('0,-7 7,-8 5.6,-1 10,11 5,9 3,11.4 0,10')),
        mark('dark', mirror('0,-6 2.4,-6 4,9.6 0,10')),
        both(line('metal', 0.4, '2.6,-6 4.2,9.4')),
      ),
      bob(
        0.6,
        solid('trim', mirror('0,1.6 7,0 7,6 0,7.6')),
        solid('pale', mirror('0,1 3,-1.4~ 6.2,-0.4 6.2,5 3,4.4~ 0,6.6')),
        line(
          'dark',
          0.35,
          '0,1 0,6.4',
          '1.6,1.4 1.6,4',
          '2.7,1.1 2.7,3.8',
          '3.8,1 3.8,3.7',
          '4.9,1 4.9,3.7',
          '1,3.6 5.4,1.4',
          '-5,1.2 -1.4,1.6',
          '-5,3 -1.4,3.4',
        ),
      ),
      bob(
        0.3,
        solid('pale', mirror('0,-13~ 4.6,-12.6~ 4,-6~ 0,-3')),
        mark('black', mirror('0,-11.4~ 3.2,-9 0,-6.6~')),
        glow(oval(0, -9, 1.3)),
        mark('black', oval(0, -9, 0.4, 1)),
        placed(0, -12.6, 0.9, hat),
      ),
    ),
  },
  shield: figure(
    solid('trim', box(-6.5, -9.5, 6.5, 9.5)),
    mark('pale', box(4.6, -8.5, 6.5, 8.5)),
    placed(-0.8, 0, 0.52, coin),
  ),
  ground: {
    paving: 'chequer',
    stone: 0x54493e,
    joint: 0x221b18,
    wall: 0x94866f,
    litter: [
      figure(line('pale', 1, '-7,-6 -7,6', '-2.4,-6 -2.4,6', '2.4,-6 2.4,6', '7,-6 7,6', '-10,4 10,-4')),
      figure(solid('pale', '-8,-5 4,-9 9,5 -4,8'), line('dark', 0.7, '-4,-3 2,-5', '-3,0 4,-2', '-2,3 3,1.6')),
      figure(line('metal', 0.8, '0,-13 13,0 0,13 -13,0 0,-13', '0,-6 6,0 0,6 -6,0 0,-6')),
    ],
  },
};
