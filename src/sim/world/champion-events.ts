/**
 * What can happen to a champion. An old save has hundreds of thousands of these, so they are checked where they lie:
 * a schema would copy each one, and take most of the time that opening the world does.
 */
import { CHAMPION_RANKS, CLANS } from '../rules/vocabulary.ts';
import type { WorldTick } from './ledgers.ts';

interface Field<T> {
  readonly is: (value: unknown) => value is T;
  readonly expected: string;
}

const count: Field<number> = {
  is: (value): value is number => Number.isInteger(value) && (value as number) >= 0,
  expected: 'a whole number, 0 or more',
};

const name: Field<string> = {
  is: (value): value is string => typeof value === 'string' && value.length >= 1 && value.length <= 60,
  expected: 'text of 1 to 60 characters',
};

function oneOf<const T>(options: readonly T[]): Field<T> {
  return { is: (value): value is T => options.includes(value as T), expected: `one of: ${options.join(', ')}` };
}

const rank = oneOf(CHAMPION_RANKS);

/** By type, what an event has beside its `tick` and `champion`. A champion's id is its place in the order of births. */
const DETAILS = {
  born: { clan: oneOf(CLANS), name },
  first_seen: {},
  we_defeated: {},
  fled: {},
  raided_us: {},
  vanished: {},
  killed: { manner: oneOf(['slain', 'executed', 'feud']), killer: name },
  kin_executed: { kin: count },
  won_feud: { rival: count },
  // Whoever takes a dead champion's seat is crowned. Those who shuffle up behind it are only promoted.
  crowned: { rank, after: count },
  promoted: { rank },
};

type Values<Fields> = { readonly [Key in keyof Fields]: Fields[Key] extends Field<infer T> ? T : never };

export type Happening = {
  [Type in keyof typeof DETAILS]: { readonly type: Type } & Values<(typeof DETAILS)[Type]>;
}[keyof typeof DETAILS];

export type ChampionEvent = { readonly tick: WorldTick; readonly champion: number } & Happening;

const FIELDS = new Map<unknown, readonly [string, Field<unknown>][]>(
  Object.entries(DETAILS).map(([type, details]) => [
    type,
    Object.entries({ tick: count, champion: count, ...details }),
  ]),
);

/** The first bad field of what should be an event, and what is wrong with it. */
export function findBadField(data: unknown): string | null {
  const event = data as Record<string, unknown> | null;
  const fields = FIELDS.get(event?.type);
  if (!event || !fields) return `type: must be one of: ${[...FIELDS.keys()].join(', ')}`;
  const bad = fields.find((field) => !field[1].is(event[field[0]]));
  return bad ? `${bad[0]}: must be ${bad[1].expected}` : null;
}
