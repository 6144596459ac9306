/** What a run has come to so far, as plain data for the results screen and the world's ledgers. */
import { scale } from '../core/scaled.ts';
import type { ClanId } from '../rules/vocabulary.ts';
import { Fate, FATES, NodeResult, OBJECTIVES, Stage, type FateId, type ObjectiveId } from './codes.ts';
import { deedsRow, seatsWhere } from './queries.ts';
import { ROLES, type ChampionSetup, type Claimant, type Role } from './setup.ts';
import type { RiftView } from './view.ts';

export interface HeroDeeds {
  readonly seat: number;
  /** Every enemy, fodder included. */
  readonly slain: number;
  /** Killing blows on ranked soldiers, elites and bosses. */
  readonly kills: number;
  readonly eliteKills: number;
  readonly championKills: number;
  readonly damageDealt: number;
  readonly damageTaken: number;
  readonly downs: number;
  readonly revives: number;
  /** Times it was the last of a party on its feet, and the party recovered. */
  readonly lastStands: number;
  /** Kills of an enemy that had downed a friend. */
  readonly avenged: number;
}

export interface ChampionOutcome extends ChampionSetup {
  readonly role: Role;
  readonly fate: Exclude<FateId, 'unmet'>;
  readonly killerSeat: number | null;
}

export interface NodeOutcome {
  readonly objective: ObjectiveId;
  readonly won: boolean;
  readonly ticks: number;
  /** Before a rout or a raid takes its share. */
  readonly ore: number;
  readonly heroes: readonly HeroDeeds[];
  readonly champions: readonly ChampionOutcome[];
}

export interface RunOutcome {
  readonly result: 'playing' | 'won' | 'routed';
  readonly clan: ClanId;
  readonly tier: number;
  /** Not counting pauses. */
  readonly ticks: number;
  /** Finished nodes only. Once a node is here it never changes. */
  readonly nodes: readonly NodeOutcome[];
  readonly raidLanded: boolean;
  /** What each player takes home: half after a rout, and none after a landed raid. */
  readonly ore: number;
  /** From 1 to 3 after a win, by its speed. */
  readonly tiersUnlocked: number;
  readonly alpha: Claimant | null;
}

/** Also works for the node being fought. */
export function deedsOf(view: RiftView, node: number, seat: number): HeroDeeds {
  const { deeds } = view;
  const row = deedsRow(view, seat, node);
  return {
    seat,
    slain: deeds.slain[row],
    kills: deeds.kills[row],
    eliteKills: deeds.eliteKills[row],
    championKills: deeds.championKills[row],
    damageDealt: deeds.damageDealt[row],
    damageTaken: deeds.damageTaken[row],
    downs: deeds.downs[row],
    revives: deeds.revives[row],
    lastStands: deeds.lastStands[row],
    avenged: deeds.avenged[row],
  };
}

/** Over the whole run so far. */
export function damageDealt(view: RiftView, seat: number): number {
  let damage = 0;
  for (let node = 0; node <= view.run.node; node++) damage += view.deeds.damageDealt[deedsRow(view, seat, node)];
  return damage;
}

function nodeOutcome(view: RiftView, node: number): NodeOutcome {
  const { nodes, deeds, champions, setup } = view;
  const seats = seatsWhere(view, (_, seat) => deeds.fought[deedsRow(view, seat, node)] > 0);
  return {
    objective: OBJECTIVES[nodes.objective[node]],
    won: nodes.result[node] === NodeResult.Won,
    ticks: nodes.ticks[node],
    ore: nodes.ore[node],
    heroes: seats.map((seat) => deedsOf(view, node, seat)),
    champions: ROLES.flatMap((role, row) => {
      const champion = setup.champions[role];
      const fate = FATES[champions.fate[row]];
      if (!champion || fate === 'unmet' || champions.node[row] !== node) return [];
      const wasSlain = fate === 'killed' || fate === 'executed';
      return [{ ...champion, role, fate, killerSeat: wasSlain ? champions.killer[row] : null }];
    }),
  };
}

export function outcomeOf(view: RiftView): RunOutcome {
  const { run, setup } = view;
  const { nodes: course, routOre, fastClearTicks } = setup.rules.run;
  const finished = [...course.keys()].filter((node) => view.nodes.result[node] !== NodeResult.Unplayed);
  const nodes = finished.map((node) => nodeOutcome(view, node));
  const result = run.stage === Stage.Won ? 'won' : run.stage === Stage.Routed ? 'routed' : 'playing';
  const raidLanded = view.champions.fate[ROLES.indexOf('raider')] === Fate.Raided;
  const ore = nodes.reduce((sum, node) => sum + node.ore, 0);
  const fightTicks = nodes.reduce((sum, node) => sum + node.ticks, 0);
  const unlocks = result === 'won' && setup.scenario === 'rift';
  return {
    result,
    clan: setup.clan,
    tier: setup.tier,
    ticks: run.clock,
    nodes,
    raidLanded,
    ore: raidLanded ? 0 : result === 'routed' ? scale(ore, routOre) : ore,
    tiersUnlocked: unlocks ? 1 + fastClearTicks.filter((limit) => fightTicks <= limit).length : 0,
    alpha: setup.claimants[run.claimant] ?? null,
  };
}
