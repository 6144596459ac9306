/** Every blow, on both sides. */
import { PIXEL } from '../../core/geometry.ts';
import { scale } from '../../core/scaled.ts';
import { MAX_SEATS, TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { Objective, Rush, Stage } from '../codes.ts';
import { tearThorns } from '../combat/breaking.ts';
import { hitEnemy } from '../combat/damage.ts';
import { beginWindup, makeMove } from '../combat/enemy-moves.ts';
import { batterForge, collectDebt, sufferArena, takeBlows } from '../combat/perils.ts';
import { landShots } from '../combat/shots.ts';
import { findEnemies } from '../combat/targets.ts';
import { actAsHero, answerCues } from '../combat/triggers.ts';
import { pulseZones } from '../combat/zones.ts';
import { castHazards } from '../course/hazards.ts';
import { isSeated, isUp } from '../queries.ts';
import type { SimRift } from '../rift.ts';

const BURN_TICKS = TICKS_PER_SECOND / 2;
const WISP_TICKS = 10;

/** Each enemy's fire is tended twice a second, in turn by row. It burns for whoever hit the enemy last. */
function burn(rift: SimRift): void {
  const { enemies, stats, book, run, setup } = rift;
  const { x, y, hp, attacker, burnTicks, count } = enemies;
  for (let row = run.clock % BURN_TICKS; row < count; row += BURN_TICKS) {
    if (burnTicks[row] === 0 || hp[row] <= 0) continue;
    const seat = attacker[row];
    const damage = scale(stats.attack[seat], setup.rules.horde.burnDamage);
    hitEnemy(rift, row, { seat, spell: book.burning, damage, bonus: 0, x: x[row], y: y[row] });
    burnTicks[row] = Math.max(0, burnTicks[row] - BURN_TICKS);
  }
}

function chillAsWisp(rift: SimRift, seat: number): void {
  const { heroes, enemies, scratch, setup } = rift;
  const radius = setup.rules.heroes.wisp.chillRadius * PIXEL;
  for (let i = findEnemies(rift, seat, heroes.x[seat], heroes.y[seat], radius) - 1; i >= 0; i--) {
    enemies.chillTicks[scratch.found[i]] = Math.max(enemies.chillTicks[scratch.found[i]], 2 * WISP_TICKS);
  }
}

function strikeAsClan(rift: SimRift): void {
  const { run, scratch } = rift;
  const isNewSecond = run.clock % TICKS_PER_SECOND === 0;
  for (const row of scratch.windingUp) if (rift.enemies.hp[row] > 0) beginWindup(rift, row);
  for (const row of scratch.acting) if (rift.enemies.hp[row] > 0) makeMove(rift, row);
  castHazards(rift);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (isUp(rift, seat)) takeBlows(rift, seat);
    if (isUp(rift, seat)) collectDebt(rift, seat);
    if (isUp(rift, seat) && isNewSecond) sufferArena(rift, seat);
  }
  if (isNewSecond && run.objective === Objective.Raid) batterForge(rift);
}

export function strike(rift: SimRift): void {
  const { heroes, run } = rift;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (heroes.graceTicks[seat] > 0) heroes.graceTicks[seat]--;
    if (isUp(rift, seat)) {
      if (heroes.rush[seat] !== Rush.None) tearThorns(rift, seat);
      actAsHero(rift, seat);
    } else if (isSeated(rift, seat) && run.clock % WISP_TICKS === 0) chillAsWisp(rift, seat);
  }
  pulseZones(rift);
  landShots(rift);
  burn(rift);
  if (run.stage === Stage.Fight) strikeAsClan(rift);
  answerCues(rift);
}
