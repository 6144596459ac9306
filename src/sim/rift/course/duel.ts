/** Two claimants fight for the alpha's place before the first node. Nobody is hurt: the blows land on their shadows. */
import { PIXEL } from '../../core/geometry.ts';
import { Action, Rank, Stage } from '../codes.ts';
import { Press } from '../command.ts';
import { arenaCentre, hasPressed, isSeated } from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { crownAlpha, placeHero } from '../roster.ts';
import { beginNode, enterArena, enterStage } from './nodes.ts';
import { spawnBoss } from './spawn.ts';

const APART = 200 * PIXEL;
/** A shadow has this many times its hero's health, so that a duel takes most of its time. */
const STAMINA = 3;

export function beginDuel(rift: SimRift): void {
  const { enemies, stats, setup } = rift;
  const centre = arenaCentre(rift);
  enterArena(rift);
  setup.claimants.forEach(({ seat }, index) => {
    const place = { x: centre + (index === 0 ? -APART : APART), y: centre };
    placeHero(rift, seat, place.x, place.y);
    enemies.action[spawnBoss(rift, 0, Rank.Duellist, seat, STAMINA * stats.maxHp[seat], place)] = Action.Holding;
  });
  enterStage(rift, Stage.Duel);
}

/** Yielding or leaving loses. Otherwise the greater share of health wins, and a draw goes to the first claimant. */
export function runDuel(rift: SimRift): void {
  const { enemies, bosses, run, setup } = rift;
  const [first, second] = setup.claimants.map(({ seat }, row) => {
    const hasYielded = !isSeated(rift, seat) || hasPressed(rift, seat, Press.Use);
    return hasYielded ? 0 : enemies.hp[row] * bosses.maxHp[1 - row];
  });
  if (first > 0 && second > 0 && run.stageTicks < setup.rules.run.duelTicks) return;
  crownAlpha(rift, second > first ? 1 : 0);
  beginNode(rift, 0);
}
