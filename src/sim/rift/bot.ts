/** The bot: one function from what any player can see to a command. It keeps no memory. */
import { alongX, alongY, angleOf, isWithin, lengthOf, PIXEL, TURN, turnBetween } from '../core/geometry.ts';
import { below, deriveSeed, type Stream } from '../core/random.ts';
import { clamp } from '../core/scaled.ts';
import { senseDanger } from './bot/danger.ts';
import { addGoals, approach, nearestHero } from './bot/goals.ts';
import { addPull, type Pull } from './bot/pull.ts';
import { NO_SEAT, Stage, Tile } from './codes.ts';
import { holding, pickPress, Press, type Command } from './command.ts';
import {
  isHuman,
  isUp,
  mayFight,
  offerOf,
  seatsWhere,
  signatureCooldown,
  VERDICT_REACH,
  weaponRange,
} from './queries.ts';
import { touches } from './space/ground.ts';
import type { RiftView } from './view.ts';

/** It stands still for less of a pull than this. */
const LEAST_PULL = 25;
const LOOKAHEAD = 30 * PIXEL;
const SWERVE = 16;
const CROWD_WORTH_A_SIGNATURE = 5;

/** The open direction nearest to the pull. It swerves to the side that it is already going, so it gets round a wall. */
function findWay(view: RiftView, seat: number, pull: Pull): number | null {
  const { heroes, setup } = view;
  if (lengthOf(pull.x, pull.y) < LEAST_PULL) return null;
  const wanted = angleOf(pull.x, pull.y);
  const side = turnBetween(wanted, heroes.heading[seat]) < 0 ? -1 : 1;
  const radius = setup.rules.heroes.radius * PIXEL;
  for (let turn = 0; turn < TURN; turn += SWERVE) {
    const angle = wanted + side * turn;
    const x = heroes.x[seat] + alongX(angle, LOOKAHEAD);
    if (!touches(view, x, heroes.y[seat] + alongY(angle, LOOKAHEAD), radius, Tile.Thorns)) return angle & 255;
  }
  return wanted;
}

function fight(view: RiftView, seat: number, presses: number[]): number {
  const { heroes, stats, run } = view;
  const range = weaponRange(view, seat);
  const isHurt = heroes.hp[seat] * 5 < stats.maxHp[seat] * 2;
  const pull = { x: 0, y: 0 };
  const danger = senseDanger(view, seat, clamp(range >> 1, 75 * PIXEL, 130 * PIXEL) + (isHurt ? 40 * PIXEL : 0), pull);
  addGoals(view, seat, range, danger.nearest, pull);
  if (heroes.dashRestTicks[seat] === 0 && (danger.isImminent || danger.touching >= (isHurt ? 1 : 3)))
    presses.push(Press.Dash);
  const isWorthIt = danger.crowd >= CROWD_WORTH_A_SIGNATURE || (run.bossCount > 0 && range > 300 * PIXEL);
  if (isWorthIt && signatureCooldown(view, seat).leftTicks === 0) presses.push(Press.Signature);
  return holding(findWay(view, seat, pull), null);
}

/** The verdict is the humans' when there are any. Bots alone kill half the time, and execute or spare otherwise. */
function judge(view: RiftView, seat: number, presses: number[]): number {
  const { heroes, enemies, run, setup } = view;
  const mood = deriveSeed(setup.seed, run.node, 'verdict') % 4;
  if (mood === 0) return holding(null, null);
  const pull = { x: 0, y: 0 };
  approach(view, seat, pull, enemies.x[0], enemies.y[0], VERDICT_REACH >> 1, 100);
  const isNear = isWithin(enemies.x[0] - heroes.x[seat], enemies.y[0] - heroes.y[seat], VERDICT_REACH);
  if (isNear) presses.push(Press.Use);
  return holding(findWay(view, seat, pull), null, isNear && mood === 1);
}

/** Between fights, and as a wisp, it follows a friend. */
function idle(view: RiftView, seat: number): number {
  const { heroes, sites, run, setup } = view;
  const pull = { x: 0, y: 0 };
  const leader = nearestHero(view, seat, isUp(view, seat) ? isHuman : isUp);
  const votes = run.stage === Stage.Vote && isHuman(view, seat);
  if (leader !== NO_SEAT && run.stage !== Stage.Duel && !votes) {
    const within = isUp(view, seat) ? (70 + 14 * seat) * PIXEL : 30 * PIXEL;
    approach(view, seat, pull, heroes.x[leader], heroes.y[leader], within, 100);
  } else if (run.stage === Stage.Vote) {
    const portal = deriveSeed(setup.seed, 'vote') % 2;
    approach(view, seat, pull, sites.x[portal], sites.y[portal], sites.radius[portal] >> 1, 100);
  } else if (run.stage === Stage.Duel && run.stageTicks < 30) {
    addPull(pull, 0, 1, 100);
  }
  return holding(findWay(view, seat, pull), null);
}

export function botCommand(view: RiftView, seat: number, stream: Stream<'ai'>): Command {
  const { heroes, run } = view;
  const presses: number[] = [];
  if (heroes.offer0[seat] > 0) {
    const offer = offerOf(view, seat);
    const evolution = offer.findIndex(({ needs }) => needs.length > 0);
    presses.push(pickPress(heroes.picks[seat], evolution >= 0 ? evolution : below(stream, offer.length)));
  }
  if (isUp(view, seat) && mayFight(view, seat)) return { held: fight(view, seat, presses), presses };
  // In a human's seat, as when it plays as a peer, it does what the party would otherwise wait for.
  const decides = isHuman(view, seat) || seatsWhere(view, isHuman).length === 0;
  if (run.stage === Stage.Verdict && decides) return { held: judge(view, seat, presses), presses };
  if (run.stage === Stage.Camp && !heroes.ready[seat]) presses.push(Press.Use);
  return { held: idle(view, seat), presses };
}
