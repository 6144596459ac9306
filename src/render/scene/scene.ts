/** What every layer of the picture is given. Places are pixels of the arena, and times are ticks with a fraction. */
import { PIXEL, TURN } from '../../sim/core/geometry.ts';
import { clamp } from '../../sim/core/scaled.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { MARK_RADIUS } from '../art/marks.ts';
import type { Sprites } from '../art/sprites.ts';
import { TAU, type Batch, type Sprite } from '../batch.ts';
import type { Camera } from '../camera.ts';
import { cover, INK } from '../colour.ts';
import type { Frame, StageSettings } from '../frame.ts';
import type { Costume } from './costumes.ts';
import type { Lighting } from './lighting.ts';
import type { HeroPlace } from './places.ts';

export interface Scene {
  readonly view: RiftView;
  readonly batch: Batch;
  readonly sprites: Sprites;
  /** By `bodyOf(kind, rank)`. */
  readonly costumes: readonly Costume[];
  readonly camera: Camera;
  readonly lighting: Lighting;
  readonly settings: StageSettings;
  /** By seat. */
  readonly places: readonly HeroPlace[];
  readonly names: Frame['names'];
  /** The hero that this screen plays or follows, or nobody. */
  readonly focus: number;
  /** The moment drawn. Effects age by it, so they keep the pace of a replay and of any display. */
  readonly time: number;
  /** As `time`, but it stops in a pause. Figures move by it. */
  readonly clock: number;
  /** How much of the last tick's motion has yet to be shown. */
  readonly lag: number;
  /** How far past the view's tick dangers are drawn. It is negative with no preview. */
  readonly dangerLead: number;
}

/** Pixels to one of the sim's units, and radians to one of its angles. */
export const PIXELS = 1 / PIXEL;
export const RADIANS = TAU / TURN;
export const UP = -Math.PI / 2;

/** Below this scale, trails and poses are too small to see, and there are too many to pay for. */
export const DETAIL_SCALE = 0.45;

export const GOLD = 0xffd45e;
export const HEALING = 0x6cf07a;
export const WOUND = 0xff4a2e;

export function clamp01(value: number): number {
  return clamp(value, 0, 1);
}

/** Fast at first, and settling at 1. */
export function easeOut(share: number): number {
  return 1 - (1 - share) * (1 - share) * (1 - share);
}

/** A round mark at a radius. `squash` below 1 lays it on the floor. */
export function spot(
  { batch }: Scene,
  mark: Sprite,
  x: number,
  y: number,
  radius: number,
  tint: number,
  squash = 1,
): void {
  batch.sprite(mark, x, y, radius / MARK_RADIUS, (radius / MARK_RADIUS) * squash, tint);
}

export function bar(
  { batch, sprites }: Scene,
  x: number,
  y: number,
  width: number,
  share: number,
  colour: number,
): void {
  const { flat } = sprites.marks;
  const left = x - width / 2;
  batch.box(flat, left - 1.5, y - 3.5, left + width + 1.5, y + 3.5, cover(INK, 0.9));
  batch.box(flat, left, y - 2, left + width * clamp01(share), y + 2, cover(colour));
}

/** A ring that fills clockwise from the top. */
export function dial(
  { batch, sprites }: Scene,
  x: number,
  y: number,
  radius: number,
  share: number,
  colour: number,
): void {
  batch.ring(sprites.marks.stroke, x, y, radius, 11, cover(INK, 0.6));
  batch.ring(sprites.marks.stroke, x, y, radius, 7, cover(colour), UP, TAU * clamp01(share));
}

/** A broken ring, for a place to stand in. */
export function dashes({ batch, sprites, clock }: Scene, x: number, y: number, radius: number, tint: number): void {
  const count = Math.ceil(radius / 8);
  for (let dash = 0; dash < count; dash++) {
    batch.ring(sprites.marks.stroke, x, y, radius, 4, tint, (dash * TAU) / count + clock / radius, TAU / count / 2);
  }
}
