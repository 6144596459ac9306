/** All that is about to hurt a hero. It alone has the danger colour and its outline, and it is drawn last. */
import { Action, NO_SEAT } from '../../sim/rift/codes.ts';
import { arenaSize, enemyRadius, isUp } from '../../sim/rift/queries.ts';
import { LOOKS, MAX_SEATS } from '../../sim/rules/vocabulary.ts';
import { DANGER } from '../art/marks.ts';
import { TAU } from '../batch.ts';
import { cover, mix, PLAIN, WHITE } from '../colour.ts';
import { scatter } from '../dice.ts';
import { clamp01, PIXELS, RADIANS, spot, UP, type Scene } from './scene.ts';

const EDGE_WIDTH = 9;
const SHOT_RADIUS = 9;
const CHEVRON_SPACING = 56;
const DEBT_COINS = 12;
const STORM_SHADE = cover(mix(DANGER, 0x10041a, 0.8), 0.62);

/** The outline keeps its weight on screen when the camera draws back. */
function edgeWidth({ camera }: Scene): number {
  return EDGE_WIDTH * Math.max(1, Math.min(2, 0.9 / camera.scale));
}

/** `due` is how much of the warning has passed. The inner disc meets the edge as the blow lands. */
function drawCircle(scene: Scene, x: number, y: number, radius: number, due: number): void {
  const { batch } = scene;
  const { flat, stroke, dangerEdge } = scene.sprites.marks;
  batch.arc(flat, x, y, radius * due, radius, cover(DANGER, 0.1));
  batch.arc(flat, x, y, 0, radius * due, cover(DANGER, 0.26));
  if (due < 1) batch.ring(stroke, x, y, radius * due, 3, cover(WHITE, 0.7));
  batch.ring(dangerEdge, x, y, radius, edgeWidth(scene), PLAIN);
}

function drawLane(
  scene: Scene,
  x: number,
  y: number,
  angle: number,
  length: number,
  radius: number,
  due: number,
  isCharge: boolean,
): void {
  const { batch } = scene;
  const { flat, dangerEdge, dangerChevron } = scene.sprites.marks;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [endX, endY] = [x + cos * length, y + sin * length];
  const [leftX, leftY] = [sin * radius, -cos * radius];
  const edge = edgeWidth(scene) * (isCharge ? 0.7 : 1);
  batch.line(flat, x, y, endX, endY, radius * 2, cover(DANGER, 0.12));
  if (isCharge) {
    for (let far = CHEVRON_SPACING; far < length; far += CHEVRON_SPACING) {
      const size = Math.min(1.4, radius / 22);
      batch.turned(
        dangerChevron,
        x + cos * far,
        y + sin * far,
        angle,
        size,
        size,
        cover(WHITE, far <= length * due ? 1 : 0.3),
      );
    }
  } else {
    batch.line(flat, x, y, endX, endY, radius * 2 * due, cover(DANGER, 0.3));
  }
  batch.line(dangerEdge, x + leftX, y + leftY, endX + leftX, endY + leftY, edge, PLAIN);
  batch.line(dangerEdge, endX - leftX, endY - leftY, x - leftX, y - leftY, edge, PLAIN);
  batch.ring(dangerEdge, endX, endY, radius, edge, PLAIN, angle + UP, Math.PI);
  if (!isCharge) batch.ring(dangerEdge, x, y, radius, edge, PLAIN, angle - UP, Math.PI);
}

function drawZones(scene: Scene): void {
  const { view, camera, dangerLead, clock } = scene;
  const { zones, book } = view;
  for (let row = 0; row < zones.count; row++) {
    if (zones.seat[row] !== NO_SEAT) continue;
    const [x, y] = [zones.x[row] * PIXELS, zones.y[row] * PIXELS];
    const [radius, length] = [zones.radius[row] * PIXELS, zones.length[row] * PIXELS];
    if (!camera.sees(x, y, radius + length + EDGE_WIDTH)) continue;
    const { look, lastTicks } = book.spells[zones.effect[row]];
    const due = clamp01((zones.age[row] + dangerLead) / Math.max(1, zones.warnTicks[row]));
    if (length > 0) {
      drawLane(scene, x, y, zones.angle[row] * RADIANS, length, radius, due, LOOKS[look] === 'path');
      continue;
    }
    drawCircle(scene, x, y, radius, due);
    if (due < 1 || lastTicks <= 1) continue;
    // Bubbles tell a pool that goes on hurting from a blow that has yet to land.
    for (let bubble = 0; bubble < 8; bubble++) {
      const swell = (clock / 24 + scatter(zones.x[row], bubble)) % 1;
      const far = radius * (0.25 + 0.5 * scatter(zones.y[row], bubble));
      spot(
        scene,
        scene.sprites.marks.hoop,
        x + Math.cos(bubble * 2.4) * far,
        y + Math.sin(bubble * 2.4) * far,
        4 + swell * 10,
        cover(WHITE, 0.8 - swell * 0.8),
      );
    }
  }
}

function drawShots({ view, batch, sprites, camera, dangerLead }: Scene): void {
  const { shots, book } = view;
  for (let row = 0; row < shots.count; row++) {
    if (shots.seat[row] !== NO_SEAT) continue;
    const x = (shots.x[row] + shots.vx[row] * dangerLead) * PIXELS;
    const y = (shots.y[row] + shots.vy[row] * dangerLead) * PIXELS;
    if (!camera.sees(x, y, 40)) continue;
    const size = ((book.spells[shots.effect[row]].radius * PIXELS) / SHOT_RADIUS) * 0.85;
    batch.turned(sprites.marks.dangerShot, x, y, Math.atan2(shots.vy[row], shots.vx[row]), size, size, PLAIN);
  }
}

/** A debt is a ring for friends to step into, with coins that go as it falls due. */
function drawDebts(scene: Scene): void {
  const { view, batch, sprites, places } = scene;
  const { radius, dueTicks } = view.setup.rules.twists.debt;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const ticks = view.heroes.debtTicks[seat];
    if (ticks === 0 || !isUp(view, seat)) continue;
    const { x, y } = places[seat];
    const left = clamp01((ticks - scene.dangerLead) / dueTicks);
    batch.arc(sprites.marks.fade, x, y, radius * left * 0.9, radius, cover(DANGER, 0.4));
    batch.ring(sprites.marks.dangerEdge, x, y, radius, edgeWidth(scene), PLAIN);
    for (let coin = 0; coin < left * DEBT_COINS; coin++) {
      const angle = UP + (coin * TAU) / DEBT_COINS;
      batch.sprite(sprites.props.coin, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, 1.2, 1.2, PLAIN);
    }
  }
}

function stormOf({ view }: Scene): { centre: number; radius: number } {
  return { centre: (arenaSize(view) * PIXELS) / 2, radius: view.run.stormRadius * PIXELS };
}

/** The storm's shade lies under the heroes, who must stay easy to find in it. */
export function drawStormShade(scene: Scene): void {
  const { batch, sprites, clock } = scene;
  const { centre, radius } = stormOf(scene);
  if (radius <= 0) return;
  batch.arc(sprites.marks.flat, centre, centre, radius, Math.max(radius, centre * 2), STORM_SHADE);
  for (let gust = 0; gust < 40; gust++) {
    const far = radius + 20 + scatter(gust, 0) * 260;
    batch.ring(
      sprites.marks.beam,
      centre,
      centre,
      far,
      7,
      cover(DANGER, 0.45),
      gust + (clock * (5 + scatter(gust, 1) * 6)) / far,
      130 / far,
    );
  }
}

/** `windingUp` holds the rows of enemies on screen that may be about to act. */
export function drawDanger(scene: Scene, windingUp: readonly number[]): void {
  const { view, batch, sprites } = scene;
  const { enemies } = view;
  const storm = stormOf(scene);
  if (storm.radius > 0)
    batch.ring(sprites.marks.dangerEdge, storm.centre, storm.centre, storm.radius, edgeWidth(scene) * 1.3, PLAIN);
  drawZones(scene);
  drawDebts(scene);
  for (const row of windingUp) {
    if (enemies.action[row] !== Action.WindingUp) continue;
    const radius = enemyRadius(view, row) * PIXELS;
    const size = 0.45 + radius / 90;
    batch.sprite(
      sprites.marks.dangerSign,
      enemies.x[row] * PIXELS + radius,
      enemies.y[row] * PIXELS - radius * 1.9,
      size,
      size,
      PLAIN,
    );
  }
  drawShots(scene);
}
