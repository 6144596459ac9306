/** A fight, tick by tick: what wins it and what loses it. */
import { isWithin, PIXEL } from '../../core/geometry.ts';
import { scale } from '../../core/scaled.ts';
import { Action, Fate, NO_SEAT, Objective, Site, TILE } from '../codes.ts';
import { cancelWindup } from '../combat/enemy-moves.ts';
import { Event } from '../events.ts';
import { arenaCentre, arenaSize, isAtSite, isUp, seatsWhere, stageLimitTicks } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { traceRoute } from '../space/flow.ts';
import { addSite, endFight, loseNode, winNode } from './nodes.ts';
import { runSpawning } from './spawning.ts';
import { runTwist } from './twists.ts';
import { beginVerdict, sealFate } from './verdict.ts';

const EXIT_RADIUS = 50 * PIXEL;
/** The tiles along the border are always floor. */
const EXIT_INSET = TILE + TILE / 2;

/** A boss finishes the move that it has begun before it changes phase. */
function advancePhase({ enemies, bosses, book, events }: Rift, row: number): void {
  const phases = book.moves[enemies.kind[row]].length;
  const phase = Math.min(phases - 1, Math.floor(((bosses.maxHp[row] - enemies.hp[row]) * phases) / bosses.maxHp[row]));
  const isBusy = enemies.action[row] === Action.WindingUp || enemies.action[row] === Action.Charging;
  if (phase <= bosses.phase[row] || isBusy) return;
  bosses.phase[row] = phase;
  enemies.move[row] = 0;
  events.emit(Event.BossPhase, enemies.x[row], enemies.y[row], NO_SEAT, phase);
}

/** The hunted champion runs for the edge that is further from it across the arena. Returns whether it has got away. */
function runHunt(rift: Rift): boolean {
  const { enemies, bosses, sites, events, setup } = rift;
  const { x, y } = enemies;
  if (enemies.action[0] === Action.Fleeing) return isWithin(sites.x[0] - x[0], sites.y[0] - y[0], EXIT_RADIUS);
  if (enemies.hp[0] > scale(bosses.maxHp[0], setup.rules.objectives.hunt.fleeAt)) return false;
  const size = arenaSize(rift);
  cancelWindup(rift, 0);
  enemies.action[0] = Action.Fleeing;
  enemies.ticks[0] = 0;
  addSite(rift, Site.Exit, x[0] < size / 2 ? size - EXIT_INSET : EXIT_INSET, size >> 1, EXIT_RADIUS);
  traceRoute(rift);
  events.emit(Event.Flight, x[0], y[0], NO_SEAT);
  return false;
}

function holdBanner(rift: Rift): boolean {
  const { run } = rift;
  if (seatsWhere(rift, isUp).some((seat) => isAtSite(rift, seat, 0))) run.progress++;
  return run.progress >= run.goal;
}

function closeStorm(rift: Rift): void {
  const { run, setup } = rift;
  const { closeTicks, lastRadius } = setup.rules.objectives.guardian;
  const first = arenaCentre(rift);
  run.stormRadius = first - ((((first - lastRadius * PIXEL) * Math.min(run.stageTicks, closeTicks)) / closeTicks) | 0);
}

/** Whether the fight is over with no champion left kneeling. */
function isSettled(rift: SimRift): boolean {
  const { run, enemies, sites, setup } = rift;
  if (setup.scenario !== 'rift') {
    if (run.progress >= run.goal) run.progress = 0;
    return run.stageTicks >= stageLimitTicks(rift);
  }
  if (run.objective === Objective.Breach) return run.progress >= run.goal;
  if (run.objective === Objective.Banner) return holdBanner(rift);
  if (run.objective === Objective.Guardian) {
    closeStorm(rift);
    return enemies.hp[0] <= 0;
  }
  const hasFled = run.objective === Objective.Hunt && runHunt(rift);
  const hasRaided = run.objective === Objective.Raid && sites.value[0] <= 0;
  if (hasFled || hasRaided) sealFate(rift, 0, hasFled ? Fate.Fled : Fate.Raided, NO_SEAT);
  return hasFled || hasRaided;
}

export function runFight(rift: SimRift): void {
  const { run, enemies, events, setup } = rift;
  for (let row = 0; row < run.bossCount; row++) {
    if (enemies.hp[row] > 0) advancePhase(rift, row);
    else if (run.objective !== Objective.Guardian) return beginVerdict(rift, row);
  }
  if (isSettled(rift)) {
    endFight(rift);
    return winNode(rift);
  }
  if (setup.scenario === 'rift') {
    const isTimeUp = run.stageTicks === stageLimitTicks(rift);
    if (seatsWhere(rift, isUp).length === 0 || (isTimeUp && run.objective === Objective.Breach)) return loseNode(rift);
    if (isTimeUp) events.emit(Event.Enrage, 0, 0, NO_SEAT);
  }
  runTwist(rift);
  runSpawning(rift);
}
