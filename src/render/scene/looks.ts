/** How each of the rules' looks is drawn when a hero uses it. Whatever the clan uses is drawn as danger instead. */
import { NO_SEAT } from '../../sim/rift/codes.ts';
import { LOOKS, type Look } from '../../sim/rules/vocabulary.ts';
import { SEAT_RGB } from '../art/heroes.ts';
import type { PropName } from '../art/props.ts';
import { mix, WHITE } from '../colour.ts';

interface Appearance {
  /** With none, it takes the colour of the hero's seat. */
  readonly colour?: number;
  readonly missile: PropName;
  /** Radians a tick. With none, a missile points the way that it flies. */
  readonly spin?: number;
}

const APPEARANCES: Readonly<Record<Look, Appearance>> = {
  cleave: { missile: 'blade' },
  blade: { missile: 'blade' },
  bolt: { missile: 'bolt' },
  spark: { missile: 'comet', spin: 0.9, colour: 0xa9d4ff },
  lance: { missile: 'bolt' },
  field: { missile: 'snowflake', spin: 0.1, colour: 0x62f0c8 },
  frost: { missile: 'snowflake', spin: 0.4, colour: 0x9fdcff },
  flame: { missile: 'flame', colour: 0xff8a2a },
  shard: { missile: 'sliver' },
  disc: { missile: 'saw', spin: 0.7 },
  orbit: { missile: 'shuriken', spin: 0.5 },
  wave: { missile: 'blade' },
  star: { missile: 'comet', spin: 0.3, colour: 0xffe58a },
  crystal: { missile: 'sliver', colour: 0x6fd8ff },
  spit: { missile: 'comet', spin: 0.5 },
  slam: { missile: 'comet', spin: 0.2 },
  beam: { missile: 'bolt' },
  pool: { missile: 'saw', spin: 0.1 },
  path: { missile: 'bolt' },
};

/** By the index that spells and events carry. */
export const APPEARANCE_OF = LOOKS.map((look) => APPEARANCES[look]);

const SEAT_GLOWS = SEAT_RGB.map((colour) => mix(colour, WHITE, 0.25));

/** A friend's attacks are fainter than the player's own, or eight heroes' would hide the fight. */
export function presenceOf(seat: number, focus: number): number {
  return seat === focus || seat === NO_SEAT ? 1 : focus === NO_SEAT ? 0.8 : 0.55;
}

export function colourOf(look: number, seat: number): number {
  return APPEARANCE_OF[look].colour ?? SEAT_GLOWS[seat] ?? WHITE;
}
