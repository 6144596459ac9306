/** What a member tells the room of itself. The room carries it as opaque text, and the log records it. */
import * as z from 'zod/mini';
import type { Log } from '../net/log.ts';
import { accept, refuse, type Result } from '../result.ts';
import { heroSetupSchema, type HeroSetup } from '../sim/rift/setup.ts';

const MAX_NAME_CHARS = 24;

export interface Profile extends HeroSetup {
  readonly name: string;
  /** The world's record of the echo, as JSON that the world validates itself. Null for a hero with no history. */
  readonly echo: unknown;
}

export const STRANGER: Profile = { name: 'Stranger', archetype: 'bulwark', level: 1, echo: null };

/** Controls, lone surrogates and direction overrides, which would disturb the text or the terminal around a name. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Tidies a typed name, or says why it will not do. Markup is kept: a name is only ever shown as text. */
export function checkName(typed: string): Result<string> {
  const name = typed.normalize('NFC').replace(/\s/g, ' ').replace(DISRUPTIVE, '').replace(/ +/g, ' ').trim();
  if (name.replace(UNSEEN, '') === '') return refuse('A name needs at least one visible character.');
  const { length } = Array.from(name);
  if (length > MAX_NAME_CHARS) return refuse(`A name has at most ${MAX_NAME_CHARS} characters; that has ${length}.`);
  return accept(name);
}

export function encodeProfile({ name, archetype, level, echo }: Profile): string {
  return JSON.stringify({ name, archetype, level, echo });
}

const profileSchema = z.extend(heroSetupSchema, { name: z.string(), echo: z.optional(z.unknown()) });

/**
 * Never fails, because every peer must seat the same hero whatever a member sent. The hero does not depend on the
 * name's check, whose Unicode tables differ between browsers.
 */
export function decodeProfile(text: string): Profile {
  try {
    const { name, archetype, level, echo = null } = profileSchema.parse(JSON.parse(text));
    const checked = checkName(name);
    return { name: checked.ok ? checked.value : STRANGER.name, archetype, level, echo };
  } catch {
    return STRANGER;
  }
}

/** Numbers the second and later holders of a name: "Ash", "Ash (2)". */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${name} (${copy})`;
    taken.add(distinct);
    return distinct;
  });
}

export interface Member extends Profile {
  readonly seat: number;
  /** A seat that the host filled with a bot. */
  readonly isBot: boolean;
}

/** Everyone whom a log has seated, in order of seat, with distinct names. A seat's latest holder stands for it. */
export function membersOf(log: Log): Member[] {
  const bySeat = new Map<number, Member>();
  for (let tick = 1; tick <= log.length; tick++) {
    for (const event of log.at(tick).events) {
      if (event.type !== 'join') continue;
      bySeat.set(event.seat, { ...decodeProfile(event.profile), seat: event.seat, isBot: event.key === null });
    }
  }
  const members = [...bySeat.values()].sort((a, b) => a.seat - b.seat);
  const names = distinctNames(members.map(({ name }) => name));
  return members.map((member, index) => ({ ...member, name: names[index] }));
}
