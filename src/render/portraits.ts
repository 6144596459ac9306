/** Figures for the menus, painted on a plain canvas. Nothing here loads pixi.js. */
import type { ArchetypeId, ClanId } from '../sim/rules/vocabulary.ts';
import { boundsOf, paintFigure, type Style } from './art/brush.ts';
import type { ClanFigure } from './art/clans/clan.ts';
import { CLAN_ART } from './art/clans/index.ts';
import { figure, placed, type Figure } from './art/figure.ts';
import { HEROES, heroStyle, WEAPONS } from './art/heroes.ts';

function paintFitted(canvas: HTMLCanvasElement, subject: Figure, style: Style): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { left, top, right, bottom } = boundsOf(subject, style, 0);
  const scale = Math.min(canvas.width / (right - left), canvas.height / (bottom - top));
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(scale, scale);
  context.translate(-(left + right) / 2, -(top + bottom) / 2);
  paintFigure(context, subject, style, 0);
}

/** Fills the canvas with an armed hero in a seat's colour, on a clear background. */
export function paintHero(canvas: HTMLCanvasElement, archetype: ArchetypeId, seat: number): void {
  const armed = figure(HEROES[archetype], placed(5, 2, 0.8, WEAPONS[archetype]));
  paintFitted(canvas, armed, { ...heroStyle(seat), outline: 0.5 });
}

export function paintClanFigure(canvas: HTMLCanvasElement, clan: ClanId, name: ClanFigure): void {
  const { figures, inks } = CLAN_ART[clan];
  paintFitted(canvas, figures[name], { inks, outline: name === 'guardian' ? 0.35 : 0.6 });
}
