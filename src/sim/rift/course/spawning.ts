/** The flow of the horde: packs, ranked soldiers, elites and surges, or a swarm that is kept at its size. */
import { evaluate, type FormulaSpec } from '../../core/formula.ts';
import { isWithin, PIXEL, TURN } from '../../core/geometry.ts';
import { below, between, weighted } from '../../core/random.ts';
import { ONE, scale } from '../../core/scaled.ts';
import type { FightVariable } from '../../rules/schema.ts';
import { TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { enemyKind, STRAY } from '../book.ts';
import { OBJECTIVES, Rank, Tile } from '../codes.ts';
import { secondsEnraged } from '../combat/perils.ts';
import { addShot } from '../combat/shots.ts';
import { Event } from '../events.ts';
import {
  arenaCentre,
  arenaSize,
  fightVariables,
  isEnraged,
  isSeated,
  isUp,
  scaledBy,
  seatsWhere,
  tileAt,
} from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { groundAt } from '../space/ground.ts';
import { placeNear, PLACING_TRIES, spawnAround, spawnEnemy, type Place } from './spawn.ts';

export const SWARM_SHOTS = 2_000;

/** The director sends enemies once in this many ticks. */
const WAVE_TICKS = 6;
const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const NEAREST = 400 * PIXEL;
const FURTHEST = 640 * PIXEL;
const PACK_SPREAD = 36 * PIXEL;
const SURGE_RADIUS = 380 * PIXEL;
/** The first ring is near enough to be fought within seconds. */
const OPENING_RADIUS = 250 * PIXEL;
const OPENING_SIZE = 8;

export function roll(rift: SimRift, formula: FormulaSpec<FightVariable>): number {
  return evaluate(formula, fightVariables(rift), rift.rng.sim);
}

/** A standing hero, or any hero when none is standing. */
export function anyHero(rift: SimRift): number {
  const standing = seatsWhere(rift, isUp);
  const seats = standing.length > 0 ? standing : seatsWhere(rift, isSeated);
  return seats.length > 0 ? seats[below(rift.rng.sim, seats.length)] : 0;
}

/** Returns a function that draws a kind from the clan's roster. */
function troopDrawer(rift: SimRift): () => number {
  const { roster } = rift.book.clan;
  const weights = roster.map(({ weight }) => roll(rift, weight));
  const kinds = roster.map(({ enemy }) => enemyKind(rift.setup.rules, enemy));
  return () => kinds[Math.max(0, weighted(rift.rng.sim, weights))];
}

export function setThreat(rift: SimRift): void {
  const { run, setup } = rift;
  const { health, attack, attackByTier, attackByPartySize, enrage } = setup.rules.horde;
  const trim = scale(attackByTier[setup.tier - 1], attackByPartySize[run.partySize - 1]);
  run.healthScale = scaledBy(rift, ONE, [...health, setup.rules.objectives[OBJECTIVES[run.objective]].troopHealth]);
  run.attackScale = scale(scaledBy(rift, ONE, attack), trim);
  if (isEnraged(rift))
    run.attackScale = scale(run.attackScale, enrage.attack + secondsEnraged(rift) * enrage.growthPerSecond);
}

function sendPack(rift: SimRift, size: number, leaderRank: number): void {
  const { rng } = rift;
  const place = placeNear(rift, anyHero(rift), NEAREST, FURTHEST);
  if (!place) return;
  const drawKind = troopDrawer(rift);
  spawnEnemy(rift, drawKind(), leaderRank, place.x, place.y);
  for (let i = 1; i < size; i++) {
    const x = place.x + between(rng.sim, -PACK_SPREAD, PACK_SPREAD);
    spawnEnemy(rift, drawKind(), Rank.Fodder, x, place.y + between(rng.sim, -PACK_SPREAD, PACK_SPREAD));
  }
}

function sendRing(rift: SimRift, x: number, y: number, size: number, radius: number): void {
  const { book, setup } = rift;
  const count = scaledBy(rift, size, setup.rules.horde.numbers);
  spawnAround(
    rift,
    enemyKind(setup.rules, book.clan.roster[0].enemy),
    Rank.Fodder,
    Math.min(TURN, count),
    x,
    y,
    radius,
  );
}

function sendWaves(rift: SimRift): void {
  const { run, enemies, heroes, events, setup } = rift;
  const { horde, objectives } = setup.rules;
  const { spawnsPerMinute, crowd } = objectives[OBJECTIVES[run.objective]];
  const limit = Math.min(enemies.capacity, scaledBy(rift, roll(rift, crowd), horde.numbers));
  const rate = Math.min(1_000_000, scaledBy(rift, roll(rift, spawnsPerMinute), horde.numbers));
  if (enemies.count < limit) run.spawnCredit += WAVE_TICKS * rate;
  while (run.spawnCredit > 0) {
    const size = roll(rift, horde.packSize);
    run.spawnCredit -= size * TICKS_PER_MINUTE;
    if (enemies.count < limit) sendPack(rift, size, Rank.Fodder);
  }
  if (run.clock >= run.nextSoldier) {
    run.nextSoldier = run.clock + roll(rift, horde.soldierEveryTicks);
    sendPack(rift, 1, Rank.Soldier);
  }
  if (run.clock >= run.nextElite) {
    run.nextElite = run.clock + roll(rift, horde.eliteEveryTicks);
    sendPack(rift, 1, Rank.Elite);
  }
  if (run.clock >= run.nextSurge && enemies.count < limit) {
    run.nextSurge = run.clock + roll(rift, horde.surgeEveryTicks);
    const seat = anyHero(rift);
    events.emit(Event.Surge, heroes.x[seat], heroes.y[seat], seat);
    sendRing(rift, heroes.x[seat], heroes.y[seat], roll(rift, horde.surgeSize), SURGE_RADIUS);
  }
}

/** Anywhere on the floor, and clear of the nearest hero unless the party is everywhere. */
function anyPlace(rift: SimRift, berth: number): Place {
  const { heroes, terrain, rng } = rift;
  for (let tries = 0; ; tries++) {
    const x = below(rng.sim, arenaSize(rift));
    const y = below(rng.sim, arenaSize(rift));
    if (groundAt(rift, x, y) >= Tile.Wall) continue;
    const seat = terrain.nearestSeat[tileAt(rift, x, y)];
    if (!isWithin(heroes.x[seat] - x, heroes.y[seat] - y, berth) || tries > PLACING_TRIES) return { x, y };
  }
}

/** Brings the horde up to a size, all over the arena. */
function scatterHorde(rift: SimRift, size: number): void {
  const { enemies } = rift;
  const drawKind = troopDrawer(rift);
  while (enemies.count < Math.min(size, enemies.capacity)) {
    const { x, y } = anyPlace(rift, OPENING_RADIUS);
    spawnEnemy(rift, drawKind(), Rank.Fodder, x, y);
  }
}

function refillSwarm(rift: SimRift): void {
  const { shots, stats, book, rng, setup } = rift;
  scatterHorde(rift, setup.swarmEnemies);
  const seat = anyHero(rift);
  while (shots.count < SWARM_SHOTS) {
    const { x, y } = anyPlace(rift, 0);
    addShot(rift, book.stray, seat, scale(stats.attack[seat], STRAY.damage), x, y, below(rng.sim, TURN));
  }
}

export function openSpawning(rift: SimRift): void {
  const { run, setup } = rift;
  const { horde } = setup.rules;
  run.spawnCredit = 0;
  run.nextSoldier = run.clock + roll(rift, horde.soldierEveryTicks);
  run.nextElite = run.clock + roll(rift, horde.eliteEveryTicks);
  run.nextSurge = run.clock + roll(rift, horde.surgeEveryTicks);
  const centre = arenaCentre(rift);
  if (setup.scenario === 'swarm') return refillSwarm(rift);
  sendRing(rift, centre, centre, OPENING_SIZE, OPENING_RADIUS);
  const { garrison } = setup.rules.objectives[OBJECTIVES[run.objective]];
  scatterHorde(rift, scaledBy(rift, roll(rift, garrison), horde.numbers));
}

export function runSpawning(rift: SimRift): void {
  const { run, setup } = rift;
  if (run.stageTicks % TICKS_PER_SECOND === 0) setThreat(rift);
  if (setup.scenario === 'swarm') refillSwarm(rift);
  else if (run.stageTicks % WAVE_TICKS === 0) sendWaves(rift);
}
