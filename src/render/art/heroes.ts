/** The four archetypes. Their cloth takes the seat's colour, and only they have a bright outer line. */
import type { ArchetypeId } from '../../sim/rules/vocabulary.ts';
import { fromHex, mix, WHITE } from '../colour.ts';
import { SEAT_COLOURS } from '../palette.ts';
import type { Style } from './brush.ts';
import {
  bob,
  box,
  eyes,
  figure,
  glare,
  glow,
  legs,
  limb,
  line,
  mark,
  mirror,
  oval,
  pulse,
  solid,
  star,
  swing,
  type Figure,
} from './figure.ts';

export const SEAT_RGB = SEAT_COLOURS.map(fromHex);

export function heroStyle(seat: number): Style {
  const body = SEAT_RGB[seat];
  const dark = mix(body, 0x1b1838, 0.62);
  const inks = { body, dark, trim: 0xf2c45a, pale: 0xf6f3ea, metal: 0xc4cede, glow: mix(body, WHITE, 0.6) };
  return { inks, outline: 0.8, halo: mix(body, WHITE, 0.75) };
}

export const HEROES: Readonly<Record<ArchetypeId, Figure>> = {
  bulwark: figure(
    swing(0, -5, 6, solid('dark', '-6,-6 5,-6 5,8 -11,8')),
    legs('metal', 3.4, 4, -3, 3),
    solid('body', mirror('0,-5 7.4,-5 6,6 0,7')),
    mark('trim', box(-6, 2.4, 6, 4)),
    solid('metal', '4,-6.4 10,-7~ 10.4,-1 5,-2'),
    bob(
      0.5,
      swing(0, -14, 8, solid('body', '2,-14 0,-21~ -10,-15 -4,-14.6~ -3,-12')),
      solid('metal', mirror('0,-15~ 6,-14~ 5.6,-5 0,-3.6', 0.6)),
      mark('black', mirror('0,-10.4 4.6,-10.4 4.6,-7.8 1,-7.8 1,-4.6 0,-4.6', 1.2)),
      eyes(1.2, -9.1, 2.5, 0.75),
    ),
    solid('pale', mirror('0,-5.4 5,-4 5,4~ 0,8.6', -6.4)),
    mark('body', mirror('0,-3.4 3.2,-2.6 3.2,3~ 0,6.2', -6.4)),
    mark('trim', star(-6.4, 0.6, 4, 2.8, 1)),
  ),
  striker: figure(
    swing(-2, -4, 14, solid('body', '-1,-6 -8,-9~ -16,-6 -12,-4.4 -15,-1 -7,-4~ -1,-2')),
    legs('dark', 2.3, 3, -2.2, 2.2),
    solid('dark', mirror('0,-4 5,-4 3.6,5 0,5')),
    solid('body', '-4,2 4,2 4.6,4.4 -2,4.4 -5,8'),
    line('pale', 1, '-3.6,-2.6 3,2'),
    bob(
      0.6,
      solid('pale', '-4,-8 -9,-12 -4.4,-12.4 -6,-17 -1,-14.6 1,-19 3,-14.6 7.6,-14.6 6,-9'),
      solid('dark', oval(1, -8.4, 5.2, 4.6)),
      solid('pale', '-4.6,-10 -2,-14 6,-13 6.6,-10 3,-11.6 1,-9.6 -1,-11.4'),
      glare(1.6, -8.6, 0.95),
      solid('body', '-4.6,-6.6 6.4,-6.6 5,-3.4 1,-1.6 -4.4,-3.6'),
    ),
  ),
  ranger: figure(
    limb('pale', 1, '-5,-4 -9,-12', '-4,-5 -6.4,-13.4'),
    swing(0, -5, 7, solid('dark', '-4,-6 4,-5 3,7 -3,6 -6,8.6 -7,6 -11,7')),
    legs('dark', 2.3, 3, -2.2, 2.2),
    solid('body', mirror('0,-5 4.6,-4 5,5.4 0,4.4')),
    line('trim', 1.1, '-3.6,-3.4 4,2.6'),
    bob(
      0.6,
      solid('body', '-10,-15 0,-17~ 7,-12~ 8,-7 5,-3 -5,-3.4 -6,-10~'),
      mark('black', '-2,-8~ 2,-13~ 6.8,-8 4.6,-4.4 -1,-4.4'),
      eyes(2.6, -7.8, 1.8, 0.9),
      solid('trim', '-2,-13 -4,-18~ -9,-20 -7,-14.6~'),
    ),
  ),
  weaver: figure(
    swing(
      0,
      -4,
      7,
      solid('body', mirror('0,-5 4,-4 8,9 4,8~ 0,10')),
      mark('pale', mirror('0,-3 1.2,-3 2.6,8.6 0,9.6')),
      mark('trim', star(0, 1.4, 4, 2.4, 0.9)),
    ),
    solid('dark', mirror('0,-6 6.4,-4.6 4.6,-1 0,-2.4')),
    bob(
      0.6,
      solid('black', oval(0.6, -7, 4.6, 3.8)),
      eyes(1.4, -6.6, 1.9, 0.95),
      swing(
        0,
        -10,
        4,
        solid('body', '-10.6,-8.4 -4.6,-11 -3,-17~ -8,-21 2,-21~ 5,-11.4 11,-9.4 0,-7.6~'),
        line('trim', 1.3, '-4,-11.6 0,-10.4~ 4.6,-11.8'),
      ),
    ),
  ),
};

/** Each points along x from the hand, and is drawn turned to the aim. */
export const WEAPONS: Readonly<Record<ArchetypeId, Figure>> = {
  bulwark: figure(
    limb('dark', 1.6, '-2,0 4,0'),
    solid('pale', '4,-2.2 16,-2.8 20,0 16,2.8 4,2.2'),
    line('body', 0.9, '5,0 15,0'),
    limb('trim', 1.4, '3.6,-3.8 3.6,3.8'),
  ),
  striker: figure(
    solid('pale', '2,-4.6 9,-6.6~ 14,-3 3,-2.2', '2,4.6 9,6.6~ 14,3 3,2.2'),
    limb('trim', 1.4, '-0.6,-3.4 2,-3.4', '-0.6,3.4 2,3.4'),
  ),
  ranger: figure(
    line('white', 0.5, '2,-9 -1,0 2,9'),
    limb('trim', 1.5, '2,-9 11,0~ 2,9'),
    limb('pale', 0.8, '-1,0 10,0'),
    solid('glow', '9,-1.7 13.4,0 9,1.7'),
  ),
  weaver: figure(
    limb('trim', 1.2, '-3,0 9,0', '12,-3.4 6,0~ 12,3.4'),
    solid('glow', oval(12.4, 0, 2.3)),
    glow(oval(12.4, 0, 1.3)),
  ),
};

export const WISP: Figure = figure(
  swing(
    0,
    4,
    9,
    pulse(
      0,
      2,
      0.06,
      solid('body', '1,-16 3,-8~ 9,-1~ 5,8~ -5,8~ -9,0~ -5,-9 -3,-5~'),
      mark('pale', '0,-6 6,2~ 0,8~ -6,2~'),
    ),
  ),
  mark('black', oval(-1.8, 2, 0.9, 1.4), oval(1.8, 2, 0.9, 1.4)),
);
