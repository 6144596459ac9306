/** All that is about to hurt a hero. It alone has the danger colour and its outline, and it is drawn last. */
import { clamp } from '../../sim/core/scaled.ts';
import { Action, NO_SEAT } from '../../sim/rift/codes.ts';
import { arenaSize, enemyRadius, isUp } from '../../sim/rift/queries.ts';
import { LOOKS, MAX_SEATS } from '../../sim/rules/vocabulary.ts';
import { DANGER } from '../art/marks.ts';
import { TAU } from '../batch.ts';
import { cover, INK, mix, PLAIN, WHITE } from '../colour.ts';
import { scatter } from '../dice.ts';
import { exposedSpans } from './overlap.ts';
import { clamp01, PIXELS, RADIANS, spot, UP, type Scene } from './scene.ts';

const EDGE_WIDTH = 9;
const SHOT_RADIUS = 9;
const CHEVRON_SPACING = 56;
/** Narrower paths belong to troops, which charge by the dozen, and get a lighter outline. */
const BOSS_LANE_RADIUS = 36;
const DEBT_COINS = 12;
const BUBBLES = 7;
const FAINT_FILL = cover(DANGER, 0.11);
const STRONG_FILL = cover(mix(DANGER, INK, 0.2), 0.3);
const STORM_SHADE = cover(mix(DANGER, 0x10041a, 0.8), 0.62);

/** The outline keeps its weight on screen when the camera draws back. */
function edgeWidth({ camera }: Scene): number {
  return EDGE_WIDTH * clamp(0.9 / camera.scale, 1, 2);
}

/** A hostile zone on screen, in pixels. `due` is how much of its warning has passed. */
interface Threat {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly length: number;
  readonly angle: number;
  readonly due: number;
  readonly isCharge: boolean;
  readonly isPool: boolean;
}

export function threatsOf({ view, camera, dangerLead }: Scene): Threat[] {
  const { zones, book } = view;
  const threats: Threat[] = [];
  for (let row = 0; row < zones.count; row++) {
    if (zones.seat[row] !== NO_SEAT) continue;
    const [x, y] = [zones.x[row] * PIXELS, zones.y[row] * PIXELS];
    const [radius, length] = [zones.radius[row] * PIXELS, zones.length[row] * PIXELS];
    if (!camera.sees(x, y, radius + length + EDGE_WIDTH)) continue;
    const { look, lastTicks } = book.spells[zones.effect[row]];
    const due = clamp01((zones.age[row] + dangerLead) / Math.max(1, zones.warnTicks[row]));
    const [isCharge, isPool] = [LOOKS[look] === 'path', due === 1 && lastTicks > 1];
    threats.push({ x, y, radius, length, angle: zones.angle[row] * RADIANS, due, isCharge, isPool });
  }
  return threats;
}

/** The stronger fill grows from the middle, and meets the edge as the blow lands. */
function fillThreat({ batch, sprites }: Scene, { x, y, radius, length, angle, due, isCharge }: Threat): void {
  const { flat } = sprites.marks;
  if (length === 0) {
    if (due < 1) batch.arc(flat, x, y, radius * due, radius, FAINT_FILL);
    return batch.arc(flat, x, y, 0, radius * due, STRONG_FILL);
  }
  const [endX, endY] = [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
  batch.line(flat, x, y, endX, endY, radius * 2, FAINT_FILL);
  if (!isCharge) batch.line(flat, x, y, endX, endY, radius * 2 * due, STRONG_FILL);
}

/** Circles that strike together share one outline: what matters is the way out of them all. */
function outlineCircle(scene: Scene, threat: Threat, threats: readonly Threat[]): void {
  const { x, y, radius, due, isPool } = threat;
  const volley = threats.filter((other) => other.length === 0 && other.due === due);
  const { batch, clock } = scene;
  const { stroke, hoop, dangerEdge } = scene.sprites.marks;
  if (due < 1) batch.ring(stroke, x, y, radius * due, 3, cover(WHITE, 0.7));
  for (const [from, to] of exposedSpans(volley, volley.indexOf(threat)))
    batch.ring(dangerEdge, x, y, radius, edgeWidth(scene), PLAIN, from, to - from);
  // Bubbles tell a pool that goes on hurting from a blow that has yet to land.
  for (let bubble = 0; isPool && bubble < BUBBLES; bubble++) {
    const swell = (clock / 24 + scatter(x, bubble)) % 1;
    const far = radius * (0.25 + 0.5 * scatter(y, bubble));
    spot(
      scene,
      hoop,
      x + Math.cos(bubble * 2.4) * far,
      y + Math.sin(bubble * 2.4) * far,
      4 + swell * 10,
      cover(WHITE, 0.8 - swell * 0.8),
    );
  }
}

function outlineLane(scene: Scene, { x, y, radius, length, angle, due, isCharge }: Threat): void {
  const { batch } = scene;
  const { dangerEdge, dangerChevron } = scene.sprites.marks;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [endX, endY] = [x + cos * length, y + sin * length];
  const [leftX, leftY] = [sin * radius, -cos * radius];
  const edge = edgeWidth(scene) * (isCharge && radius < BOSS_LANE_RADIUS ? 0.5 : 1);
  const size = Math.min(1.4, radius / 22);
  for (let far = CHEVRON_SPACING; isCharge && far < length; far += CHEVRON_SPACING) {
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
  batch.line(dangerEdge, x + leftX, y + leftY, endX + leftX, endY + leftY, edge, PLAIN);
  batch.line(dangerEdge, endX - leftX, endY - leftY, x - leftX, y - leftY, edge, PLAIN);
  batch.ring(dangerEdge, endX, endY, radius, edge, PLAIN, angle + UP, Math.PI);
  if (!isCharge) batch.ring(dangerEdge, x, y, radius, edge, PLAIN, angle - UP, Math.PI);
}

export function drawHostileShots({ view, batch, sprites, camera, dangerLead }: Scene): void {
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
    batch.arc(sprites.marks.fade, x, y, radius * (0.45 + left * 0.45), radius, cover(DANGER, 0.4));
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

/** Only outlines cover the heroes. Fills lie under them, since several at once would hide the one who must get out. */
export function drawDangerFills(scene: Scene, threats: readonly Threat[]): void {
  for (const threat of threats) fillThreat(scene, threat);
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
export function drawWarnings(scene: Scene, threats: readonly Threat[], windingUp: readonly number[]): void {
  const { view, batch, sprites } = scene;
  const { enemies } = view;
  const storm = stormOf(scene);
  if (storm.radius > 0)
    batch.ring(sprites.marks.dangerEdge, storm.centre, storm.centre, storm.radius, edgeWidth(scene) * 1.3, PLAIN);
  for (const threat of threats) {
    if (threat.length > 0) outlineLane(scene, threat);
    else outlineCircle(scene, threat, threats);
  }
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
}
