/** The mood of the rift: its sigil, what drifts in its air, and the red at the edge of a wounded hero's sight. */
import { ONE } from '../../sim/core/scaled.ts';
import { NO_SEAT, Objective, Stage } from '../../sim/rift/codes.ts';
import { arenaSize, isEnraged, isSeated } from '../../sim/rift/queries.ts';
import { TAU } from '../batch.ts';
import { cover, INK, light } from '../colour.ts';
import { scatter } from '../dice.ts';
import { clamp01, PIXELS, UP, WOUND, type Scene } from './scene.ts';

const SIGIL_RADIUS = 150;
const SIGIL_RUNES = 28;
const SIGIL_POINTS = 7;
const SPECKS = 26;
const WOUND_TICKS = 12;

/** A landmark cut into the middle of every arena. In a Breach its runes light as the bar fills. */
export function drawSigil(scene: Scene): void {
  const { view, batch, sprites, camera, lighting } = scene;
  const { run } = view;
  const centre = (arenaSize(view) * PIXELS) / 2;
  if (!camera.sees(centre, centre, SIGIL_RADIUS * 2)) return;
  const { stroke, runes } = sprites.marks;
  const { glow } = sprites.clan.inks;
  const share =
    run.stage === Stage.Fight && run.objective === Objective.Breach ? run.progress / Math.max(1, run.goal) : 0;
  const groove = cover(INK, 0.38);
  lighting.add(centre, centre, SIGIL_RADIUS * 2, glow, share * 0.3);
  batch.ring(stroke, centre, centre, SIGIL_RADIUS, 44, cover(INK, 0.3));
  for (const radius of [SIGIL_RADIUS - 17, SIGIL_RADIUS + 17])
    batch.ring(stroke, centre, centre, radius, 3, light(glow, 0.1));
  for (let point = 0; point < SIGIL_POINTS; point++) {
    const [from, to] = [UP + (point * TAU) / SIGIL_POINTS, UP + ((point + 3) * TAU) / SIGIL_POINTS];
    const reach = SIGIL_RADIUS - 18;
    batch.line(
      stroke,
      centre + Math.cos(from) * reach,
      centre + Math.sin(from) * reach,
      centre + Math.cos(to) * reach,
      centre + Math.sin(to) * reach,
      5,
      groove,
    );
  }
  for (let rune = 0; rune < SIGIL_RUNES; rune++) {
    const angle = UP + (rune * TAU) / SIGIL_RUNES;
    const [x, y] = [centre + Math.cos(angle) * SIGIL_RADIUS, centre + Math.sin(angle) * SIGIL_RADIUS];
    batch.turned(
      runes,
      x,
      y,
      angle - UP,
      rune & 1 ? 1.3 : -1.3,
      rune % 3 ? 1.3 : -1.3,
      light(glow, rune < share * SIGIL_RUNES ? 0.7 : 0.13),
    );
  }
}

/** Specks in the clan's colour. When it is enraged they turn to a storm of embers, and the floor to red. */
export function drawAir({ view, batch, sprites, camera, clock, lighting }: Scene): void {
  const isAngry = isEnraged(view);
  const [width, height] = [camera.right - camera.left, camera.bottom - camera.top];
  const wrap = (value: number, start: number, span: number): number =>
    start + ((((value - start) % span) + span) % span);
  if (isAngry) lighting.add(camera.x, camera.y, width + height, WOUND, 0.3);
  for (let speck = 0; speck < SPECKS * (isAngry ? 3 : 1); speck++) {
    const pace = (0.3 + scatter(speck, 2) * 0.6) * (isAngry ? 6 : 1);
    const x = wrap(scatter(speck, 0) * width + Math.sin(clock / 50 + speck) * 24, camera.left, width);
    const y = wrap(scatter(speck, 1) * height - clock * pace, camera.top, height);
    batch.sprite(
      sprites.marks.glow,
      x,
      y,
      0.2,
      isAngry ? 0.5 : 0.2,
      light(isAngry ? WOUND : sprites.clan.inks.glow, 0.35 + 0.3 * Math.sin(clock / 17 + speck * 3)),
    );
  }
}

/** The screen's edges redden at a wound, and stay so while health is low. */
export function drawWounds({ view, batch, sprites, camera, settings, focus, time }: Scene, hurtAt: number): void {
  if (focus === NO_SEAT || !isSeated(view, focus) || view.heroes.hp[focus] === 0) return;
  const isLow = view.heroes.hp[focus] * ONE < view.stats.maxHp[focus] * view.setup.rules.heroes.lowHealth;
  const strength = Math.max(
    clamp01(1 - (time - hurtAt) / WOUND_TICKS) * 0.5 * settings.flash,
    isLow ? 0.4 + Math.sin(time / 5) * 0.1 * settings.flash : 0,
  );
  if (strength === 0) return;
  const tint = cover(0xb81408, strength);
  const width = (camera.bottom - camera.top + camera.right - camera.left) / 16;
  const inset = width * 0.38;
  const { left, top, right, bottom } = camera;
  batch.line(sprites.marks.fade, left - width, top + inset, right + width, top + inset, width, tint);
  batch.line(sprites.marks.fade, right - inset, top - width, right - inset, bottom + width, width, tint);
  batch.line(sprites.marks.fade, right + width, bottom - inset, left - width, bottom - inset, width, tint);
  batch.line(sprites.marks.fade, left + inset, bottom + width, left + inset, top - width, width, tint);
}
