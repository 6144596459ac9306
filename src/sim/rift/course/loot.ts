/** What the slain leave behind, and what comes of picking it up. */
import { isWithin, PIXEL } from '../../core/geometry.ts';
import { below } from '../../core/random.ts';
import { addCapped, ONE } from '../../core/scaled.ts';
import { removeRow } from '../../core/tables.ts';
import { rankScales } from '../book.ts';
import { NO_SEAT, Objective, Pickup, Rank } from '../codes.ts';
import { cancelWindup } from '../combat/enemy-moves.ts';
import { healHero } from '../combat/wounds.ts';
import { Event } from '../events.ts';
import { isUp, scaledBy, seatsWhere } from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { dropPickup } from './pickups.ts';
import { raiseTroop, twistDeath } from './twists.ts';

const GRASP = 20 * PIXEL;
const TRAMPLE = 34 * PIXEL;

function dropLoot(rift: SimRift, row: number): void {
  const { enemies, run, rng } = rift;
  const { rules } = rift.setup;
  const rank = enemies.rank[row];
  // The ranked come no more often to a large party, so their worth grows with its goals.
  const bounty = rank === Rank.Fodder ? 0 : scaledBy(rift, rankScales(rules, rank).worth, rules.horde.goals);
  const worth = addCapped(rules.enemies[enemies.kind[row]].worth, bounty);
  if (worth === 0) return;
  if (run.objective === Objective.Breach) run.progress = Math.min(run.goal, run.progress + worth);
  dropPickup(rift, Pickup.Mote, enemies.x[row], enemies.y[row], worth);
  if (rank === Rank.Elite || below(rng.sim, ONE) < rules.run.heartChance) {
    dropPickup(rift, Pickup.Heart, enemies.x[row] + GRASP, enemies.y[row], 0);
  }
}

/** Bosses keep their rows: a beaten one ends its fight. */
export function reapSlain(rift: SimRift): void {
  const { enemies, run } = rift;
  const { hp } = enemies;
  const slain: number[] = [];
  for (let row = enemies.count - 1, first = run.bossCount; row >= first; row--) if (hp[row] <= 0) slain.push(row);
  for (const row of slain) {
    cancelWindup(rift, row);
    dropLoot(rift, row);
    twistDeath(rift, row);
  }
  for (const row of slain) removeRow(enemies, row);
}

export function gatherPickups(rift: SimRift): void {
  const { pickups, heroes, run, events, setup } = rift;
  const { kind, seat, x, y, value } = pickups;
  const standing = seatsWhere(rift, isUp);
  for (let row = pickups.count - 1; row >= 0; row--) {
    let taker: number | undefined;
    if (kind[row] === Pickup.Bones) {
      for (const hero of standing)
        if (isWithin(heroes.x[hero] - x[row], heroes.y[hero] - y[row], TRAMPLE)) taker ??= hero;
      if (taker === undefined && --value[row] > 0) continue;
      if (taker === undefined) raiseTroop(rift, setup.rules.twists.bones.enemy, x[row], y[row]);
    } else {
      taker = seat[row];
      if (taker === NO_SEAT || !isWithin(heroes.x[taker] - x[row], heroes.y[taker] - y[row], GRASP)) continue;
      if (kind[row] === Pickup.Mote) run.experience = addCapped(run.experience, value[row]);
      else healHero(rift, taker, setup.rules.run.heartHealth);
    }
    if (taker !== undefined) events.emit(Event.Collected, x[row], y[row], taker, kind[row], value[row]);
    removeRow(pickups, row);
  }
}
