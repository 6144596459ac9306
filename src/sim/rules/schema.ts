/** The shape of a rules file. Times are ticks, sizes are pixels, and shares are scaled by 10,000. */
import * as z from 'zod/mini';
import { constant } from '../core/formula.ts';
import { chance, formula, id, list, optionalWhole, pixels, sentence, share, ticks, title, whole } from './parts.ts';
import { effects, trait, traitSchema } from './skills.ts';
import { ARCHETYPES, BEHAVIOURS, CLANS, MAX_LEVEL, MAX_SEATS, MAX_TIER, NODE_KINDS, TWISTS } from './vocabulary.ts';

export const RULES_VERSION = 1;

/** What is known during a fight. */
const FIGHT = ['tierStep', 'node', 'extraPlayers', 'clanStrength', 'seconds'] as const;
export type FightVariable = (typeof FIGHT)[number];

const multiplier = formula(FIGHT, 1, 1_000_000);
/** Multiplied together, in order. */
const multipliers = list(multiplier, 1, 4);
const fightTicks = formula(FIGHT, 1, 18_000);

const heroes = z.strictObject({
  radius: whole(8, 24),
  /** An echo below this level fights at it. */
  parLevel: formula(['tierStep'], 1, MAX_LEVEL),
  /** Multipliers on an archetype's attack, defence and health. */
  power: formula(['levelStep'], 1, 1_000_000),
  defence: formula(['levelStep'], 1, 1_000_000),
  health: formula(['levelStep'], 1, 1_000_000),
  /** The defence that halves damage. */
  evenDefence: whole(1, 100_000),
  critChance: chance,
  critDamage: whole(10_000, 100_000),
  /** A multiplier on the damage of an upgrade's effects. */
  rankPower: formula(['rank'], 0, 1_000_000),
  magnet: pixels,
  dash: z.strictObject({ ticks: whole(1, 30), immuneTicks: whole(1, 60), speed: whole(30, 1_200), restTicks: ticks }),
  /** After a hit, so that a crowd cannot land all its blows at once. */
  immuneTicks: whole(1, 90),
  lowHealth: chance,
  /** Each further down in a node adds `slowerTicks`. */
  revive: z.strictObject({
    radius: pixels,
    ticks,
    slowerTicks: whole(0, 600),
    health: whole(1, 10_000),
    immuneTicks: whole(1, 250),
  }),
  wisp: z.strictObject({ speed: chance, chillRadius: pixels }),
  /** The experience between one pick and the next. */
  pickCost: formula(['picks'], 1, 1_000_000),
});

const archetype = z.strictObject({
  ...trait,
  id: z.enum(ARCHETYPES),
  weapon: title,
  signature: title,
  attack: whole(1, 10_000),
  defence: whole(0, 10_000),
  maxHp: whole(1, 100_000),
  speed: whole(30, 600),
  /** How near an enemy must be for the weapon to fire by itself. */
  range: pixels,
});

/** An upgrade that `needs` others is an evolution, and is offered as soon as a hero has them. */
const upgrade = z.strictObject({ ...trait, maxRank: optionalWhole(1, 5, 3), needs: z._default(list(id, 0, 3), []) });

const move = z.strictObject({ range: pixels, windupTicks: whole(1, 250), restTicks: whole(1, 250), effects });

const enemy = z.strictObject({
  id,
  name: title,
  behaviour: z.enum(BEHAVIOURS),
  radius: whole(6, 80),
  /** Pixels a second. */
  speed: whole(1, 400),
  health: whole(1, 10_000_000),
  attack: whole(1, 100_000),
  /** Experience, and progress on the rift bar. */
  worth: whole(0, 1_000),
  /** A boss's health is split evenly between its phases, and a troop stays in the first. It takes a phase's moves in turn. */
  phases: z._default(list(list(move, 1, 6), 0, 3), []),
});

const clan = z.strictObject({
  id: z.enum(CLANS),
  name: title,
  text: sentence,
  twist: z.enum(TWISTS),
  roster: list(z.strictObject({ enemy: id, weight: formula(FIGHT, 0, 10_000) }), 1, 8),
  champion: id,
  guardian: id,
});

const rank = z.strictObject({ health: share, attack: share, size: whole(5_000, 20_000), worth: whole(0, 1_000) });

const horde = z.strictObject({
  health: multipliers,
  attack: multipliers,
  /** Last multipliers on attack, which even out what hazards and revives do to the odds. */
  attackByTier: list(share, MAX_TIER, MAX_TIER),
  attackByPartySize: list(share, MAX_SEATS, MAX_SEATS),
  /** On the rate of spawns and the size of the crowd. */
  numbers: multipliers,
  /** Larger hordes would level a party faster and fill the bar sooner, so goals grow by this. */
  goals: multipliers,
  bossHealth: multipliers,
  championHealth: formula(['rank'], 1, 1_000_000),
  soldier: rank,
  elite: rank,
  eliteEveryTicks: fightTicks,
  soldierEveryTicks: fightTicks,
  /** A ring of enemies that closes in from all sides. */
  surgeEveryTicks: fightTicks,
  surgeSize: formula(FIGHT, 0, 500),
  packSize: formula(FIGHT, 1, 50),
  maxEnemies: whole(16, 20_000),
  /** The share of damage that passes a shield from the front. */
  shieldLeak: chance,
  chillSpeed: chance,
  /** A share of the igniter's attack, twice a second. */
  burnDamage: share,
  enrage: z.strictObject({ afterTicks: ticks, attack: share, growthPerSecond: whole(100, 10_000) }),
});

const node = z.strictObject({
  name: title,
  /** Enemies a minute, and the most that are alive at once. */
  spawnsPerMinute: formula(FIGHT, 0, 20_000),
  crowd: formula(FIGHT, 0, 20_000),
  /** Enemies that are all over the arena from the start. */
  garrison: z._default(formula(FIGHT, 0, 20_000), constant(0)),
  /** Multipliers on troops here, so that a great horde can be frail and slow. */
  troopHealth: z._default(multiplier, constant(10_000)),
  troopSpeed: z._default(formula(['tierStep'], 1_000, 15_000), constant(10_000)),
  ore: formula(FIGHT, 0, 100_000),
});

const objectives = z.strictObject({
  breach: z.strictObject({ ...node.shape, goal: formula(FIGHT, 1, 1_000_000), clockTicks: ticks }),
  hunt: z.strictObject({ ...node.shape, fleeAt: chance, fleeSpeed: formula(['extraPlayers'], 10, 400) }),
  banner: z.strictObject({ ...node.shape, radius: pixels, holdTicks: ticks }),
  feud: z.strictObject({ ...node.shape, health: whole(1, 100_000) }),
  /** The forge's health is multiplied as the troops' attack is. */
  raid: z.strictObject({ ...node.shape, forgeHealth: formula(FIGHT, 1, 100_000_000) }),
  warlord: z.strictObject({ ...node.shape, health: whole(1, 100_000) }),
  guardian: z.strictObject({ ...node.shape, closeTicks: ticks, lastRadius: pixels, stormDamage: chance }),
});

const run = z.strictObject({
  nodes: list(z.enum(NODE_KINDS), 1, 5),
  campTicks: ticks,
  voteTicks: ticks,
  duelTicks: ticks,
  swarmTicks: ticks,
  executeTicks: ticks,
  spareTicks: ticks,
  /** The share of the ore that a rout keeps. */
  routOre: chance,
  /** A multiplier on ore. */
  pay: multipliers,
  /** A win within each of these times unlocks one more tier, beyond the first. */
  fastClearTicks: list(whole(1, 1_000_000), 2, 2),
  heartChance: chance,
  heartHealth: chance,
  crystal: z.strictObject({ count: whole(0, 60), hits: whole(1, 100), radius: pixels, damage: share }),
});

const twists = z.strictObject({
  frenzy: z.strictObject({ radius: pixels, ticks: whole(1, 250), speed: whole(10_000, 20_000) }),
  thorns: z.strictObject({ everyTicks: ticks, length: whole(1, 9), hits: whole(1, 100), lastSeconds: whole(2, 200) }),
  shieldLines: z.strictObject({ everyTicks: ticks, enemy: id, length: whole(1, 24) }),
  bones: z.strictObject({ chance, riseTicks: ticks, enemy: id }),
  debt: z.strictObject({ everyTicks: ticks, dueTicks: whole(21, 250), radius: pixels, damage: chance }),
  moult: z.strictObject({ chance, enemy: id }),
});

export const rulesSchema = z.strictObject({
  format: z.literal('riftstep-rules'),
  version: z.literal(RULES_VERSION),
  run,
  objectives,
  heroes,
  archetypes: list(archetype, ARCHETYPES.length, ARCHETYPES.length),
  upgrades: list(upgrade, 3, 60),
  buffs: list(z.strictObject({ ...trait, ticks }), 0, 16),
  guildBuffs: list(z.strictObject({ ...trait, fromLevel: whole(1, MAX_LEVEL) }), 0, 8),
  /** `leader` is the alpha's own. The whole squad gets `pack` and the alpha's epithet. */
  alpha: z.strictObject({ leader: traitSchema, pack: traitSchema, ripper: traitSchema, unbroken: traitSchema }),
  horde,
  enemies: list(enemy, 1, 60),
  clans: list(clan, CLANS.length, CLANS.length),
  twists,
  hazards: list(
    z.strictObject({
      name: title,
      text: sentence,
      fromTier: whole(1, MAX_TIER),
      everyTicks: whole(30, 18_000),
      attack: whole(1, 100_000),
      effects,
    }),
    0,
    10,
  ),
});

export type Rules = z.output<typeof rulesSchema>;
/** Rules as written, where a value with a default may be left out. */
export type RulesDraft = z.input<typeof rulesSchema>;
export type Upgrade = Rules['upgrades'][number];
type EnemyKind = Rules['enemies'][number];
export type EnemyMove = EnemyKind['phases'][number][number];
export type Clan = Rules['clans'][number];
