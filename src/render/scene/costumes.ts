/** Which figure each kind and rank of enemy wears, and at what size. */
import { PIXEL } from '../../sim/core/geometry.ts';
import { clamp } from '../../sim/core/scaled.ts';
import { Rank } from '../../sim/rift/codes.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { BEHAVIOURS } from '../../sim/rules/vocabulary.ts';
import type { Body, Sprites } from '../art/sprites.ts';
import type { Sprite } from '../batch.ts';

/** Figures are drawn a little larger than the circle that is hit. */
const OVERSIZE = 1.22;
const SHIELD = BEHAVIOURS.indexOf('shield');

/** For an enemy that edited rules have added. */
const BY_BEHAVIOUR: readonly Body[] = ['thrall', 'gorer', 'spitter', 'bearer', 'caller'];

export interface Costume {
  readonly frames: readonly Sprite[];
  readonly scale: number;
  /** In pixels. */
  readonly radius: number;
  readonly framesPerTick: number;
  readonly hasShield: boolean;
  /** Fodder with nothing to show but its body. */
  readonly isPlain: boolean;
}

/** By `bodyOf(kind, rank)`. */
export function costumesOf({ book, setup }: RiftView, { bodies }: Sprites): Costume[] {
  return Array.from(book.radii, (units, body) => {
    const [kind, rank] = [body >> 3, body & 7];
    const { id, speed } = setup.rules.enemies[kind];
    const troop = Object.hasOwn(bodies, id) ? (id as Body) : BY_BEHAVIOUR[book.behaviours[kind]];
    const { frames, radius: baked } =
      bodies[rank === Rank.Guardian ? 'guardian' : rank === Rank.Champion ? 'champion' : troop];
    const radius = units / PIXEL;
    const framesPerTick = clamp(speed / radius / 21, 0.24, 0.7);
    const hasShield = book.behaviours[kind] === SHIELD;
    return {
      frames,
      scale: (radius * OVERSIZE) / baked,
      radius,
      framesPerTick,
      hasShield,
      isPlain: rank === Rank.Fodder && !hasShield,
    };
  });
}
