/** Each clan's twist: what follows the death of one of its troops, and what it does on a timer. */
import { alongX, alongY, angleOf, PIXEL, QUARTER_TURN } from '../../core/geometry.ts';
import { below } from '../../core/random.ts';
import { ONE } from '../../core/scaled.ts';
import { MAX_SEATS, TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { enemyKind } from '../book.ts';
import { NO_SEAT, Pickup, Rank, Tile, TILE } from '../codes.ts';
import { clearTile } from '../combat/breaking.ts';
import { findEnemies } from '../combat/targets.ts';
import { Event } from '../events.ts';
import { isSeated, isUp, tileAt } from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { groundAt, tileX, tileY } from '../space/ground.ts';
import { dropPickup } from './pickups.ts';
import { placeNear, spawnEnemy } from './spawn.ts';
import { anyHero } from './spawning.ts';

const MAX_FRENZIED = 24;
const SPROUT_SECONDS = 2;
const SHIELD_SPACING = 34 * PIXEL;

export function raiseTroop(rift: SimRift, id: string, x: number, y: number): void {
  const kind = enemyKind(rift.setup.rules, id);
  if (spawnEnemy(rift, kind, Rank.Fodder, x, y) >= 0) rift.events.emit(Event.Rise, x, y, NO_SEAT, 0, kind);
}

/** Call this before any row is removed, while the grid still holds. */
export function twistDeath(rift: SimRift, row: number): void {
  const { enemies, book, rng, scratch, setup } = rift;
  const { frenzy, bones, moult } = setup.rules.twists;
  const x = enemies.x[row];
  const y = enemies.y[row];
  // What has risen or been shed is worth nothing, and does not come back again.
  const canReturn = setup.rules.enemies[enemies.kind[row]].worth > 0;
  if (book.clan.twist === 'frenzy') {
    for (let i = findEnemies(rift, NO_SEAT, x, y, frenzy.radius * PIXEL, MAX_FRENZIED) - 1; i >= 0; i--) {
      if (enemies.rank[scratch.found[i]] < Rank.Champion) enemies.frenzyTicks[scratch.found[i]] = frenzy.ticks;
    }
  } else if (book.clan.twist === 'bones' && canReturn && below(rng.sim, ONE) < bones.chance) {
    dropPickup(rift, Pickup.Bones, x, y, bones.riseTicks);
  } else if (book.clan.twist === 'moult' && canReturn && below(rng.sim, ONE) < moult.chance) {
    raiseTroop(rift, moult.enemy, x, y);
  }
}

function sowThorns(rift: SimRift): void {
  const { terrain, heroes, run, setup } = rift;
  const seat = anyHero(rift);
  const place = placeNear(rift, seat, 130 * PIXEL, 240 * PIXEL);
  if (!place) return;
  const { length } = setup.rules.twists.thorns;
  const isAcross = Math.abs(place.y - heroes.y[seat]) > Math.abs(place.x - heroes.x[seat]);
  for (let along = -(length >> 1); along < length - (length >> 1); along++) {
    const x = place.x + (isAcross ? along * TILE : 0);
    const y = place.y + (isAcross ? 0 : along * TILE);
    if (groundAt(rift, x, y) !== Tile.Floor) continue;
    terrain.tile[tileAt(rift, x, y)] = Tile.Sprout;
    terrain.seconds[tileAt(rift, x, y)] = SPROUT_SECONDS;
  }
  run.terrainVersion++;
}

function isStoodOn(rift: SimRift, tile: number): boolean {
  const { x, y } = rift.heroes;
  const reach = TILE / 2 + rift.setup.rules.heroes.radius * PIXEL;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const distance = Math.max(Math.abs(x[seat] - tileX(rift, tile)), Math.abs(y[seat] - tileY(rift, tile)));
    if (isSeated(rift, seat) && distance <= reach) return true;
  }
  return false;
}

/** Once a second. A sprout under a hero withers, so nobody is ever caught inside thorns. */
function ageThorns(rift: SimRift): void {
  const { terrain, run, setup } = rift;
  const { seconds } = terrain;
  for (let tile = 0; tile < seconds.length; tile++) {
    if (seconds[tile] === 0 || --seconds[tile] > 0) continue;
    if (terrain.tile[tile] === Tile.Sprout && !isStoodOn(rift, tile)) {
      terrain.tile[tile] = Tile.Thorns;
      terrain.hits[tile] = setup.rules.twists.thorns.hits;
      seconds[tile] = setup.rules.twists.thorns.lastSeconds;
      run.terrainVersion++;
    } else if (terrain.tile[tile] <= Tile.Thorns) clearTile(rift, tile, NO_SEAT);
  }
}

function sendShieldLine(rift: SimRift): void {
  const { heroes, setup } = rift;
  const { enemy, length } = setup.rules.twists.shieldLines;
  const seat = anyHero(rift);
  const place = placeNear(rift, seat, 340 * PIXEL, 420 * PIXEL);
  if (!place) return;
  const sideways = angleOf(heroes.x[seat] - place.x, heroes.y[seat] - place.y) + QUARTER_TURN;
  for (let i = 0; i < length; i++) {
    const offset = ((2 * i + 1 - length) * SHIELD_SPACING) / 2;
    const x = place.x + alongX(sideways, offset);
    spawnEnemy(rift, enemyKind(setup.rules, enemy), Rank.Fodder, x, place.y + alongY(sideways, offset));
  }
}

export function runTwist(rift: SimRift): void {
  const { book, heroes, run, setup } = rift;
  const { thorns, shieldLines, debt } = setup.rules.twists;
  if (book.clan.twist === 'thorns') {
    if (run.stageTicks % TICKS_PER_SECOND === 0) ageThorns(rift);
    if (run.stageTicks % thorns.everyTicks === 0) sowThorns(rift);
  } else if (book.clan.twist === 'shieldLines' && run.stageTicks % shieldLines.everyTicks === 0) {
    sendShieldLine(rift);
  } else if (book.clan.twist === 'debt' && run.stageTicks % debt.everyTicks === 0) {
    const seat = anyHero(rift);
    if (isUp(rift, seat) && heroes.debtTicks[seat] === 0) heroes.debtTicks[seat] = debt.dueTicks;
  }
}
