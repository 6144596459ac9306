/** Words for champions' histories. Every line is about an event in the ledger. */
import { deriveSeed } from '../core/random.ts';
import type { Champion } from './champions.ts';
import type { ChampionEvent } from './champion-events.ts';
import type { World } from './world.ts';

const SEATS = { whelp: 'a whelp', reaver: 'a reaver', warlord: 'a warlord', apex: 'the apex' } as const;

/** What happened, to follow the champion's name. */
export function describeEvent({ roster: { champions } }: Pick<World, 'roster'>, event: ChampionEvent): string {
  switch (event.type) {
    case 'born':
      return event.tick === 0 ? 'was there when the rifts opened' : 'rose from the horde as a whelp';
    case 'first_seen':
      return 'first faced the guild';
    case 'we_defeated':
      return 'knelt, and was spared';
    case 'fled':
      return 'escaped the hunt';
    case 'raided_us':
      return 'brought the forge down';
    case 'vanished':
      return 'slipped away, never having been seen';
    case 'killed':
      if (event.manner === 'feud') return `died in a feud with ${event.killer}`;
      return `was ${event.manner} by ${event.killer}`;
    case 'kin_executed':
      return `saw ${champions[event.kin].name} executed`;
    case 'won_feud':
      return `won a feud with ${champions[event.rival].name}`;
    case 'crowned':
      return `was crowned ${event.rank} in place of ${champions[event.after].name}`;
    case 'promoted':
      return `became ${SEATS[event.rank]}`;
  }
}

function taunts({ roster: { champions } }: World, event: ChampionEvent): string[] {
  const day = `day ${event.tick}`;
  switch (event.type) {
    case 'raided_us':
      return [`I warmed my hands at your forge on ${day}. Have you rebuilt it for me?`];
    case 'we_defeated':
      return [
        `You let me up off my knees on ${day}. I will not be so careless.`,
        `Your mercy on ${day} is the one wound that has not closed.`,
      ];
    case 'fled':
      return [`I ran from you on ${day}. I have not slept since.`, `On ${day} you were one step too slow. I counted.`];
    case 'kin_executed': {
      const kin = champions[event.kin].name;
      return [`${kin} was kneeling. I saw it all.`, `Say the name before you die: ${kin}.`];
    }
    case 'crowned': {
      const dead = champions[event.after].name;
      return [`The seat of ${dead} was still warm when I took it.`, `${dead} was weak. Do not expect the same of me.`];
    }
    case 'won_feud': {
      const rival = champions[event.rival].name;
      return [`I broke ${rival} on ${day}, and that was family.`, `${rival} thought I would be easy, too.`];
    }
    case 'first_seen':
      return [`I took your measure on ${day}. It did not take long.`];
    case 'promoted':
      return [`I have been ${SEATS[event.rank]} since ${event.tick === 0 ? 'the rifts opened' : day}. And you are?`];
    default:
      if (event.tick === 0) return ['I saw the rifts open, and nobody has learned my name. You will.'];
      return [`I crawled out of the horde on ${day}. I am not going back.`, `I got my name on ${day}. Yours is next.`];
  }
}

/** What a champion dwells on, most of all first. Within a group, the latest event wins. */
const PREOCCUPATIONS: readonly (readonly ChampionEvent['type'][])[] = [
  ['raided_us', 'we_defeated', 'fled'],
  ['kin_executed'],
  ['crowned', 'won_feud', 'first_seen'],
  ['promoted', 'born'],
];

export function tauntOf(world: World, { id, history }: Champion): string {
  const [event] = PREOCCUPATIONS.flatMap((types) => history.findLast(({ type }) => types.includes(type)) ?? []);
  const lines = taunts(world, event);
  return lines[deriveSeed(id, event.tick, 'taunt') % lines.length];
}
