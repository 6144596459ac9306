/** The closed sets of names that rules, sim and screens share. State stores a name as its index here. */

export const TICKS_PER_SECOND = 30;
export const MAX_SEATS = 8;
export const MAX_TIER = 10;
export const MAX_LEVEL = 10;

/** Every hero stat, with its range. Those that start at 10,000 are multipliers. */
export const STAT_LIMITS = {
  attack: [1, 1_000_000],
  defence: [0, 100_000],
  maxHp: [1, 1_000_000],
  /** Pixels a second. */
  speed: [30, 600],
  /** The rate of the weapon. */
  haste: [2_000, 60_000],
  /** The size of arcs, blasts and fields, and the reach of shots and chains. */
  area: [2_000, 30_000],
  /** More swings, shots or chains in each weapon activation. */
  extraShots: [0, 6],
  critChance: [0, 10_000],
  /** Added once to each weapon activation. */
  banner: [0, 100_000],
  /** Health a second. */
  regen: [0, 100_000],
  /** The reach, in pixels, of the pull on pickups. */
  magnet: [0, 1_000],
  dashHaste: [2_000, 40_000],
  signatureHaste: [2_000, 40_000],
  reviveRate: [2_000, 100_000],
  /** The share of damage taken that strikes back. Above zero, hostile shots are turned round too. */
  reflect: [0, 100_000],
} as const;

export type Stat = keyof typeof STAT_LIMITS;
export type Stats = Readonly<Record<Stat, number>>;
export const STATS = Object.keys(STAT_LIMITS) as readonly Stat[];

/** What a trigger waits for. `weapon` fires whenever a target is in range; `hit` is a hit by that weapon. */
export const CUES = [
  'weapon',
  'signature',
  'fighting',
  'moving',
  'dash',
  'lunging',
  'hit',
  'kill',
  'chilledKill',
  'burningKill',
  'eliteKill',
  'hurt',
  'lowHealth',
  'allyDown',
  'alphaDown',
] as const;
export type Cue = (typeof CUES)[number];

/** How a shot, zone, blast or chain is drawn and heard. The sim only passes it on. */
export const LOOKS = [
  'cleave',
  'blade',
  'bolt',
  'spark',
  'lance',
  'field',
  'frost',
  'flame',
  'shard',
  'disc',
  'orbit',
  'wave',
  'star',
  'crystal',
  'spit',
  'slam',
  'beam',
  'pool',
  'path',
] as const;
export type Look = (typeof LOOKS)[number];

export const BEHAVIOURS = ['swarm', 'charge', 'shoot', 'shield', 'summon'] as const;
export const TWISTS = ['frenzy', 'thorns', 'shieldLines', 'bones', 'debt', 'moult'] as const;

export const ARCHETYPES = ['bulwark', 'striker', 'ranger', 'weaver'] as const;
export type ArchetypeId = (typeof ARCHETYPES)[number];

export const CLANS = ['blood', 'grove', 'khargol', 'ossari', 'tallymen', 'vhel'] as const;
export type ClanId = (typeof CLANS)[number];

export const CHAMPION_RANKS = ['whelp', 'reaver', 'warlord', 'apex'] as const;
export type ChampionRank = (typeof CHAMPION_RANKS)[number];

export const EPITHETS = ['ripper', 'unbroken'] as const;
export type Epithet = (typeof EPITHETS)[number];

export const NODE_KINDS = ['breach', 'hunt', 'choice', 'warlord', 'guardian'] as const;
export type NodeKind = (typeof NODE_KINDS)[number];
