/** The course of a run: how a node begins and ends, and the camp between two. */
import { evaluate } from '../../core/formula.ts';
import { PIXEL } from '../../core/geometry.ts';
import { ONE, scale } from '../../core/scaled.ts';
import { addRow, removeRow } from '../../core/tables.ts';
import { CHAMPION_RANKS, TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { enemyKind } from '../book.ts';
import { Fate, NO_SEAT, NodeResult, Objective, OBJECTIVES, Pickup, Rank, Site, Stage, Tile } from '../codes.ts';
import { clearTile } from '../combat/breaking.ts';
import { mendHero, raiseHero } from '../combat/wounds.ts';
import { Press } from '../command.ts';
import { Event } from '../events.ts';
import { arenaCentre, hasPressed, isSeated, isUp, scaledBy, seatsWhere } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { placeAtCentre } from '../roster.ts';
import { ROLES, type Role } from '../setup.ts';
import { layArena } from '../space/arena.ts';
import { tracePursuit, traceRoute } from '../space/flow.ts';
import { placeNear, spawnBoss } from './spawn.ts';
import { openSpawning, roll, setThreat } from './spawning.ts';

/** From the centre, and so inside the clearing. */
const STAND_OFF = 230 * PIXEL;
const PORTAL_RADIUS = 90 * PIXEL;
/** Long enough to see the camp, however ready the party is. */
const LEAST_CAMP_TICKS = 2 * TICKS_PER_SECOND;

export function enterStage({ run, events }: Rift, stage: number, goal = 0): void {
  run.stage = stage;
  run.stageTicks = run.progress = 0;
  run.goal = goal;
  events.emit(Event.Stage, 0, 0, NO_SEAT, stage, run.objective);
}

export function addSite({ sites }: Rift, kind: number, x: number, y: number, radius: number, limit = 0): void {
  const row = addRow(sites);
  sites.kind[row] = kind;
  sites.x[row] = x;
  sites.y[row] = y;
  sites.radius[row] = radius;
  sites.value[row] = sites.limit[row] = limit;
}

/** Ends all danger. The first `keptBosses` rows stay. */
export function clearField(rift: Rift, keptBosses = 0): void {
  const { run, enemies, shots, zones, sites, pickups, heroes, terrain } = rift;
  enemies.count = run.bossCount = keptBosses;
  shots.count = zones.count = sites.count = run.stormRadius = 0;
  for (let row = pickups.count - 1; row >= 0; row--) if (pickups.kind[row] !== Pickup.Mote) removeRow(pickups, row);
  for (let tile = 0; tile < terrain.tile.length; tile++)
    if (terrain.seconds[tile] > 0 && terrain.tile[tile] <= Tile.Thorns) clearTile(rift, tile, NO_SEAT);
  for (const seat of seatsWhere(rift, isSeated)) {
    heroes.debtTicks[seat] = 0;
    if (!isUp(rift, seat)) raiseHero(rift, seat);
  }
}

/** A new arena, with the party whole and at its centre. */
export function enterArena(rift: SimRift): void {
  const { run, heroes, stats } = rift;
  const party = seatsWhere(rift, isSeated);
  run.partySize = Math.max(1, party.length);
  run.stageTicks = 0;
  clearField(rift);
  layArena(rift);
  // Seats that are empty now are placed too, in case their heroes come back.
  for (let seat = 0; seat < heroes.x.length; seat++) if (heroes.level[seat] > 0) placeAtCentre(rift, seat);
  for (const seat of party) heroes.hp[seat] = stats.maxHp[seat];
  heroes.ready.fill(0);
  tracePursuit(rift);
}

function summonChampion(rift: SimRift, role: Role, health: number, offsetX: number): void {
  const { champions, book, run, setup } = rift;
  const { horde, enemies } = setup.rules;
  const kind = enemyKind(setup.rules, book.clan.champion);
  const rank = CHAMPION_RANKS.indexOf(setup.champions[role]!.rank);
  const ranked = scale(scale(enemies[kind].health, health), evaluate(horde.championHealth, { rank }));
  const centre = arenaCentre(rift);
  const place = { x: centre + offsetX, y: centre - STAND_OFF };
  spawnBoss(rift, kind, Rank.Champion, ROLES.indexOf(role), scaledBy(rift, ranked, horde.bossHealth), place);
  champions.fate[ROLES.indexOf(role)] = Fate.Seen;
  champions.node[ROLES.indexOf(role)] = run.node;
}

export function beginFight(rift: SimRift, objective: number): void {
  const { run, sites, book, setup } = rift;
  const { objectives, horde, enemies } = setup.rules;
  const centre = arenaCentre(rift);
  run.objective = objective;
  sites.count = 0;
  enterStage(rift, Stage.Fight);
  setThreat(rift);
  if (objective === Objective.Breach) {
    run.goal = Math.max(1, scaledBy(rift, roll(rift, objectives.breach.goal), horde.goals));
  } else if (objective === Objective.Hunt) {
    summonChampion(rift, 'hunted', ONE, 0);
  } else if (objective === Objective.Banner) {
    run.goal = objectives.banner.holdTicks;
    addSite(rift, Site.Banner, centre, centre, objectives.banner.radius * PIXEL);
  } else if (objective === Objective.Feud) {
    summonChampion(rift, 'challenger', objectives.feud.health, -STAND_OFF);
    summonChampion(rift, 'defender', objectives.feud.health, STAND_OFF);
  } else if (objective === Objective.Raid) {
    addSite(
      rift,
      Site.Forge,
      centre,
      centre,
      56 * PIXEL,
      Math.max(1, scale(roll(rift, objectives.raid.forgeHealth), run.attackScale)),
    );
    summonChampion(rift, 'raider', ONE, 0);
  } else if (objective === Objective.Warlord) {
    summonChampion(rift, 'warlord', objectives.warlord.health, 0);
  } else {
    const kind = enemyKind(setup.rules, book.clan.guardian);
    const maxHp = scaledBy(rift, enemies[kind].health, horde.bossHealth);
    spawnBoss(rift, kind, Rank.Guardian, 0, maxHp, { x: centre, y: centre - STAND_OFF });
  }
  traceRoute(rift);
  openSpawning(rift);
}

export function beginNode(rift: SimRift, node: number): void {
  const { run, setup } = rift;
  const kind = setup.scenario === 'rift' ? setup.rules.run.nodes[node] : 'breach';
  run.node = node;
  enterArena(rift);
  if (kind !== 'choice') return beginFight(rift, OBJECTIVES.indexOf(kind));
  if (setup.champions.raider) return beginFight(rift, Objective.Raid);
  const centre = arenaCentre(rift);
  run.objective = Objective.Banner;
  addSite(rift, Site.BannerPortal, centre - 2 * PORTAL_RADIUS, centre, PORTAL_RADIUS);
  addSite(rift, Site.FeudPortal, centre + 2 * PORTAL_RADIUS, centre, PORTAL_RADIUS);
  enterStage(rift, Stage.Vote);
}

/** Notes how long the fight took. A verdict may follow before the node is finished. */
export function endFight({ nodes, run }: Rift): void {
  nodes.objective[run.node] = run.objective;
  nodes.ticks[run.node] = run.stageTicks;
}

export function loseNode(rift: Rift): void {
  endFight(rift);
  rift.nodes.result[rift.run.node] = NodeResult.Routed;
  enterStage(rift, Stage.Routed);
}

export function winNode(rift: SimRift): void {
  const { nodes, heroes, run, setup } = rift;
  const { rules, scenario } = setup;
  clearField(rift);
  nodes.result[run.node] = NodeResult.Won;
  const ore = scaledBy(rift, roll(rift, rules.objectives[OBJECTIVES[run.objective]].ore), rules.run.pay);
  nodes.ore[run.node] = scenario === 'rift' ? ore : 0;
  if (scenario !== 'rift' || run.node === rules.run.nodes.length - 1) return enterStage(rift, Stage.Won);
  const [first = 0] = seatsWhere(rift, isSeated);
  const { x, y } = placeNear(rift, first, 80 * PIXEL, 110 * PIXEL) ?? { x: heroes.x[first], y: heroes.y[first] };
  addSite(rift, Site.Campfire, x, y, 40 * PIXEL);
  enterStage(rift, Stage.Camp);
}

/** Heals the party, and ends early once all are ready. */
export function runCamp(rift: SimRift): void {
  const { heroes, stats, run, setup } = rift;
  const party = seatsWhere(rift, isSeated);
  for (const seat of party) {
    mendHero(rift, seat, Math.ceil(stats.maxHp[seat] / LEAST_CAMP_TICKS));
    if (hasPressed(rift, seat, Press.Use)) heroes.ready[seat] = 1;
  }
  const isEarly = run.stageTicks >= LEAST_CAMP_TICKS && party.every((seat) => heroes.ready[seat]);
  if (isEarly || run.stageTicks >= setup.rules.run.campTicks) beginNode(rift, run.node + 1);
}
