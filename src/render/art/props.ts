/** Things that stand or lie in the arena, and the heroes' missiles, in the notation of figures but in pixels. */
import {
  both,
  box,
  figure,
  glow,
  limb,
  line,
  mark,
  mirror,
  oval,
  placed,
  solid,
  star,
  type Figure,
  type Inks,
} from './figure.ts';

export const PROP_INKS: Inks = {
  body: 0x6fd0f0,
  dark: 0x3a3a4c,
  trim: 0xf2c45a,
  pale: 0xeee8d8,
  metal: 0x8d94a8,
  glow: 0xaef4ff,
};

const gem = figure(solid('body', '0,-30 9,-19 7,0 -7,0 -9,-19'), mark('glow', '0,-28 -7,-19 -5,-2 -1,-2 -2,-18'));
const bramble = figure(
  solid('pale', '-15,-6 -22,-15 -11,-11', '-5,-15 -4,-26 1,-15', '10,-12 20,-19 15,-7', '14,3 24,3 15,9'),
  limb('body', 4.5, '-14,12 -19,-14~ 12,-20~ 18,4~ 8,13', '-4,13 -10,-6~ 8,-8~ 2,13'),
);

export interface Prop {
  readonly figure: Figure;
  readonly inks?: Partial<Inks>;
}

const THORN_INKS = { body: 0x5d8f34, dark: 0x27401c };

export const PROPS = {
  crystal: {
    figure: figure(
      solid('dark', '-29,26 -26,4 -12,-4 16,-4 28,8 29,26 0,30'),
      placed(-16, 17, 0.85, gem),
      placed(17, 16, 1, gem),
      placed(0, 14, 1.65, gem),
      placed(-6, 25, 0.5, gem),
    ),
  },
  cracks: { figure: line('black', 1.6, '-6,-26 2,-14 -5,-6 4,4 0,13', '2,-14 11,-16', '14,-4 19,4 15,11') },
  thorns: {
    inks: THORN_INKS,
    figure: figure(
      mark('dark', oval(0, 6, 31, 25)),
      placed(-12, -8, 1, bramble),
      placed(13, -6, -0.9, bramble),
      placed(-13, 16, -0.8, bramble),
      placed(11, 15, 0.95, bramble),
    ),
  },
  mote: {
    inks: { body: 0x59e6ff },
    figure: figure(solid('body', '0,-7 5,-1 0,7 -5,-1'), mark('white', '0,-5 0,2 -3,-1')),
  },
  heart: {
    inks: { body: 0x62e86b },
    figure: figure(
      solid('body', mirror('0,-5 6,-14~ 15,-4~ 0,12')),
      line('white', 2.4, '0,-2 0,5', '-3.5,1.5 3.5,1.5'),
    ),
  },
  bones: {
    figure: figure(
      limb('pale', 2.6, '-11,6 10,-1', '-10,-1 11,7'),
      solid('pale', mirror('0,-11~ 7,-9~ 6,-2~ 3,-1 3,2 0,2')),
      both(mark('black', oval(2.6, -4.4, 1.7))),
    ),
  },
  crown: { figure: solid('trim', mirror('0,-7 3.4,-1.6 8,-5.4 6.6,4 0,4')) },
  pip: { figure: solid('pale', mirror('0,-4 6,0 6,3.6 0,0')) },
  tick: { inks: { body: 0x62e86b }, figure: limb('body', 3.6, '-6,0 -2,5 7,-6') },
  coin: { figure: figure(solid('trim', oval(0, 0, 7)), mark('black', box(-1.8, -1.8, 1.8, 1.8))) },
  banner: {
    inks: { body: 0x3d7be0 },
    figure: figure(
      solid('dark', oval(0, 4, 16, 7)),
      limb('metal', 3.4, '0,3 0,-78'),
      solid('body', mirror('0,-70 20,-70 20,-22 0,-33')),
      mark('trim', star(0, -52, 4, 12, 4)),
      limb('trim', 3, '-24,-70 24,-70'),
      solid('trim', mirror('0,-92 5,-81 0,-76')),
    ),
  },
  swords: {
    figure: both(solid('pale', '-9,-45 24,-74 22,-63 -5,-40'), limb('trim', 4, '-15,-51 -1,-35', '-9,-42 -18,-33')),
  },
  forge: {
    inks: { glow: 0xffa733 },
    figure: figure(
      solid('dark', box(14, -62, 30, -10)),
      solid('metal', mirror('0,-42 26,-42 42,-14 42,26 0,26')),
      line('dark', 1.2, '-40,-12 40,-12', '-14,-41 -16,-13', '14,-41 16,-13'),
      mark('black', mirror('0,-8~ 22,-4~ 22,26 0,26')),
      glow(mirror('0,0 6,12 11,6 16,24 0,24')),
      solid('pale', '-24,18 18,18 18,24 8,27 8,32 15,38 -13,38 -6,32 -6,27'),
    ),
  },
  logs: {
    inks: { body: 0x8a5a3a },
    figure: figure(
      both(solid('metal', oval(22, 4, 6, 5), oval(13, 13, 6.4, 5))),
      solid('metal', oval(0, 16, 6.4, 5)),
      limb('body', 6, '-14,8 12,-3', '14,8 -12,-3'),
    ),
  },
  flame: {
    inks: { body: 0xff7a22, trim: 0xffd54a },
    figure: figure(
      mark('body', '1,-22 3,-12~ 11,-5~ 7,4~ -7,4~ -10,-4~ -6,-14 -4,-9~'),
      mark('trim', '0,-11 7,-2~ 0,5~ -7,-2~'),
      mark('white', oval(0, 0, 2, 2.4)),
    ),
  },
  blade: { figure: solid('white', '-4,-14 17,0~ -4,14 5,0~') },
  bolt: { figure: figure(limb('white', 2, '-20,0 6,0'), solid('white', '3,-5 16,0 3,5 6,0')) },
  sliver: { figure: solid('white', '-12,0 3,-5 13,0 3,5') },
  saw: { figure: figure(solid('white', star(0, 0, 8, 15, 9.5)), mark('dark', oval(0, 0, 4))) },
  shuriken: { figure: figure(solid('white', star(0, 0, 4, 17, 5)), mark('dark', oval(0, 0, 2.4))) },
  comet: { figure: solid('white', star(0, 0, 5, 13, 6)) },
  snowflake: { figure: line('white', 1.8, '0,-9 0,9', '-7.8,-4.5 7.8,4.5', '-7.8,4.5 7.8,-4.5') },
} as const satisfies Record<string, Prop>;

export type PropName = keyof typeof PROPS;

/** It takes the stone of the clan's walls as its `body`, and fills its tile. */
export const PILLAR: Figure = figure(
  solid('dark', box(-30, 18, 30, 30)),
  solid('body', box(-30, -26, 30, 22)),
  solid('body', '-21,-22 21,-22 21,11 0,23~ -21,11'),
  line('dark', 1.6, '-14,-12 -14,11', '14,-12 14,11'),
  glow(mirror('0,-7 5,2 0,11')),
  solid('body', oval(0, -22, 25, 12), oval(0, -26, 25, 11)),
  line('dark', 1.2, '-12,-29 -3,-25 3,-28 11,-23'),
);
