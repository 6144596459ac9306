/** The heroes' own shots and zones. They are light and have no hard edge, so they are never taken for danger. */
import { NO_SEAT, ORBIT_TURN } from '../../sim/rift/codes.ts';
import { LOOKS } from '../../sim/rules/vocabulary.ts';
import { TAU } from '../batch.ts';
import { cover, light, WHITE } from '../colour.ts';
import { scatter } from '../dice.ts';
import { APPEARANCE_OF, colourOf, presenceOf } from './looks.ts';
import { clamp01, DETAIL_SCALE, easeOut, PIXELS, RADIANS, spot, type Scene } from './scene.ts';

/** The radius at which missiles are baked. */
const MISSILE_RADIUS = 13;
const FADE_TICKS = 8;

export function drawFriendlyShots(scene: Scene): void {
  const { view, batch, sprites, camera, lag, clock } = scene;
  const { shots, book } = view;
  for (let row = 0; row < shots.count; row++) {
    if (shots.seat[row] === NO_SEAT) continue;
    const x = (shots.x[row] - shots.vx[row] * lag) * PIXELS;
    const y = (shots.y[row] - shots.vy[row] * lag) * PIXELS;
    if (!camera.sees(x, y, 60)) continue;
    const { look, radius } = book.spells[shots.effect[row]];
    const { missile, spin } = APPEARANCE_OF[look];
    const colour = colourOf(look, shots.seat[row]);
    const presence = presenceOf(shots.seat[row], scene.focus);
    const heading = Math.atan2(shots.vy[row], shots.vx[row]);
    const size = (radius * PIXELS) / MISSILE_RADIUS;
    if (camera.scale >= DETAIL_SCALE)
      batch.turned(sprites.marks.streak, x, y, heading, 1.6, size * 1.5, light(colour, 0.55 * presence));
    batch.turned(sprites.props[missile], x, y, spin ? clock * spin : heading, size, size, cover(colour, presence));
  }
}

/** Blades that circle a hero fly above the crowd. All other zones lie under it. */
export function drawFriendlyZones(scene: Scene, isAbove: boolean): void {
  const { view, camera, lag, places } = scene;
  const { zones, book, heroes } = view;
  for (let row = 0; row < zones.count; row++) {
    const seat = zones.seat[row];
    if (seat === NO_SEAT || zones.orbit[row] > 0 !== isAbove) continue;
    const { look, follows, lastTicks } = book.spells[zones.effect[row]];
    let x = zones.x[row] * PIXELS;
    let y = zones.y[row] * PIXELS;
    if (follows) {
      x += places[seat].x - heroes.x[seat] * PIXELS;
      y += places[seat].y - heroes.y[seat] * PIXELS;
    }
    const radius = zones.radius[row] * PIXELS;
    if (!camera.sees(x, y, radius + zones.length[row] * PIXELS + 40)) continue;
    const colour = colourOf(look, seat);
    const age = zones.age[row] - lag;
    const warnTicks = zones.warnTicks[row];
    // A following zone is renewed as it ends, so fading would make it blink.
    const strength = follows ? 1 : clamp01(Math.min(age - warnTicks + 2, warnTicks + lastTicks - age) / FADE_TICKS);
    if (isAbove) drawOrbiter(scene, row, look, colour);
    else if (zones.length[row] > 0) drawAiming(scene, row, x, y, clamp01(age / warnTicks), colour);
    else if (age < warnTicks) drawFalling(scene, x, y, radius, clamp01(age / warnTicks), look, colour);
    else if (LOOKS[look] === 'flame') drawFlames(scene, x, y, radius, strength, follows ? seat : zones.x[row], colour);
    else drawField(scene, x, y, radius * easeOut(strength), strength, look, colour);
  }
}

function drawOrbiter(
  { view, batch, sprites, places, clock, lag, focus }: Scene,
  row: number,
  look: number,
  colour: number,
): void {
  const { zones } = view;
  const hero = places[zones.seat[row]];
  const distance = zones.orbit[row] * PIXELS;
  const angle = (zones.angle[row] - ORBIT_TURN * lag) * RADIANS;
  const size = (zones.radius[row] * PIXELS) / 20;
  const presence = presenceOf(zones.seat[row], focus);
  const { missile, spin = 0 } = APPEARANCE_OF[look];
  batch.ring(
    sprites.marks.beam,
    hero.x,
    hero.y,
    distance,
    16 * size,
    light(colour, 0.3 * presence),
    angle - 0.55,
    0.55,
  );
  batch.turned(
    sprites.props[missile],
    hero.x + Math.cos(angle) * distance,
    hero.y + Math.sin(angle) * distance,
    clock * spin,
    size,
    size,
    cover(colour, presence),
  );
}

/** Two lines close on the path of a charged shot. */
function drawAiming(scene: Scene, row: number, x: number, y: number, charge: number, colour: number): void {
  const { view, batch, sprites } = scene;
  const { zones } = view;
  const [cos, sin] = [Math.cos(zones.angle[row] * RADIANS), Math.sin(zones.angle[row] * RADIANS)];
  const length = zones.length[row] * PIXELS;
  for (const side of [-1, 1]) {
    const offset = side * zones.radius[row] * PIXELS * (1 - charge);
    const [startX, startY] = [x - sin * offset, y + cos * offset];
    batch.line(
      sprites.marks.beam,
      startX,
      startY,
      startX + cos * length,
      startY + sin * length,
      9,
      light(colour, 0.4 + charge / 2),
    );
  }
  spot(scene, sprites.marks.glow, x, y, 30 + charge * 40, light(colour, charge));
}

function drawFalling(
  scene: Scene,
  x: number,
  y: number,
  radius: number,
  share: number,
  look: number,
  colour: number,
): void {
  const { batch, sprites, clock } = scene;
  const [aboveX, aboveY] = [x + (1 - share) * 130, y - (1 - share) * 340];
  spot(scene, sprites.marks.hoop, x, y, radius * share, light(colour, 0.3));
  batch.turned(sprites.marks.streak, aboveX, aboveY, Math.atan2(340, -130), 3, 2.2, light(colour, share));
  batch.turned(sprites.props[APPEARANCE_OF[look].missile], aboveX, aboveY, clock * 0.3, 1, 1, cover(colour, share * 2));
}

function drawFlames(
  scene: Scene,
  x: number,
  y: number,
  radius: number,
  strength: number,
  seed: number,
  colour: number,
): void {
  const { batch, sprites, clock } = scene;
  const count = Math.ceil(radius / 12);
  spot(scene, radius > 60 ? sprites.marks.hoop : sprites.marks.glow, x, y, radius, light(colour, strength * 0.3));
  scene.lighting.add(x, y, radius + 70, colour, strength * 0.2);
  for (let tongue = 0; tongue < count; tongue++) {
    const angle = ((tongue + scatter(seed, tongue)) * TAU) / count;
    const far = radius * (radius > 60 ? 0.86 : 0.5);
    const size = strength * (0.62 + Math.sin(clock * 0.6 + tongue * 2 + seed) * 0.14);
    batch.sprite(
      sprites.props.flame,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far,
      size,
      size,
      cover(WHITE, 0.8),
    );
  }
}

function drawField(
  scene: Scene,
  x: number,
  y: number,
  radius: number,
  strength: number,
  look: number,
  colour: number,
): void {
  const { batch, sprites, clock } = scene;
  const { marks } = sprites;
  scene.lighting.add(x, y, radius + 90, colour, strength * 0.5);
  batch.arc(marks.fade, x, y, radius * 0.6, radius, light(colour, strength * 0.4));
  const count = Math.ceil(radius / 9);
  for (let rune = 0; rune < count; rune++) {
    const angle = (rune * TAU) / count + clock / 90;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    batch.turned(
      marks.runes,
      x + cos * radius * 0.88,
      y + sin * radius * 0.88,
      angle + TAU / 4,
      rune & 1 ? 1 : -1,
      rune & 2 ? 1 : -1,
      light(colour, strength * 0.8),
    );
    const rise = (clock / 45 + scatter(rune, 0)) % 1;
    const far = radius * 0.75 * scatter(rune, 1);
    batch.sprite(
      sprites.props[APPEARANCE_OF[look].missile],
      x + cos * far,
      y + sin * far - rise * 26,
      0.6,
      0.6,
      light(colour, strength * Math.sin(rise * Math.PI)),
    );
  }
}
