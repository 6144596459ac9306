/** The rules of one run, numbered and converted to the sim's units. It follows from the setup and never changes. */
import { evaluate } from '../core/formula.ts';
import { HALF_TURN, PIXEL } from '../core/geometry.ts';
import { ONE, scale } from '../core/scaled.ts';
import { locateTraits } from '../rules/references.ts';
import type { Clan, EnemyMove, Rules } from '../rules/schema.ts';
import type { Effect, Trait, Trigger } from '../rules/skills.ts';
import { BEHAVIOURS, CLANS, CUES, LOOKS, TICKS_PER_SECOND, type Cue, type Look } from '../rules/vocabulary.ts';
import { OBJECTIVES, Rank } from './codes.ts';
import type { RunSetup } from './setup.ts';

/** An effect with what hot loops read of it, in one shape for every kind. */
export interface Spell {
  readonly number: number;
  readonly effect: Effect;
  /** An index into `LOOKS`. */
  readonly look: number;
  /** Of one shot, in units and units a tick. */
  readonly radius: number;
  readonly speed: number;
  readonly pierce: number;
  readonly knockback: number;
  readonly chillTicks: number;
  readonly burnTicks: number;
  readonly bounces: boolean;
  readonly follows: boolean;
  /** Of a shot, or of a zone after its warning. */
  readonly lastTicks: number;
  readonly pulseTicks: number;
  /** Part of an archetype's weapon, so its hits set off `hit` triggers and carry the banner's damage. */
  readonly isWeapon: boolean;
}

export interface BookTrigger extends Omit<Trigger, 'effects'> {
  readonly number: number;
  readonly trait: number;
  readonly spells: readonly Spell[];
}

export interface BookMove extends Omit<EnemyMove, 'effects'> {
  readonly spells: readonly Spell[];
  /** Units a tick, and 0 for a move with no charge. */
  readonly rushSpeed: number;
  readonly rushTicks: number;
}

export interface Book {
  /** Archetypes first, then upgrades, guild buffs, the alpha's traits and buffs. */
  readonly traits: readonly Trait[];
  readonly firstUpgrade: number;
  readonly firstBuff: number;
  /** By `effect` in shots and zones. */
  readonly spells: readonly Spell[];
  readonly triggerCount: number;
  readonly triggers: Readonly<Record<Cue, readonly BookTrigger[]>>;
  /** By enemy kind, then phase. */
  readonly moves: readonly (readonly (readonly BookMove[])[])[];
  readonly hazards: readonly {
    readonly everyTicks: number;
    readonly attack: number;
    readonly spells: readonly Spell[];
  }[];
  readonly crystalBurst: Spell;
  readonly burning: Spell;
  readonly reflection: Spell;
  /** The shards that fill the air in a swarm. */
  readonly stray: Spell;
  readonly clan: Clan;
  /** By enemy kind: an index into `BEHAVIOURS`. */
  readonly behaviours: Uint8Array;
  /** By objective, then enemy kind: units a tick. */
  readonly speeds: readonly Int32Array[];
  /** By `bodyOf(kind, rank)`, in units. */
  readonly radii: Int32Array;
  /** The largest radius of anything but a boss, and of those with no rank. */
  readonly troopRadius: number;
  readonly fodderRadius: number;
  /** By an upgrade's rank. */
  readonly rankPowers: readonly number[];
  /** The side of the square arena. */
  readonly arenaTiles: number;
}

export function unitsPerTick(pixelsPerSecond: number): number {
  return ((pixelsPerSecond * PIXEL) / TICKS_PER_SECOND) | 0;
}

/** Indexes `radii`. */
export function bodyOf(kind: number, rank: number): number {
  return (kind << 3) | rank;
}

export function enemyKind(rules: Rules, id: string): number {
  return rules.enemies.findIndex((enemy) => enemy.id === id);
}

/** Multipliers on an enemy of a rank. */
export function rankScales(rules: Rules, rank: number): Rules['horde']['elite'] {
  return rank === Rank.Soldier ? rules.horde.soldier : rank === Rank.Elite ? rules.horde.elite : UNRANKED;
}

const UNRANKED = { health: ONE, attack: ONE, size: ONE, worth: 0 } as const;
export const STRAY = {
  does: 'shots',
  look: 'shard',
  damage: 2_000,
  knockback: 0,
  radius: 6,
  speed: 300,
  lifeTicks: 90,
  pierce: 0,
  bounces: false,
} as const;
const ARENA_TILES = 32;
/** A swarm's arena grows to keep about this many enemies to a tile. */
const SWARM_PER_TILE = 5;

function toSpell(effect: Effect, number: number, isWeapon: boolean): Spell {
  const hit = 'look' in effect ? effect : undefined;
  const shots = effect.does === 'shots' ? effect : undefined;
  const zone = effect.does === 'zone' ? effect : undefined;
  return {
    number,
    effect,
    look: LOOKS.indexOf(hit?.look ?? 'path'),
    radius: (shots?.radius ?? 0) * PIXEL,
    speed: unitsPerTick(shots?.speed ?? 0),
    pierce: shots?.pierce ?? 0,
    knockback: (hit?.knockback ?? 0) * PIXEL,
    chillTicks: hit?.chillTicks ?? 0,
    burnTicks: hit?.burnTicks ?? 0,
    bounces: shots?.bounces ?? false,
    follows: zone?.at === 'following',
    lastTicks: zone?.lastTicks ?? shots?.lifeTicks ?? 0,
    pulseTicks: zone?.pulseTicks ?? 0,
    isWeapon,
  };
}

export function openBook(setup: RunSetup): Book {
  const { rules } = setup;
  const spells: Spell[] = [];
  const enter = (effects: readonly Effect[], isWeapon = false): Spell[] =>
    effects.map((effect) => (spells[spells.length] = toSpell(effect, spells.length, isWeapon)));
  const plain = { chillTicks: 0, burnTicks: 0, count: 1, countPerRank: 0, spread: 0 };
  const burst = (look: Look, radius: number, damage: number, knockback: number): Spell =>
    enter([{ does: 'blast', look, radius, damage, knockback, halfAngle: HALF_TURN, ...plain }])[0];
  const toMove = ({ range, windupTicks, restTicks, effects }: EnemyMove): BookMove => {
    const rush = effects.find((effect) => effect.does === 'rush');
    const rushSpeed = unitsPerTick(rush?.speed ?? 0);
    return { range, windupTicks, restTicks, spells: enter(effects), rushSpeed, rushTicks: rush?.ticks ?? 0 };
  };

  const traits = locateTraits(rules).map(({ trait }) => trait);
  const triggers = traits
    .flatMap((owner, trait) => owner.triggers.map((trigger) => ({ trigger, trait })))
    .map(({ trigger: { on, everyTicks, chance, effects }, trait }, number): BookTrigger => {
      return { on, everyTicks, chance, number, trait, spells: enter(effects, on === 'weapon') };
    });
  const swarmEnemies = setup.scenario === 'swarm' ? setup.swarmEnemies : 0;
  const clan = rules.clans[CLANS.indexOf(setup.clan)];
  const radii = Int32Array.from({ length: bodyOf(rules.enemies.length, 0) }, (_, body) =>
    scale(rules.enemies[body >> 3].radius * PIXEL, rankScales(rules, body & 7).size),
  );
  const troops = [...clan.roster, rules.twists.shieldLines, rules.twists.bones, rules.twists.moult];
  const widest = (ranks: readonly number[]): number => {
    const summoned = spells.flatMap(({ effect }) => (effect.does === 'summon' ? effect : []));
    const kinds = [...troops, ...summoned].map(({ enemy }) => enemyKind(rules, enemy));
    return Math.max(...kinds.flatMap((kind) => ranks.map((rank) => radii[bodyOf(kind, rank)])));
  };

  return {
    traits,
    firstUpgrade: rules.archetypes.length,
    firstBuff: traits.length - rules.buffs.length,
    spells,
    triggerCount: triggers.length,
    triggers: Object.fromEntries(CUES.map((cue) => [cue, triggers.filter(({ on }) => on === cue)])) as Record<
      Cue,
      BookTrigger[]
    >,
    moves: rules.enemies.map(({ phases }) => phases.map((moves) => moves.map(toMove))),
    hazards: rules.hazards
      .filter(({ fromTier }) => fromTier <= setup.tier)
      .map(({ everyTicks, attack, effects }) => ({ everyTicks, attack, spells: enter(effects) })),
    crystalBurst: burst('crystal', rules.run.crystal.radius, rules.run.crystal.damage, 40),
    burning: burst('flame', 1, rules.horde.burnDamage, 0),
    reflection: burst('shard', 1, ONE, 30),
    stray: enter([{ ...STRAY, ...plain }])[0],
    clan,
    behaviours: Uint8Array.from(rules.enemies, ({ behaviour }) => BEHAVIOURS.indexOf(behaviour)),
    speeds: OBJECTIVES.map((objective) => {
      const pace = evaluate(rules.objectives[objective].troopSpeed, { tierStep: setup.tier - 1 });
      return Int32Array.from(rules.enemies, ({ id, speed }) =>
        scale(unitsPerTick(speed), id === clan.champion || id === clan.guardian ? ONE : pace),
      );
    }),
    radii,
    troopRadius: widest([Rank.Fodder, Rank.Soldier, Rank.Elite]),
    fodderRadius: widest([Rank.Fodder]),
    rankPowers: Array.from({ length: 11 }, (_, rank) => evaluate(rules.heroes.rankPower, { rank })),
    arenaTiles: Math.max(ARENA_TILES, Math.ceil(Math.sqrt(swarmEnemies / SWARM_PER_TILE))),
  };
}
