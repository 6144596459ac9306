/** Every sound effect and instrument. What happens often is short and soft; what matters is low, long or tuneful. */
import { ratioOf, tone, type Recipe } from './synth.ts';

/** Notes one after another, in semitones above `hertz`. */
function chime(hertz: number, gapSeconds: number, seconds: number, gain: number, ...semitones: number[]): Recipe {
  return semitones.flatMap((step, index) => {
    const [pitch, later] = [hertz * ratioOf(step), { delaySeconds: index * gapSeconds }];
    return [
      tone('triangle', pitch, pitch, seconds, gain, later),
      tone('sine', pitch * 2, pitch * 2, seconds / 2, gain / 3, later),
    ];
  });
}

function horn(hertz: number, seconds: number, gain: number, delaySeconds = 0): Recipe {
  const shape = { attackSeconds: 0.09, cutoffHertz: hertz * 7, delaySeconds };
  return [1, 1.008, 1.5].map((ratio) => tone('saw', hertz * ratio * 0.98, hertz * ratio, seconds, gain, shape));
}

function boom(seconds: number, gain: number): Recipe {
  return [tone('sine', 130, 32, seconds, gain), tone('noise', 1_100, 70, seconds, gain)];
}

export const EFFECTS = {
  hit: [tone('noise', 1_900, 600, 0.05, 0.2), tone('sine', 260, 120, 0.05, 0.14)],
  crit: [tone('noise', 3_400, 900, 0.08, 0.26), tone('square', 880, 420, 0.07, 0.1)],
  blocked: [tone('square', 1_240, 1_200, 0.09, 0.07), tone('sine', 1_870, 1_850, 0.14, 0.09)],
  death: [tone('sine', 340, 70, 0.11, 0.28), tone('noise', 900, 220, 0.1, 0.2)],
  greatDeath: [...boom(0.9, 0.6), tone('saw', 220, 40, 0.7, 0.2, { cutoffHertz: 1_400 })],
  swing: [tone('noise', 500, 2_200, 0.16, 0.36, { attackSeconds: 0.05 })],
  flick: [tone('noise', 4_200, 2_000, 0.06, 0.13, { attackSeconds: 0.012 })],
  twang: [tone('triangle', 620, 190, 0.1, 0.2), tone('noise', 2_600, 1_400, 0.05, 0.12)],
  zap: [tone('saw', 1_500, 260, 0.11, 0.1), tone('noise', 4_800, 2_400, 0.12, 0.15)],
  lance: [tone('saw', 900, 70, 0.45, 0.3, { cutoffHertz: 4_000 }), ...boom(0.35, 0.35)],
  fire: [tone('noise', 320, 1_000, 0.28, 0.26, { attackSeconds: 0.03 })],
  frost: [...chime(2_100, 0.025, 0.16, 0.05, 7, 0, 12), tone('noise', 5_000, 3_400, 0.2, 0.1)],
  thump: boom(0.28, 0.36),
  slam: boom(0.55, 0.62),
  shatter: [...boom(0.5, 0.45), ...chime(1_500, 0.035, 0.25, 0.09, 12, 5, 9, 0, 14)],
  crunch: [tone('noise', 1_300, 300, 0.14, 0.3), tone('noise', 2_000, 700, 0.07, 0.2, { delaySeconds: 0.05 })],
  spit: [tone('sine', 210, 520, 0.12, 0.24), tone('square', 105, 260, 0.1, 0.07, { cutoffHertz: 1_200 })],
  warning: [tone('saw', 150, 330, 0.4, 0.24, { attackSeconds: 0.2, cutoffHertz: 1_500 })],
  hurt: [tone('square', 190, 60, 0.2, 0.4, { cutoffHertz: 1_600 }), tone('noise', 1_200, 250, 0.15, 0.45)],
  dash: [tone('noise', 700, 3_600, 0.2, 0.38, { attackSeconds: 0.03 })],
  signature: [tone('saw', 160, 640, 0.32, 0.2, { cutoffHertz: 3_000 }), ...chime(440, 0.04, 0.35, 0.14, 0, 7, 12)],
  downed: [...boom(0.6, 0.5), ...chime(440, 0.14, 0.5, 0.24, 0, -4, -9, -12)],
  revived: chime(392, 0.07, 0.55, 0.2, 0, 4, 7, 12, 16),
  level: chime(523, 0.075, 0.5, 0.22, 0, 7, 12, 19),
  picked: chime(659, 0.05, 0.28, 0.2, 0, 5),
  buffed: [tone('triangle', 330, 660, 0.22, 0.14)],
  mote: [tone('sine', 1_046, 1_100, 0.08, 0.09)],
  heart: chime(587, 0.07, 0.3, 0.18, 0, 4, 9),
  ping: chime(1_175, 0.11, 0.3, 0.2, 0, 5),
  coins: [...boom(0.35, 0.4), ...chime(1_900, 0.045, 0.18, 0.1, 0, 6, 2, 9, 4)],
  rise: [tone('triangle', 90, 240, 0.22, 0.15, { attackSeconds: 0.06 })],
  anvil: [tone('square', 620, 610, 0.25, 0.1), tone('sine', 1_710, 1_700, 0.4, 0.14)],
  horn: horn(110, 1.1, 0.16),
  roar: [...horn(62, 1.5, 0.24), tone('noise', 500, 130, 1.3, 0.4, { attackSeconds: 0.12 })],
  cleared: [...horn(196, 0.35, 0.12), ...horn(262, 1.1, 0.13, 0.2)],
  won: [
    ...horn(196, 0.4, 0.14),
    ...horn(262, 0.4, 0.14, 0.22),
    ...horn(330, 0.4, 0.14, 0.44),
    ...horn(392, 2, 0.15, 0.66),
  ],
  routed: [...horn(147, 0.9, 0.15), ...horn(139, 0.9, 0.15, 0.55), ...horn(98, 2.2, 0.18, 1.1)],
} as const satisfies Record<string, Recipe>;

export type EffectName = keyof typeof EFFECTS;

/** Tuned instruments are baked at this pitch, and played faster or slower. */
const A = 220;

export const INSTRUMENTS = {
  kick: [tone('sine', 140, 38, 0.26, 0.75)],
  snare: [tone('noise', 2_400, 1_300, 0.16, 0.3), tone('triangle', 210, 140, 0.09, 0.2)],
  hat: [tone('noise', 5_000, 5_000, 0.04, 0.09)],
  bass: [tone('saw', A / 4, A / 4, 0.34, 0.36, { cutoffHertz: 620 }), tone('sine', A / 4, A / 4, 0.34, 0.3)],
  pad: [0.996, 1.004].map((ratio) =>
    tone('saw', A * ratio, A * ratio, 3.4, 0.09, { attackSeconds: 0.9, cutoffHertz: 850 }),
  ),
  pluck: [tone('triangle', A * 2, A * 2, 0.42, 0.22), tone('saw', A * 2, A * 2, 0.14, 0.07, { cutoffHertz: 2_600 })],
  bell: [
    tone('sine', A * 2, A * 2, 1.1, 0.18),
    tone('sine', A * 5.52, A * 5.52, 0.45, 0.05),
    tone('sine', A * 4, A * 4, 0.7, 0.05),
  ],
  reed: [
    tone('square', A, A, 0.5, 0.15, { attackSeconds: 0.03, cutoffHertz: 1_700 }),
    tone('saw', A * 2.005, A * 2.005, 0.45, 0.07, { attackSeconds: 0.04, cutoffHertz: 2_200 }),
  ],
} as const satisfies Record<string, Recipe>;

export type Instrument = keyof typeof INSTRUMENTS;
