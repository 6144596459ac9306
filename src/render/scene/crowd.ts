/** The enemies on screen, back to front. This is the hot loop: most of them cost one quad. */
import { bodyOf } from '../../sim/rift/book.ts';
import { Action, Rank } from '../../sim/rift/codes.ts';
import { FRAMES } from '../art/sprites.ts';
import { FULL_FLASH, type Sprite } from '../batch.ts';
import { cover, light, PLAIN } from '../colour.ts';
import type { Costume } from './costumes.ts';
import { drawRankFoot, drawRankHead } from './ranks.ts';
import { clamp01, DETAIL_SCALE, PIXELS, RADIANS, spot, type Scene } from './scene.ts';

/** Enemies are sorted into this many bands down the screen. */
const BANDS = 512;
const TROOP_MARGIN = 60;
const BOSS_MARGIN = 160;
const FLASH_SLOTS = 4_096;
const FLASH_TICKS = 4;
const EMERGE_TICKS = 18;
const CHILLED = cover(0xa6d8ff);
const FRENZIED = cover(0xffb890);

export class Crowd {
  /** The rows drawn in the last frame that have a rank or a warning to show above the crowd. */
  readonly notable: number[] = [];
  private seen = new Int32Array(0);
  private order = new Int32Array(0);
  private readonly bandEnds = new Int32Array(BANDS + 1);
  /** By the low bits of an id: who was hit, and when. */
  private readonly struckIds = new Int32Array(FLASH_SLOTS);
  private readonly struckAt = new Int32Array(FLASH_SLOTS);

  reset(): void {
    this.struckIds.fill(-1);
  }

  strike(id: number, tick: number): void {
    const slot = id & (FLASH_SLOTS - 1);
    // Something that is hit all the time would otherwise be nothing but white.
    if (this.struckIds[slot] === id && tick - this.struckAt[slot] < FLASH_TICKS * 2) return;
    this.struckIds[slot] = id;
    this.struckAt[slot] = tick;
  }

  draw(scene: Scene): void {
    const count = this.sort(scene);
    const { batch, lag, clock, time, costumes } = scene;
    const { x, y, vx, vy, id, kind, rank, facing, action, chillTicks, burnTicks, frenzyTicks } = scene.view.enemies;
    const { order, struckIds, struckAt } = this;
    const flashPerTick = (FULL_FLASH * scene.settings.flash) / FLASH_TICKS;
    const isFar = scene.camera.scale < DETAIL_SCALE;
    this.notable.length = 0;
    for (let at = 0; at < count; at++) {
      const row = order[at];
      const costume = costumes[bodyOf(kind[row], rank[row])];
      const sprite = costume.frames[(((clock * costume.framesPerTick) | 0) + id[row]) % FRAMES];
      const slot = id[row] & (FLASH_SLOTS - 1);
      const flashLeft = struckIds[slot] === id[row] ? Math.min(FLASH_TICKS, struckAt[slot] + FLASH_TICKS - time) : 0;
      const flash = flashLeft > 0 ? (flashLeft * flashPerTick) | 0 : 0;
      const tint = chillTicks[row] > 0 ? CHILLED : frenzyTicks[row] > 0 ? FRENZIED : PLAIN;
      const side = (facing[row] + 64) & 128 ? -1 : 1;
      const isWalking = action[row] === Action.Chasing || action[row] === Action.Holding;
      const hasNoPose = isFar
        ? action[row] !== Action.WindingUp
        : isWalking && (burnTicks[row] | frenzyTicks[row]) === 0;
      if (costume.isPlain && hasNoPose) {
        const { scale } = costume;
        batch.sprite(
          sprite,
          (x[row] - vx[row] * lag) * PIXELS,
          (y[row] - vy[row] * lag) * PIXELS,
          scale * side,
          scale,
          tint,
          flash,
        );
      } else if (rank[row] !== Rank.Duellist) {
        drawPosed(scene, row, costume, sprite, side, tint, flash);
        if (rank[row] !== Rank.Fodder || action[row] === Action.WindingUp) this.notable.push(row);
      }
    }
  }

  /** Ranks and bars go over the heroes' effects, which would otherwise hide what matters most. */
  drawRanks(scene: Scene): void {
    const { kind, rank } = scene.view.enemies;
    for (const row of this.notable) drawRankHead(scene, row, scene.costumes[bodyOf(kind[row], rank[row])]);
  }

  /** A counting sort of the visible rows by height on screen, with the bosses last. */
  private sort({ view, camera }: Scene): number {
    const { x, y, count } = view.enemies;
    const { bossCount } = view.run;
    if (this.order.length < count) [this.seen, this.order] = [new Int32Array(count * 2), new Int32Array(count * 2)];
    const { seen, order, bandEnds } = this;
    const left = ((camera.left - TROOP_MARGIN) / PIXELS) | 0;
    const right = ((camera.right + TROOP_MARGIN) / PIXELS) | 0;
    const top = ((camera.top - TROOP_MARGIN) / PIXELS) | 0;
    const bottom = ((camera.bottom + TROOP_MARGIN) / PIXELS) | 0;
    // Bands are fixed to the arena, so that neighbours do not swap places as the camera moves.
    const bandBits = 32 - Math.clz32((bottom - top) / (BANDS - 2));
    const firstBand = top >> bandBits;
    let visible = 0;
    bandEnds.fill(0);
    for (let row = bossCount; row < count; row++) {
      // One test with no branch for each side: in a swarm they could not be predicted.
      if (((x[row] - left) | (right - x[row]) | (y[row] - top) | (bottom - y[row])) < 0) continue;
      seen[visible++] = row;
      bandEnds[(y[row] >> bandBits) - firstBand + 1]++;
    }
    for (let band = 1; band <= BANDS; band++) bandEnds[band] += bandEnds[band - 1];
    for (let at = 0; at < visible; at++) order[bandEnds[(y[seen[at]] >> bandBits) - firstBand]++] = seen[at];
    for (let row = 0; row < bossCount; row++) {
      if (camera.sees(x[row] * PIXELS, y[row] * PIXELS, BOSS_MARGIN)) order[visible++] = row;
    }
    return visible;
  }
}

function drawPosed(
  scene: Scene,
  row: number,
  costume: Costume,
  frame: Sprite,
  side: number,
  tint: number,
  flash: number,
): void {
  const { batch, sprites, clock, lag } = scene;
  const { enemies } = scene.view;
  const { radius, scale } = costume;
  const action = enemies.action[row];
  const angle = enemies.facing[row] * RADIANS;
  let x = (enemies.x[row] - enemies.vx[row] * lag) * PIXELS;
  const y = (enemies.y[row] - enemies.vy[row] * lag) * PIXELS;
  const isBoss = enemies.rank[row] >= Rank.Champion;
  let tall = isBoss ? 1 + Math.sin(clock / 7) * 0.02 : 1;
  let wide = 2 - tall;
  let lean = 0;
  if (action === Action.Emerging) {
    tall = 1 - clamp01((enemies.ticks[row] + lag) / EMERGE_TICKS) * 0.9;
    wide = 0.5 + tall / 2;
    spot(scene, sprites.marks.hoop, x, y + radius, radius * 1.6, light(sprites.clan.inks.glow, 1.1 - tall), 0.5);
  } else if (action === Action.WindingUp) {
    [wide, tall, lean] = [1.1, 0.88, -0.12];
    x += Math.sin(clock * 3) * 1.5;
  } else if (action === Action.Charging || action === Action.Fleeing) {
    lean = 0.2;
    batch.turned(sprites.marks.streak, x, y, angle, radius / 8, radius / 5, light(sprites.clan.inks.pale, 0.4));
  } else if (action === Action.Kneeling) {
    [tall, lean] = [0.74, 0.14];
  }
  drawRankFoot(scene, row, x, y, radius);
  if (enemies.frenzyTicks[row] > 0)
    batch.turned(sprites.marks.streak, x, y, angle, radius / 10, radius / 7, light(0xff5a1e, 0.7));

  const isShieldBehind = Math.sin(angle) < -0.3;
  if (costume.hasShield && isShieldBehind) drawShield(scene, x, y, angle, radius, scale * tall, flash);
  const sprite = action === Action.Kneeling ? costume.frames[0] : frame;
  // It squashes toward its feet.
  batch.turned(
    sprite,
    x,
    y + radius * (1 - tall),
    lean * side,
    scale * wide * side,
    scale * tall,
    tint,
    isBoss ? flash >> 2 : flash,
  );
  if (costume.hasShield && !isShieldBehind) drawShield(scene, x, y, angle, radius, scale * tall, flash);
  if (enemies.burnTicks[row] > 0) {
    const flicker = Math.sin(clock * 0.9 + row) * 0.1;
    batch.sprite(sprites.props.flame, x, y - radius * 0.5, 0.6 - flicker, 0.65 + flicker, light(0xffffff, 0.85));
  }
}

function drawShield(
  { batch, sprites }: Scene,
  x: number,
  y: number,
  angle: number,
  radius: number,
  scale: number,
  flash: number,
): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  batch.ring(sprites.marks.stroke, x, y, radius * 1.55, 4, cover(sprites.clan.inks.pale, 0.75), angle - 1, 2);
  batch.sprite(
    sprites.props.shield,
    x + cos * radius * 0.95,
    y + sin * radius * 0.6 + 2,
    scale * (0.9 - 0.3 * Math.abs(cos)),
    scale * 0.9,
    PLAIN,
    flash,
  );
}
