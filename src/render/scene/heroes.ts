/** The heroes, over the crowd and its effects, each with its number. */
import { clamp, ONE } from '../../sim/core/scaled.ts';
import { NO_SEAT, Rush, Stage } from '../../sim/rift/codes.ts';
import { alphaSeat, isSeated, rankOf } from '../../sim/rift/queries.ts';
import { MAX_SEATS } from '../../sim/rules/vocabulary.ts';
import { SEAT_RGB } from '../art/heroes.ts';
import { FRAMES } from '../art/sprites.ts';
import { FULL_FLASH, TAU } from '../batch.ts';
import { cover, INK, light, mix, PLAIN, WHITE } from '../colour.ts';
import { bar, clamp01, dashes, dial, GOLD, HEALING, RADIANS, spot, UP, WOUND, type Scene } from './scene.ts';

const ALPHA_SIZE = 1.12;
const RING_RADIUS = 36;
const HURT_TICKS = 6;
const STRIKE_TICKS = 6;
/** From a hero's centre to its feet and to the top of its head. */
const FEET = 17;
const HEAD = -38;

/** By seat: the tick of each hero's last wound and last blow. */
interface HeroMoments {
  readonly hurtAt: Float64Array;
  readonly struckAt: Float64Array;
}

/** Under the crowd: the light that each hero casts, and the circle to revive it in. */
export function drawHeroGround(scene: Scene): void {
  const { view, places, lighting, sprites } = scene;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!isSeated(view, seat)) continue;
    const { x, y } = places[seat];
    lighting.add(x, y, 260, mix(SEAT_RGB[seat], WHITE, 0.55), seat === scene.focus ? 0.42 : 0.24);
    if (view.heroes.hp[seat] === 0)
      spot(scene, sprites.marks.hoop, x, y, view.setup.rules.heroes.wisp.chillRadius, light(0x86c4ff, 0.13));
  }
}

export function drawHeroes(scene: Scene, moments: HeroMoments): void {
  const { view, focus } = scene;
  // The player's own hero comes last, so that nothing but danger covers it.
  for (let turn = 1; turn <= MAX_SEATS; turn++) {
    const seat = (focus + turn + MAX_SEATS) % MAX_SEATS;
    const { x, y } = scene.places[seat];
    if (!isSeated(view, seat) || !scene.camera.sees(x, y, 120)) continue;
    const size = sizeOf(scene, seat);
    if (view.heroes.hp[seat] > 0) drawStanding(scene, seat, size, moments);
    else drawWisp(scene, seat);
    if (seat !== focus) drawTag(scene, seat, size);
  }
}

/** No other hero has a whole ring. It and the number are thin, so they may lie over the outlines that crowd round a hero. */
export function drawFocus(scene: Scene): void {
  const { view, batch, sprites, focus } = scene;
  if (focus === NO_SEAT || !isSeated(view, focus)) return;
  const { x, y, facing } = scene.places[focus];
  const size = sizeOf(scene, focus);
  const zoom = Math.max(size, 0.72 / scene.camera.scale);
  const [aim, reach] = [facing * RADIANS, (RING_RADIUS + 10) * zoom];
  batch.ring(sprites.marks.stroke, x, y - 4, RING_RADIUS * zoom, 9 * zoom, cover(INK, 0.75));
  batch.ring(sprites.marks.stroke, x, y - 4, RING_RADIUS * zoom, 4.4 * zoom, cover(mix(SEAT_RGB[focus], WHITE, 0.7)));
  batch.turned(
    sprites.marks.chevron,
    x + Math.cos(aim) * reach,
    y - 4 + Math.sin(aim) * reach,
    aim,
    0.75 * zoom,
    0.75 * zoom,
    cover(SEAT_RGB[focus]),
  );
  drawTag(scene, focus, zoom);
}

function sizeOf({ view }: Scene, seat: number): number {
  return seat === alphaSeat(view) ? ALPHA_SIZE : 1;
}

function drawStanding(scene: Scene, seat: number, size: number, { hurtAt, struckAt }: HeroMoments): void {
  const { view, batch, sprites, clock, time } = scene;
  const { marks } = sprites;
  const { x, y, vx, vy, rush, facing } = scene.places[seat];
  const { frames, weapon } = sprites.hero(seat, view.heroes.archetype[seat]);
  const colour = SEAT_RGB[seat];
  const isFocus = seat === scene.focus;
  const aim = facing * RADIANS;
  const side = Math.cos(aim) < 0 ? -1 : 1;
  const isMoving = vx !== 0 || vy !== 0;
  const frame = frames[isMoving ? Math.floor(clock * 0.55) % FRAMES : 0];

  // A pool of shade sets the hero off from the crowd that it stands in.
  spot(scene, marks.glow, x, y - 2, isFocus ? 62 : 48, cover(INK, 0.95));
  spot(scene, marks.hoop, x, y + FEET * size, 23 * size, cover(colour, 0.8), 0.5);
  if (rush !== Rush.None) {
    batch.turned(marks.streak, x, y, Math.atan2(vy, vx), 3.4, 3.4, light(colour, 0.7));
    for (let echo = 1; echo <= 3; echo++)
      batch.sprite(frame, x - vx * echo * 0.7, y - vy * echo * 0.7, size * side, size, light(colour, 0.8 / echo));
  }

  const flash = Math.floor(clamp01(1 - (time - hurtAt[seat]) / HURT_TICKS) * FULL_FLASH * scene.settings.flash);
  const breath = isMoving ? 0 : Math.sin(clock / 8 + seat) * 0.02;
  const lean = clamp(vx * 0.014, -0.25, 0.25);
  batch.turned(frame, x, y - breath * FEET, lean, size * side, size * (1 + breath), PLAIN, flash);
  const blow = clamp01(1 - (time - struckAt[seat]) / STRIKE_TICKS);
  const isSwung = view.setup.rules.archetypes[view.heroes.archetype[seat]].id === 'bulwark';
  const grip = (9 + (isSwung ? 0 : blow * 6)) * size;
  const swing = isSwung ? (blow > 0 ? 1.1 - blow * blow * 2.2 : -0.4) * side : 0;
  batch.turned(
    weapon,
    x + Math.cos(aim) * grip,
    y + 3 + Math.sin(aim) * grip,
    aim + swing,
    size * 0.85,
    size * 0.85 * side,
    PLAIN,
  );
  if (view.heroes.immuneTicks[seat] > 0 && rush === Rush.None)
    spot(scene, marks.hoop, x, y - 4, 33 * size, light(WHITE, 0.3));
  drawBuffs(scene, seat, x, y);
}

function drawBuffs(scene: Scene, seat: number, x: number, y: number): void {
  const { view, batch, sprites, clock } = scene;
  const { book } = view;
  for (let trait = book.firstBuff; trait < book.traits.length; trait++) {
    if (rankOf(view, seat, trait) === 0) continue;
    const { id } = book.traits[trait];
    if (id === 'aegis') {
      spot(scene, sprites.marks.hoop, x, y - 4, 42, light(GOLD, 0.6));
      for (let plate = 0; plate < 3; plate++)
        batch.ring(sprites.marks.stroke, x, y - 4, 46, 6, cover(GOLD), clock / 8 + (plate * TAU) / 3, 1.2);
      continue;
    }
    // Arrows rise for a boon and sink for a curse.
    const isCurse = id === 'wavering';
    const drift = (clock / 22 + trait * 0.3) % 1;
    const tint = cover(isCurse ? 0x9aa0b8 : 0xffa23c, Math.sin(drift * Math.PI));
    for (const across of [-27, 27])
      batch.turned(
        sprites.marks.chevron,
        x + across,
        y + (isCurse ? drift - 0.7 : 0.3 - drift) * 34,
        isCurse ? -UP : UP,
        0.5,
        0.5,
        tint,
      );
  }
}

function drawWisp(scene: Scene, seat: number): void {
  const { view, batch, sprites, clock } = scene;
  const { x, y } = scene.places[seat];
  const colour = SEAT_RGB[seat];
  const flicker = Math.sin(clock / 4 + seat);
  const { radius } = view.setup.rules.heroes.revive;
  dashes(scene, x, y, radius, cover(colour, 0.9));
  if (view.heroes.revival[seat] > 0) dial(scene, x, y, radius, view.heroes.revival[seat] / ONE, HEALING);
  spot(scene, sprites.marks.glow, x, y, 50, light(colour, 0.6));
  batch.turned(
    sprites.props.wisp,
    x,
    y + flicker * 2,
    flicker * 0.1,
    1 - flicker * 0.05,
    1 + flicker * 0.05,
    cover(mix(colour, WHITE, 0.4), 0.92),
  );
}

/** It keeps its size on screen when the camera draws back. */
function drawTag(scene: Scene, seat: number, size: number): void {
  const { view, batch, sprites, camera } = scene;
  const { x, y } = scene.places[seat];
  const zoom = Math.max(1, 0.95 / camera.scale);
  const top = y + HEAD * size - 8 * zoom;
  const badge = zoom * (seat === scene.focus ? 1.25 : 0.9);
  const health = view.heroes.hp[seat] / view.stats.maxHp[seat];
  const isLow = health * ONE < view.setup.rules.heroes.lowHealth;
  if (health > 0 && health < 1) bar(scene, x, y + FEET * size + 22, 38, health, isLow ? WOUND : HEALING);
  batch.sprite(sprites.badges[seat], x, top, badge, badge, PLAIN);
  if (seat === alphaSeat(view))
    batch.sprite(sprites.props.crown, x - 19 * zoom, top + zoom, zoom * 0.85, zoom * 0.85, PLAIN);
  for (let row = 0; view.run.stage === Stage.Duel && row < view.run.bossCount; row++) {
    if (view.bosses.role[row] !== seat) continue;
    bar(scene, x, y + FEET * size + 22, 60, view.enemies.hp[row] / view.bosses.maxHp[row], GOLD);
    batch.sprite(sprites.props.swords, x - 24 * zoom, top + 27 * zoom, zoom / 2, zoom / 2, PLAIN);
  }
  if (view.run.stage === Stage.Camp && view.heroes.ready[seat])
    batch.sprite(sprites.props.tick, x + 21 * zoom, top, zoom, zoom, PLAIN);
  const name = scene.names?.[seat];
  if (name && seat !== scene.focus)
    batch.sprite(sprites.label(seat, name), x, top - 17 * zoom, zoom, zoom, cover(mix(SEAT_RGB[seat], WHITE, 0.5)));
}
