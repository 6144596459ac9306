/** The title's picture: a clan pours out of its rift at four heroes. It is painted once, from the game's own figures. */
import { CLAN_COLOURS } from '../../render/palette.ts';
import { paintClanFigure, paintHero } from '../../render/portraits.ts';
import { ARCHETYPES, CLANS, type ClanId } from '../../sim/rules/vocabulary.ts';

export const TABLEAU_SIDE = 1200;

const RIFT = { x: 640, y: 430, halfHeight: 360 };
const TROOPS = ['thrall', 'skitter', 'thrall', 'gorer', 'spitter', 'thrall', 'bearer', 'caller'] as const;
const HERO_PLACES = [
  [470, 930],
  [680, 990],
  [290, 1000],
  [880, 930],
];

type Pen = CanvasRenderingContext2D;

function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

function glow(pen: Pen, x: number, y: number, radius: number, colour: string, squash = 1): void {
  const fill = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  fill.addColorStop(0, colour);
  fill.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.save();
  pen.transform(1, 0, 0, squash, x, y);
  pen.fillStyle = fill;
  pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  pen.restore();
}

function paintRift(pen: Pen): void {
  glow(pen, RIFT.x, RIFT.y + 90, 560, '#6a45e066', 0.92);
  glow(pen, RIFT.x, RIFT.y, 260, '#a78bffaa', 1.6);
  const spine = Array.from({ length: 13 }, (_, step) => {
    const along = step / 6 - 1;
    return {
      x: RIFT.x - along * 50 + (step % 2 ? 1 : -1) * between(6, 26),
      y: RIFT.y + along * RIFT.halfHeight,
      width: (1 - along * along) * between(0.8, 1.1),
    };
  });
  for (const [halfWidth, colour] of [
    [105, '#5b3bd1'],
    [80, '#a78bff'],
    [52, '#bff0ff'],
    [26, '#ffffff'],
  ] as const) {
    pen.beginPath();
    for (const { x, y, width } of spine) pen.lineTo(x - width * halfWidth, y);
    for (const { x, y, width } of spine.toReversed()) pen.lineTo(x + width * halfWidth, y);
    pen.fillStyle = pen.shadowColor = colour;
    pen.shadowBlur = 40;
    pen.fill();
  }
  pen.shadowBlur = 0;
}

function portrait(side: number, paint: (canvas: HTMLCanvasElement) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  paint(canvas);
  return canvas;
}

/** Stands a figure with its feet at a place. Figures face right, unless turned. */
function stand(pen: Pen, figure: HTMLCanvasElement, x: number, y: number, side: number, isTurned: boolean): void {
  glow(pen, x, y - side * 0.05, side * 0.55, '#000000cc', 0.35);
  pen.save();
  pen.transform(isTurned ? -1 : 1, 0, 0, 1, x, y);
  pen.drawImage(figure, -side / 2, -side, side, side);
  pen.restore();
}

function paintHorde(pen: Pen, clan: ClanId): void {
  const troops = TROOPS.map((name) => portrait(128, (canvas) => paintClanFigure(canvas, clan, name)));
  glow(pen, RIFT.x, 720, 540, `${CLAN_COLOURS[clan]}44`, 0.4);
  for (let rank = 0; rank < 5; rank++) {
    if (rank === 3)
      stand(
        pen,
        portrait(400, (canvas) => paintClanFigure(canvas, clan, 'guardian')),
        RIFT.x,
        740,
        380,
        true,
      );
    for (let file = -8; file <= 8; file++) {
      const x = RIFT.x + file * (44 + rank * 4.5) + between(-16, 16);
      if (rank >= 3 && Math.abs(file) < 3) continue;
      pen.globalAlpha = (0.35 + rank * 0.16) * Math.min(1, (9.5 - Math.abs(file)) / 4);
      const figure = troops[Math.floor(between(0, troops.length))];
      stand(pen, figure, x, 620 + rank * 40 + between(-14, 14), between(50, 64) + rank * 9, file > 0);
    }
    pen.globalAlpha = 1;
  }
}

export function paintTableau(canvas: HTMLCanvasElement): void {
  const pen = canvas.getContext('2d')!;
  paintRift(pen);
  paintHorde(pen, CLANS[Math.floor(between(0, CLANS.length))]);
  glow(pen, 590, 950, 480, '#f0c36a33', 0.35);
  ARCHETYPES.forEach((archetype, seat) => {
    const [x, y] = HERO_PLACES[seat];
    stand(
      pen,
      portrait(220, (figure) => paintHero(figure, archetype, seat)),
      x,
      y + 40,
      190,
      x > RIFT.x,
    );
  });
  for (let mote = 0; mote < 70; mote++)
    glow(pen, RIFT.x + between(-1, 1) * between(60, 460), between(60, 760), between(2, 7), '#cfeaffdd');
}
