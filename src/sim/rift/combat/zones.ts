/** Zones warn, strike and pulse. */
import { alongX, alongY, HALF_TURN } from '../../core/geometry.ts';
import { removeRow } from '../../core/tables.ts';
import { MAX_SEATS } from '../../rules/vocabulary.ts';
import type { Spell } from '../book.ts';
import { NO_SEAT } from '../codes.ts';
import { Event } from '../events.ts';
import { enemyRadius, isUp, zoneCovers } from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { hitEnemy } from './damage.ts';
import { findEnemies } from './targets.ts';
import { healHero, woundHero } from './wounds.ts';

function pulseFriendly(rift: SimRift, row: number, spell: Spell): void {
  const { zones, enemies, heroes, scratch } = rift;
  const seat = zones.seat[row];
  const half = zones.length[row] >> 1;
  const blow = { seat, spell, damage: zones.damage[row], bonus: 0, x: zones.x[row], y: zones.y[row] };
  const middleX = blow.x + alongX(zones.angle[row], half);
  const middleY = blow.y + alongY(zones.angle[row], half);
  const count = findEnemies(rift, seat, middleX, middleY, half + zones.radius[row]);
  for (let i = 0; i < count; i++) {
    const enemy = scratch.found[i];
    const isCovered = half === 0 || zoneCovers(rift, row, enemies.x[enemy], enemies.y[enemy], enemyRadius(rift, enemy));
    if (isCovered) hitEnemy(rift, enemy, blow);
  }
  if (spell.effect.does !== 'zone' || spell.effect.heal === 0) return;
  for (let friend = 0; friend < MAX_SEATS; friend++) {
    if (isUp(rift, friend) && zoneCovers(rift, row, heroes.x[friend], heroes.y[friend], 0)) {
      healHero(rift, friend, spell.effect.heal);
    }
  }
}

/** Only a hero's centre counts, so that a near miss is a miss. Zones that overlap in one tick land as one blow. */
function pulseHostile(rift: SimRift, row: number): void {
  const { zones, heroes, run, setup } = rift;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!isUp(rift, seat) || heroes.immuneTicks[seat] > 0) continue;
    if (heroes.graceTicks[seat] === setup.rules.heroes.immuneTicks) continue;
    if (zoneCovers(rift, row, heroes.x[seat], heroes.y[seat], 0)) {
      woundHero(rift, seat, zones.damage[row], run.bossCount > 0 ? 0 : -1);
    }
  }
}

function announceStrike({ zones, events }: SimRift, row: number, { look }: Spell): void {
  const { x, y, seat, radius, length, angle } = zones;
  if (length[row] > 0)
    events.emit(Event.Beam, x[row], y[row], seat[row], length[row], angle[row] + (radius[row] << 8), look);
  else events.emit(Event.Blast, x[row], y[row], seat[row], radius[row], HALF_TURN << 8, look);
}

export function pulseZones(rift: SimRift): void {
  const { zones, book } = rift;
  for (let row = zones.count - 1; row >= 0; row--) {
    const spell = book.spells[zones.effect[row]];
    // A zone with no warning is a tick old when it first strikes, like any other.
    const sinceStrike = ++zones.age[row] - Math.max(1, zones.warnTicks[row]);
    if (sinceStrike < 0) continue;
    // A charge's path only warns: its spell has no pulses.
    if (spell.pulseTicks > 0 && sinceStrike % spell.pulseTicks === 0) {
      if (sinceStrike === 0 && (zones.warnTicks[row] > 0 || spell.lastTicks === 1)) announceStrike(rift, row, spell);
      if (zones.seat[row] === NO_SEAT) pulseHostile(rift, row);
      else pulseFriendly(rift, row, spell);
    }
    if (sinceStrike + 1 >= spell.lastTicks || (spell.follows && !isUp(rift, zones.seat[row]))) removeRow(zones, row);
  }
}
