/** Plain shapes, mostly white so that a tint can colour them: glows, the profiles of lines, and lettering. */
import { TAU, type Sprite } from '../batch.ts';
import { css, fromHex, INK, mix, WHITE } from '../colour.ts';
import { scatter } from '../dice.ts';
import { DANGER_COLOUR } from '../palette.ts';
import { cut, square, type Atlas } from './atlas.ts';
import { fill, outlineOf, stroke, type Context } from './brush.ts';
import { cornersOf, mirror, oval, star } from './figure.ts';

export const DANGER = fromHex(DANGER_COLOUR);
/** The radius at which round marks are baked. */
export const MARK_RADIUS = 24;
export const DIGIT_WIDTH = 11;
export const LETTERING = 'Barlow, system-ui, sans-serif';

type Stops = readonly (readonly [at: number, colour: number, alpha: number])[];

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [at, colour, alpha] of stops) gradient.addColorStop(at, css(colour, alpha));
  return gradient;
}

const white = (...stops: [at: number, alpha: number][]): Stops => stops.map(([at, alpha]) => [at, WHITE, alpha]);

/** From the outside in: black, the danger colour, white. */
const DANGER_EDGE: Stops = [
  [0, INK, 0],
  [0.08, INK, 1],
  [0.24, INK, 1],
  [0.3, DANGER, 1],
  [0.6, DANGER, 1],
  [0.66, WHITE, 1],
  [0.8, WHITE, 1],
  [0.88, DANGER, 0.5],
  [1, DANGER, 0],
];

function shape(path: string): Path2D {
  return outlineOf(cornersOf(path), true);
}

export function letter(context: Context, text: string, size: number, colour: number, widest?: number): void {
  context.font = `600 ${size}px ${LETTERING}`;
  context.textAlign = 'center';
  context.strokeStyle = css(INK);
  context.lineWidth = size / 4;
  context.strokeText(text, 0, size * 0.35, widest);
  context.fillStyle = css(colour);
  context.fillText(text, 0, size * 0.35, widest);
}

function paintDangerous(context: Context, path: string): void {
  stroke(context, shape(path), css(INK), 8);
  stroke(context, shape(path), css(WHITE), 4);
  fill(context, shape(path), css(DANGER));
}

function paintRunes(context: Context): void {
  context.strokeStyle = css(WHITE);
  context.lineWidth = 1.5;
  for (let rune = 0; rune < 2; rune++) {
    context.moveTo(rune * 10 - 5, -6);
    for (let bend = 0; bend < 3; bend++) context.lineTo(rune * 10 - 8 + scatter(rune, bend) * 7, bend * 4 - 2);
  }
  context.stroke();
}

function paintSplat(context: Context, seed: number): void {
  for (let drop = 0; drop < 12; drop++) {
    const far = drop / 12;
    const angle = scatter(seed, drop) * TAU;
    fill(
      context,
      shape(oval(Math.cos(angle) * far * 21, Math.sin(angle) * far * 16, 10 * (1 - far) ** 2 + 1)),
      css(WHITE),
    );
  }
}

type MarkName =
  | 'flat'
  | 'stroke'
  | 'beam'
  | 'fade'
  | 'dangerEdge'
  | 'glow'
  | 'disc'
  | 'hoop'
  | 'shard'
  | 'glint'
  | 'streak'
  | 'chevron'
  | 'runes'
  | 'dangerShot'
  | 'dangerSign'
  | 'dangerChevron';

export type Marks = Readonly<Record<MarkName, Sprite> & Record<'splats' | 'digits', readonly Sprite[]>>;

export function bakeMarks(atlas: Atlas): Marks {
  const profile = (stops: Stops): Sprite => {
    // It runs on past the part that is used, so that filtering finds no edge.
    const cell = atlas.add(square(16), (context) => {
      context.fillStyle = withStops(context.createLinearGradient(0, -10, 0, 10), stops);
      context.fillRect(-16, -16, 32, 32);
    });
    return cut(cell, { left: 0, top: -10, right: 0, bottom: 10 });
  };
  const round = (stops: Stops): Sprite =>
    atlas.add(square(MARK_RADIUS), (context) => {
      context.fillStyle = withStops(context.createRadialGradient(0, 0, 0, 0, 0, MARK_RADIUS), stops);
      context.fillRect(-MARK_RADIUS, -MARK_RADIUS, MARK_RADIUS * 2, MARK_RADIUS * 2);
    });
  const plain = (radius: number, path: string): Sprite =>
    atlas.add(square(radius), (context) => fill(context, shape(path), css(WHITE)));
  const chevron = '-7,-9 -1,-9 7,0 -1,9 -7,9 1,0';
  const flat = profile(white([0, 1], [1, 1]));
  return {
    flat: { ...flat, v1: flat.v0 },
    stroke: profile(white([0, 0], [0.25, 1], [0.75, 1], [1, 0])),
    beam: profile(white([0, 0], [0.3, 0.35], [0.5, 1], [0.7, 0.35], [1, 0])),
    fade: profile(white([0, 0], [0.04, 1], [0.3, 0.42], [0.65, 0.1], [1, 0])),
    dangerEdge: profile(DANGER_EDGE),
    glow: round(white([0, 1], [0.25, 0.55], [0.6, 0.14], [1, 0])),
    disc: round(white([0.93, 1], [1, 0])),
    hoop: round(white([0.3, 0], [0.78, 0.25], [0.83, 1], [0.94, 1], [1, 0])),
    shard: plain(6, '-5,-2 1,-4 6,1 -2,4'),
    glint: plain(14, star(0, 0, 4, 14, 2.6)),
    streak: atlas.add({ left: -32, top: -5, right: 5, bottom: 5 }, (context) => {
      fill(
        context,
        shape('-32,0 0,-5~ 6,0~ 0,5~'),
        withStops(context.createLinearGradient(-32, 0, 0, 0), white([0, 0], [1, 1])),
      );
    }),
    chevron: atlas.add(square(12), (context) => {
      stroke(context, shape(chevron), css(INK), 4);
      fill(context, shape(chevron), css(WHITE));
    }),
    runes: atlas.add(square(10), paintRunes),
    dangerShot: atlas.add({ left: -25, top: -16, right: 16, bottom: 16 }, (context) => {
      paintDangerous(context, '-20,0 -4,-11~ 10,-8~ 10,8~ -4,11~');
      fill(context, shape(oval(2, 0, 3.6)), css(mix(DANGER, WHITE, 0.85)));
    }),
    dangerSign: atlas.add(square(16), (context) => {
      paintDangerous(context, mirror('0,-11 11,9 0,9'));
      stroke(context, new Path2D('M0 -3V2M0 6V6.1'), css(WHITE), 2.6);
    }),
    dangerChevron: atlas.add(square(14), (context) => paintDangerous(context, chevron)),
    splats: [1, 2, 3].map((seed) => atlas.add(square(MARK_RADIUS), (context) => paintSplat(context, seed))),
    digits: [...'0123456789+'].map((digit) =>
      atlas.add({ left: -9, top: -12, right: 9, bottom: 12 }, (context) => letter(context, digit, 20, WHITE)),
    ),
  };
}
