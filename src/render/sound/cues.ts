/** Which sound an event makes, and who hears it. */
import { Fate, NO_SEAT, Pickup, Rank, Stage, Tile } from '../../sim/rift/codes.ts';
import { Event, type Events } from '../../sim/rift/events.ts';
import { LOOKS, type Look } from '../../sim/rules/vocabulary.ts';
import type { EffectName } from './recipes.ts';

const BY_LOOK: Readonly<Record<Look, EffectName | undefined>> = {
  cleave: 'swing',
  blade: 'flick',
  bolt: 'twang',
  spark: 'zap',
  lance: 'lance',
  field: 'frost',
  frost: 'frost',
  flame: 'fire',
  shard: 'flick',
  disc: 'swing',
  orbit: undefined,
  wave: 'thump',
  star: 'thump',
  crystal: 'shatter',
  spit: 'spit',
  slam: 'slam',
  beam: 'lance',
  pool: 'fire',
  path: undefined,
};

const BY_EVENT: Readonly<Partial<Record<number, EffectName>>> = {
  [Event.Hit]: 'hit',
  [Event.Crit]: 'crit',
  [Event.Blocked]: 'blocked',
  [Event.Dash]: 'dash',
  [Event.Signature]: 'signature',
  [Event.Downed]: 'downed',
  [Event.Revived]: 'revived',
  [Event.Level]: 'level',
  [Event.BossPhase]: 'roar',
  [Event.Ping]: 'ping',
  [Event.Debt]: 'coins',
  [Event.Rise]: 'rise',
  [Event.ForgeHit]: 'anvil',
  [Event.Surge]: 'horn',
  [Event.Enrage]: 'roar',
  [Event.Flight]: 'horn',
  [Event.Reflected]: 'blocked',
};

/** Heard only by the hero that it happens to. */
const PERSONAL: Readonly<Partial<Record<number, EffectName>>> = {
  [Event.Hurt]: 'hurt',
  [Event.Picked]: 'picked',
  [Event.Buffed]: 'buffed',
};

const BY_STAGE: Readonly<Partial<Record<number, EffectName>>> = {
  [Stage.Duel]: 'horn',
  [Stage.Fight]: 'horn',
  [Stage.Camp]: 'cleared',
  [Stage.Won]: 'won',
  [Stage.Routed]: 'routed',
};

/** These are news for the whole party: they are heard anywhere, and keep their pitch. */
export const ANNOUNCEMENTS: ReadonlySet<EffectName> = new Set([
  'downed',
  'revived',
  'level',
  'picked',
  'ping',
  'horn',
  'roar',
  'cleared',
  'won',
  'routed',
  'anvil',
] as const);

export function cueOf(events: Events, index: number, focus: number): EffectName | undefined {
  const [kind, value, seat] = [events.kind[index], events.value[index], events.seat[index]];
  switch (kind) {
    case Event.Blast:
    case Event.Leap:
    case Event.Beam:
    case Event.Fired:
      return BY_LOOK[LOOKS[events.look[index]]];
    case Event.Death:
      return value >= Rank.Elite ? 'greatDeath' : 'death';
    case Event.Collected:
      return value === Pickup.Mote ? 'mote' : value === Pickup.Heart ? 'heart' : 'crunch';
    case Event.TileBroken:
      return value === Tile.Crystal ? undefined : 'crunch';
    case Event.Arrival:
      return value >= Rank.Champion ? 'roar' : 'warning';
    case Event.Windup:
      return value >= Rank.Elite ? 'warning' : undefined;
    case Event.Fate:
      return value === Fate.Executed ? 'roar' : undefined;
    case Event.Stage:
      return BY_STAGE[value];
    default:
      return BY_EVENT[kind] ?? (seat === focus && seat !== NO_SEAT ? PERSONAL[kind] : undefined);
  }
}
