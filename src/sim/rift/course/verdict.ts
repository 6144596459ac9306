/** A beaten champion kneels. A tap kills it, a long hold executes it, and leaving it alone spares it. */
import { isWithin } from '../../core/geometry.ts';
import { removeRow } from '../../core/tables.ts';
import { Action, Fate, NO_SEAT, Pickup, Rank, Stage } from '../codes.ts';
import { isUsing, Press } from '../command.ts';
import { Event } from '../events.ts';
import { deedsRow, hasPressed, isUp, seatsWhere, VERDICT_REACH } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { clearField, endFight, enterStage, winNode } from './nodes.ts';
import { dropPickup } from './pickups.ts';

/** A button let go later than this was an execution thought better of, and not a tap. */
const TAP_TICKS = 15;

export function sealFate({ champions, bosses, enemies, events }: Rift, row: number, fate: number, seat: number): void {
  champions.fate[bosses.role[row]] = fate;
  champions.killer[bosses.role[row]] = seat;
  events.emit(Event.Fate, enemies.x[row], enemies.y[row], seat, fate, bosses.role[row]);
}

/** In a feud, the champion left standing has prevailed, and goes. */
export function beginVerdict(rift: Rift, beaten: number): void {
  const { enemies, bosses, run, setup } = rift;
  endFight(rift);
  if (run.bossCount === 2) {
    sealFate(rift, 1 - beaten, Fate.Prevailed, NO_SEAT);
    enemies.count = 2;
    removeRow(enemies, 1 - beaten);
    for (const column of [bosses.role, bosses.maxHp, bosses.phase]) column[0] = column[beaten];
  }
  clearField(rift, 1);
  enemies.action[0] = Action.Kneeling;
  dropPickup(rift, Pickup.Mote, enemies.x[0], enemies.y[0], setup.rules.enemies[enemies.kind[0]].worth);
  run.judgeSeat = NO_SEAT;
  run.judgeTicks = 0;
  enterStage(rift, Stage.Verdict);
}

function slay(rift: SimRift, fate: number): void {
  const { enemies, deeds, run, events } = rift;
  const mine = deedsRow(rift, run.judgeSeat);
  deeds.slain[mine]++;
  deeds.kills[mine]++;
  deeds.championKills[mine]++;
  run.kills++;
  events.emit(Event.Death, enemies.x[0], enemies.y[0], run.judgeSeat, Rank.Champion, enemies.kind[0]);
  sealFate(rift, 0, fate, run.judgeSeat);
  winNode(rift);
}

export function runVerdict(rift: SimRift): void {
  const { heroes, enemies, run, setup } = rift;
  const isNear = (seat: number): boolean =>
    isUp(rift, seat) && isWithin(heroes.x[seat] - enemies.x[0], heroes.y[seat] - enemies.y[0], VERDICT_REACH);
  const isLate = run.stageTicks >= setup.rules.run.spareTicks;
  if (run.judgeSeat === NO_SEAT && !isLate) {
    run.judgeSeat = seatsWhere(rift, isUp).find((seat) => hasPressed(rift, seat, Press.Use) && isNear(seat)) ?? NO_SEAT;
    run.judgeTicks = 0;
  }
  if (run.judgeSeat === NO_SEAT) {
    if (!isLate) return;
    sealFate(rift, 0, Fate.Spared, NO_SEAT);
    winNode(rift);
  } else if (isNear(run.judgeSeat) && isUsing(heroes.held[run.judgeSeat])) {
    if (++run.judgeTicks >= setup.rules.run.executeTicks) slay(rift, Fate.Executed);
  } else if (isNear(run.judgeSeat) && run.judgeTicks <= TAP_TICKS) {
    slay(rift, Fate.Killed);
  } else {
    run.judgeSeat = NO_SEAT;
    run.judgeTicks = 0;
  }
}
