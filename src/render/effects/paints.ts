/** What each passing effect looks like. */
import { FULL_FLASH, TAU } from '../batch.ts';
import { cover, INK, light, mix, PLAIN, WHITE } from '../colour.ts';
import { scatter } from '../dice.ts';
import { drawNumber } from '../scene/numbers.ts';
import { clamp01, easeOut, spot, UP } from '../scene/scene.ts';
import type { Paint } from './pool.ts';

export const stain: Paint = ({ batch, sprites }, { x, y, size, colour, seed }, age) => {
  const scale = (size / 24) * easeOut(clamp01(age * 90 + 0.3));
  batch.sprite(
    sprites.marks.splats[seed % 3],
    x,
    y,
    seed & 8 ? scale : -scale,
    seed & 16 ? scale : -scale,
    cover(colour, Math.min(0.6, (1 - age) * 1.5)),
  );
};

export const scorch: Paint = (scene, { x, y, size }, age) => {
  spot(scene, scene.sprites.marks.glow, x, y, size, cover(INK, (1 - age) * 0.7));
};

/** The slain body, `value` by `bodyOf`, blanches and sinks. A boss shudders first. */
export const corpse: Paint = ({ batch, costumes, settings }, { x, y, value, seed, lifeTicks }, age) => {
  const { frames, scale, radius } = costumes[value];
  const sunk = age * age * age;
  const shudder = Math.sin(age * lifeTicks * 2.6) * radius * 0.06;
  const flash = Math.floor(FULL_FLASH * settings.flash * clamp01(0.3 + age));
  batch.sprite(
    frames[0],
    x + shudder,
    y + radius * sunk,
    scale * (1 + sunk * 0.6) * (seed & 1 ? 1 : -1),
    scale * (1 - sunk),
    cover(WHITE, 1.2 - sunk),
    flash,
  );
};

export const glint: Paint = ({ batch, sprites }, { x, y, size, colour, seed }, age) => {
  const scale = (size / 14) * (1 - age * 0.7);
  batch.turned(sprites.marks.glint, x, y, seed, scale, scale, light(colour, 1.4 - age));
};

/** `value` pieces fly out, bounce and lie still. */
export const shards: Paint = ({ batch, sprites }, { x, y, size, colour, seed, value }, age) => {
  const out = easeOut(age);
  const hop = Math.abs(Math.sin(age * 5)) * (1 - age) * size * 0.5;
  for (let piece = 0; piece < value; piece++) {
    const luck = scatter(seed, piece);
    const angle = seed + piece * 2.4;
    const far = size * (0.35 + luck * 0.65) * out;
    const scale = (0.45 + luck * 0.3 + size / 220) * Math.min(1, (1 - age) * 3);
    const tint = cover(piece & 1 ? colour : mix(colour, WHITE, 0.45));
    batch.turned(
      sprites.marks.shard,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far * 0.8 - hop * luck,
      angle + out * 7,
      scale,
      scale,
      tint,
    );
  }
};

/** `value` streaks fly out. */
export const sparks: Paint = ({ batch, sprites }, { x, y, size, colour, seed, value }, age) => {
  for (let spark = 0; spark < value; spark++) {
    const angle = seed + spark * 2.4;
    const far = size * (0.5 + scatter(seed, spark) * 0.5) * easeOut(age);
    batch.turned(
      sprites.marks.streak,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far,
      angle,
      (1 - age) * (0.3 + size / 160),
      0.5,
      light(colour, 1.5 - age),
    );
  }
};

export const pop: Paint = (scene, { x, y, size, colour }, age) => {
  spot(scene, scene.sprites.marks.hoop, x, y, size * (0.4 + easeOut(age) * 0.6), light(colour, (1 - age) * 0.8));
};

export const flare: Paint = (scene, { x, y, size, colour }, age) => {
  const strength = (1 - age) * (1 - age) * scene.settings.flash;
  spot(scene, scene.sprites.marks.glow, x, y, Math.min(size, 110), light(colour, strength * 0.8));
  scene.lighting.add(x, y, size * 1.5 + 60, colour, strength);
};

export const shockwave: Paint = ({ batch, sprites }, { x, y, size, colour }, age) => {
  const radius = size * (0.3 + easeOut(age) * 0.7);
  batch.arc(
    sprites.marks.fade,
    x,
    y,
    radius - Math.min(44, radius * 0.6) * (1 - age * 0.6),
    radius,
    light(colour, (1 - age) * 0.85),
  );
};

/** A ring that closes on a place. */
export const omen: Paint = ({ batch, sprites }, { x, y, size, colour }, age) => {
  batch.ring(
    sprites.marks.beam,
    x,
    y,
    size * (1 - easeOut(age) * 0.7),
    18,
    light(colour, Math.sin(age * Math.PI) * 0.8),
  );
};

/** `value` is the half angle. */
export const slash: Paint = ({ batch, sprites }, { x, y, size, colour, angle, value, seed }, age) => {
  const way = seed & 1 ? 1 : -1;
  const slices = 9;
  const slice = (way * value * 2 * easeOut(clamp01(age * 2 + 0.25))) / slices;
  for (let step = 0; step < slices; step++) {
    const lead = (step + 1) / slices;
    const start = angle - way * value + slice * step;
    const strength = (1 - age) * (0.25 + lead);
    batch.arc(sprites.marks.fade, x, y, size * (0.9 - lead * 0.62), size, light(colour, strength), start, slice);
    batch.ring(sprites.marks.beam, x, y, size - 3, 3 + lead * 9, light(colour, strength * 1.4), start, slice);
  }
};

export const lightning: Paint = (scene, { x, y, size, colour, angle, seed }, age) => {
  const { batch, sprites } = scene;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const bends = Math.ceil(size / 22) + 1;
  let [fromX, fromY] = [x, y];
  for (let bend = 1; bend <= bends; bend++) {
    const along = (size * bend) / bends;
    const aside = bend === bends ? 0 : (scatter(seed + Math.floor(age * 3), bend) - 0.5) * 24;
    const [toX, toY] = [x + cos * along - sin * aside, y + sin * along + cos * aside];
    batch.line(sprites.marks.beam, fromX, fromY, toX, toY, 13, light(colour, 1 - age));
    batch.line(sprites.marks.stroke, fromX, fromY, toX, toY, 3, light(colour, 1.6 - age * 1.6));
    [fromX, fromY] = [toX, toY];
  }
  spot(scene, sprites.marks.glow, fromX, fromY, 22, light(colour, 1 - age));
};

/** `value` is half its width. */
export const ray: Paint = ({ batch, sprites, settings }, { x, y, size, colour, angle, value }, age) => {
  const [endX, endY] = [x + Math.cos(angle) * size, y + Math.sin(angle) * size];
  const strength = (1 - age) * (0.5 + settings.flash / 2);
  batch.line(sprites.marks.beam, x, y, endX, endY, value * 3.2 * (1 - age / 2), light(colour, strength));
  batch.line(sprites.marks.stroke, x, y, endX, endY, value * (1 - easeOut(age)), light(WHITE, strength));
};

export const flames: Paint = ({ batch, sprites }, { x, y, size, seed }, age) => {
  const count = Math.ceil(size / 10);
  for (let tongue = 0; tongue < count; tongue++) {
    const angle = seed + tongue * 2.4;
    const far = size * Math.sqrt((tongue + 0.5) / count) * easeOut(age);
    batch.sprite(
      sprites.props.flame,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far - age * 10,
      1.1 - age,
      1.2 - age,
      cover(WHITE, 2 - age * 2),
    );
  }
};

export const snow: Paint = ({ batch, sprites }, { x, y, size, seed, colour }, age) => {
  const count = Math.ceil(size / 12);
  const far = size * 0.9 * easeOut(age);
  for (let flake = 0; flake < count; flake++) {
    const angle = seed + (flake * TAU) / count;
    batch.turned(
      sprites.props.snowflake,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far,
      age * 3,
      0.9,
      0.9,
      light(colour, 1.4 - age * 1.4),
    );
  }
};

/** A column of light with motes rising in it. */
export const blessing: Paint = ({ batch, sprites }, { x, y, size, colour, seed }, age) => {
  const tint = light(colour, (1 - age) * 0.8);
  batch.line(sprites.marks.beam, x, y + 18, x, y - size * 3, size * 1.5 * (1 - age / 2), tint);
  batch.shade(tint, 0, 0, tint);
  for (let mote = 0; mote < 7; mote++) {
    const rise = age * size * (1 + scatter(seed, mote) * 1.6);
    batch.sprite(
      sprites.marks.glint,
      x + (mote - 3) * size * 0.2,
      y + 12 - rise,
      0.5,
      0.5,
      light(colour, 1.5 - age * 1.5),
    );
  }
};

function numeral(hasPlus: boolean): Paint {
  return (scene, { x, y, size, colour, value }, age) => {
    const scale = (size / 20) * (1 + Math.max(0, 0.5 - age * 4)) * Math.max(1, 0.8 / scene.camera.scale);
    drawNumber(scene, value, x, y - 22 - easeOut(age) * 26, scale, cover(colour, (1 - age) * 3), hasPlus);
  };
}

export const damage = numeral(false);
export const gain = numeral(true);

/** `value` is the seat that marked the spot. */
export const ping: Paint = (scene, { x, y, size, colour, value }, age) => {
  const { batch, sprites } = scene;
  const beat = (age * 4) % 1;
  const alpha = clamp01((1 - age) * 6);
  const above = y - 22 - Math.abs(Math.sin(age * 14)) * 10;
  batch.ring(sprites.marks.stroke, x, y, size * easeOut(beat), 5, cover(colour, 1 - beat));
  spot(scene, sprites.marks.hoop, x, y, 14, cover(colour, alpha));
  batch.turned(sprites.marks.chevron, x, above, -UP, 1.2, 1.2, cover(colour, alpha));
  batch.sprite(sprites.badges[value], x, above - 22, alpha, alpha, PLAIN);
};
