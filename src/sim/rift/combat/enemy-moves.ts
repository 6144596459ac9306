/** The start and the end of an enemy's wind-up. */
import { addRow, removeRow } from '../../core/tables.ts';
import { Action, NO_SEAT } from '../codes.ts';
import { Event } from '../events.ts';
import { enemyRadius, moveOfEnemy, tileAt } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { cast, hostileCaster } from './casting.ts';
import { attackOf } from './wounds.ts';

/** A charge shows its whole path for as long as it winds up. */
export function beginWindup(rift: Rift, row: number): void {
  const { enemies, zones, events } = rift;
  const { spells, rushSpeed, rushTicks, windupTicks } = moveOfEnemy(rift, row)!;
  events.emit(Event.Windup, enemies.x[row], enemies.y[row], NO_SEAT, enemies.rank[row], enemies.kind[row]);
  const rush = spells.find(({ effect }) => effect.does === 'rush');
  if (!rush) return;
  const path = addRow(zones);
  // With no room to show a path there is no charge.
  if (path < 0) return void (enemies.action[row] = Action.Chasing);
  zones.x[path] = enemies.x[row];
  zones.y[path] = enemies.y[row];
  zones.radius[path] = enemyRadius(rift, row);
  zones.length[path] = rushSpeed * rushTicks;
  zones.angle[path] = enemies.facing[row];
  zones.warnTicks[path] = windupTicks + 1;
  zones.effect[path] = rush.number;
  zones.seat[path] = NO_SEAT;
  zones.source[path] = enemies.id[row];
}

/** Takes away the path of a charge that will not now be made. */
export function cancelWindup({ enemies, zones }: Rift, row: number): void {
  if (enemies.action[row] !== Action.WindingUp) return;
  for (let zone = zones.count - 1; zone >= 0; zone--)
    if (zones.source[zone] === enemies.id[row]) removeRow(zones, zone);
}

export function makeMove(rift: SimRift, row: number): void {
  const { enemies, heroes, terrain } = rift;
  const { spells, rushTicks, restTicks } = moveOfEnemy(rift, row)!;
  const { x, y, facing } = enemies;
  const seat = terrain.nearestSeat[tileAt(rift, x[row], y[row])];
  const caster = hostileCaster(x[row], y[row], facing[row], attackOf(rift, row), heroes.x[seat], heroes.y[seat]);
  for (const spell of spells) cast(rift, caster, spell);
  enemies.action[row] = rushTicks > 0 ? Action.Charging : Action.Chasing;
  enemies.ticks[row] = rushTicks > 0 ? rushTicks + 1 : restTicks;
  if (rushTicks === 0) enemies.move[row]++;
}
