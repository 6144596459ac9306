/** The meanings of the state's coded columns. */

/** In any column that holds a seat: nobody, or the clan. */
export const NO_SEAT = -1;

export const Stage = { Duel: 0, Vote: 1, Fight: 2, Verdict: 3, Camp: 4, Won: 5, Routed: 6 } as const;

/** `run.objective` is an index here. A Choice node is `banner` until its vote ends. */
export const OBJECTIVES = ['breach', 'hunt', 'banner', 'feud', 'raid', 'warlord', 'guardian'] as const;
export type ObjectiveId = (typeof OBJECTIVES)[number];
export const Objective = { Breach: 0, Hunt: 1, Banner: 2, Feud: 3, Raid: 4, Warlord: 5, Guardian: 6 } as const;

export const NodeResult = { Unplayed: 0, Won: 1, Routed: 2 } as const;

/** What became of a champion. `prevailed` is the winner of a feud; `raided` brought the forge down. */
export const FATES = ['unmet', 'seen', 'fled', 'spared', 'killed', 'executed', 'prevailed', 'raided'] as const;
export type FateId = (typeof FATES)[number];
export const Fate = { Unmet: 0, Seen: 1, Fled: 2, Spared: 3, Killed: 4, Executed: 5, Prevailed: 6, Raided: 7 } as const;

/** A `Duellist` is the target that stands in for a duelling hero. It has no body of its own to draw. */
export const Rank = { Fodder: 0, Soldier: 1, Elite: 2, Champion: 3, Guardian: 4, Duellist: 5 } as const;

/** An `Emerging` enemy has just spawned, and can neither move nor hurt. A `Holding` one is as near as it wants to be. */
export const Action = {
  Chasing: 0,
  Emerging: 1,
  WindingUp: 2,
  Charging: 3,
  Fleeing: 4,
  Kneeling: 5,
  Holding: 6,
} as const;

/** Tiles from `Wall` up stop everyone. `Thorns` stop only heroes and their shots. A `Sprout` is about to be thorns. */
export const Tile = { Floor: 0, Sprout: 1, Thorns: 2, Wall: 3, Pillar: 4, Crystal: 5, Border: 6 } as const;

export const Pickup = { Mote: 0, Heart: 1, Bones: 2 } as const;

export const Site = { Banner: 0, Forge: 1, Exit: 2, BannerPortal: 3, FeudPortal: 4, Campfire: 5 } as const;

/** What a hero is doing, other than walking. */
export const Rush = { None: 0, Dash: 1, Lunge: 2 } as const;

/** A tile is 64 pixels square. */
export const TILE_BITS = 12;
export const TILE = 1 << TILE_BITS;

/** A following zone goes round its hero in 64 ticks. */
export const ORBIT_TURN = 4;
