/** Objectives, and what lies on the floor to be picked up. */
import { Pickup, Site } from '../../sim/rift/codes.ts';
import { TAU } from '../batch.ts';
import { cover, INK, light, PLAIN, WHITE } from '../colour.ts';
import { drawNumber } from './numbers.ts';
import { bar, clamp01, dashes, dial, GOLD, HEALING, PIXELS, spot, type Scene } from './scene.ts';

const ALLIED = 0x62b4ff;
const FIRE = 0xff9a3c;
const RIFT = 0xa98bff;
/** Bones begin to rattle this long before they rise. */
const RATTLE_TICKS = 60;

export function drawSites(scene: Scene): void {
  const { view, batch, sprites, clock, lighting } = scene;
  const { sites, run } = view;
  const { props, marks } = sprites;
  for (let row = 0; row < sites.count; row++) {
    const [x, y, radius] = [sites.x[row] * PIXELS, sites.y[row] * PIXELS, sites.radius[row] * PIXELS];
    if (!scene.camera.sees(x, y, radius + 200)) continue;
    const kind = sites.kind[row];
    if (kind === Site.Banner) {
      lighting.add(x, y, radius * 1.5, ALLIED, 0.5);
      batch.arc(marks.fade, x, y, radius - 50, radius, light(ALLIED, 0.3));
      dial(scene, x, y, radius, run.progress / run.goal, ALLIED);
      dashes(scene, x, y, radius - 14, cover(WHITE, 0.6));
    } else if (kind === Site.Forge) {
      lighting.add(x, y, 300, FIRE, 0.7 + Math.sin(clock / 3) * 0.05);
      dashes(scene, x, y, radius + 20, cover(FIRE, 0.7));
    } else if (kind === Site.Campfire) {
      lighting.add(x, y, 380, FIRE, 0.8 + Math.sin(clock / 3) * 0.06);
      batch.sprite(props.logs, x, y, 1.7, 1.7, PLAIN);
      drawFire(scene, x, y, 2.6);
    } else {
      drawPortal(scene, x, y, radius, kind === Site.Exit ? RIFT : kind === Site.BannerPortal ? ALLIED : FIRE);
    }
  }
}

/** What must show above a crowd: the banner, the forge, and each portal's sign and votes. */
export function drawSiteSigns(scene: Scene): void {
  const { view, batch, sprites, clock } = scene;
  const { sites } = view;
  for (let row = 0; row < sites.count; row++) {
    const [x, y, radius] = [sites.x[row] * PIXELS, sites.y[row] * PIXELS, sites.radius[row] * PIXELS];
    const kind = sites.kind[row];
    if (kind === Site.Banner) batch.turned(sprites.props.banner, x, y, Math.sin(clock / 16) * 0.025, 1, 1, PLAIN);
    if (kind === Site.Forge) {
      batch.sprite(sprites.props.forge, x, y, 1.2, 1.2, PLAIN);
      drawFire(scene, x + 26, y - 74, 0.8);
      bar(scene, x, y + 62, 110, sites.value[row] / sites.limit[row], FIRE);
    }
    if (kind !== Site.BannerPortal && kind !== Site.FeudPortal) continue;
    const sign = kind === Site.BannerPortal ? sprites.props.banner : sprites.props.swords;
    batch.sprite(sign, x, y - radius * 0.6 + Math.sin(clock / 12) * 4, 1, 1, PLAIN);
    if (sites.value[row] > 0 && view.run.progress > 0)
      dial(scene, x, y, radius, view.run.progress / view.run.goal, WHITE);
    drawNumber(scene, sites.value[row], x, y + radius + 22, 1.5, PLAIN);
  }
}

function drawFire(scene: Scene, x: number, y: number, size: number): void {
  const { batch, sprites, clock } = scene;
  const flicker = Math.sin(clock * 0.6) * 0.08;
  spot(scene, sprites.marks.glow, x, y - 8 * size, 42 * size, light(FIRE, 0.5));
  batch.turned(sprites.props.flame, x, y, flicker, size * (1 - flicker), size * (1 + flicker), PLAIN);
  for (let ember = 0; ember < 5; ember++) {
    const rise = (clock / 40 + ember / 5) % 1;
    batch.sprite(
      sprites.marks.glint,
      x + Math.sin(ember * 5 + rise * 5) * 8 * size,
      y - (12 + rise * 42) * size,
      0.3,
      0.3,
      light(GOLD, 1 - rise),
    );
  }
}

function drawPortal(scene: Scene, x: number, y: number, radius: number, colour: number): void {
  const { batch, sprites, clock } = scene;
  scene.lighting.add(x, y, radius + 170, colour, 0.7);
  batch.arc(sprites.marks.flat, x, y, 0, radius, cover(INK, 0.8));
  batch.arc(sprites.marks.fade, x, y, radius * 0.3, radius, light(colour, 0.8));
  for (let arm = 0; arm < 7; arm++) {
    const inward = (clock / 70 + arm / 7) % 1;
    batch.ring(
      sprites.marks.beam,
      x,
      y,
      radius * (1 - inward),
      9,
      light(colour, Math.sin(inward * Math.PI)),
      arm * 2.4 + inward * TAU,
      2.2,
    );
  }
  batch.ring(sprites.marks.stroke, x, y, radius, 5, cover(colour));
}

export function drawPickups(scene: Scene): void {
  const { view, batch, sprites, camera, clock, lag } = scene;
  const { pickups } = view;
  const { props, marks } = sprites;
  for (let row = 0; row < pickups.count; row++) {
    const x = (pickups.x[row] - pickups.vx[row] * lag) * PIXELS;
    const y = (pickups.y[row] - pickups.vy[row] * lag) * PIXELS;
    if (!camera.sees(x, y, 30)) continue;
    const value = pickups.value[row];
    const hover = Math.sin(clock / 6 + x / 20) * 2;
    if (pickups.kind[row] === Pickup.Mote) {
      const size = Math.min(1.7, 0.65 + Math.sqrt(value) * 0.15);
      batch.sprite(props.mote, x, y + hover, size, size, PLAIN);
    } else if (pickups.kind[row] === Pickup.Heart) {
      spot(scene, marks.glow, x, y, 34, light(HEALING, 0.55));
      batch.sprite(props.heart, x, y + hover, 1, 1, PLAIN);
    } else {
      const stir = 1 - clamp01(value / RATTLE_TICKS);
      spot(scene, marks.hoop, x, y + 3, 20, light(sprites.clan.inks.glow, 0.25 + stir * 0.7), 0.6);
      batch.turned(props.bones, x, y, Math.sin(clock * 2 + x) * stir * 0.25, 0.9, 0.9, cover(0xb8b8c0));
    }
  }
}
