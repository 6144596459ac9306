/** The one function that moves a hero. The sim runs it on the state, and the preview on a copy. */
import { alongX, alongY, PIXEL } from '../core/geometry.ts';
import { scale } from '../core/scaled.ts';
import { unitsPerTick } from './book.ts';
import { Rush, Tile } from './codes.ts';
import { moveOf } from './command.ts';
import type { FIELD_TABLE, State } from './fields.ts';
import { dashCooldown } from './queries.ts';
import { touches } from './space/ground.ts';
import type { RiftView } from './view.ts';

export type Motion = Pick<State['heroes'], keyof typeof FIELD_TABLE.heroes.groups.motion>;

/** As much of a step as fits before an obstacle, found by halving. */
function stepThatFits(view: RiftView, x: number, y: number, step: number, isAcross: boolean, solid: number): number {
  const radius = view.setup.rules.heroes.radius * PIXEL;
  while (step !== 0 && touches(view, isAcross ? x + step : x, isAcross ? y : y + step, radius, solid)) {
    step = (step / 2) | 0;
  }
  return step;
}

/** Returns whether a dash began. */
export function moveHero(view: RiftView, motion: Motion, seat: number, held: number, wantsDash: boolean): boolean {
  const { dash, wisp } = view.setup.rules.heroes;
  const isWisp = view.heroes.hp[seat] <= 0;
  const wanted = moveOf(held);
  if (motion.dashRestTicks[seat] > 0) motion.dashRestTicks[seat]--;
  if (motion.immuneTicks[seat] > 0) motion.immuneTicks[seat]--;
  if (motion.rushTicks[seat] === 0) motion.rush[seat] = Rush.None;

  const dashes = wantsDash && !isWisp && motion.dashRestTicks[seat] === 0;
  if (wanted >= 0 && (dashes || motion.rush[seat] === Rush.None)) motion.heading[seat] = wanted;
  if (dashes) {
    motion.rush[seat] = Rush.Dash;
    motion.rushTicks[seat] = dash.ticks;
    motion.rushSpeed[seat] = unitsPerTick(dash.speed);
    motion.immuneTicks[seat] = Math.max(motion.immuneTicks[seat], dash.immuneTicks);
    motion.dashRestTicks[seat] = dashCooldown(view, seat).totalTicks;
  }

  const isRushing = motion.rush[seat] !== Rush.None;
  if (isRushing) motion.rushTicks[seat]--;
  const walk = wanted < 0 ? 0 : unitsPerTick(view.stats.speed[seat]);
  const speed = isRushing ? motion.rushSpeed[seat] : isWisp ? scale(walk, wisp.speed) : walk;
  const solid = isRushing || isWisp ? Tile.Wall : Tile.Thorns;
  const { x, y, vx, vy, heading } = motion;
  x[seat] += vx[seat] = stepThatFits(view, x[seat], y[seat], alongX(heading[seat], speed), true, solid);
  y[seat] += vy[seat] = stepThatFits(view, x[seat], y[seat], alongY(heading[seat], speed), false, solid);
  return dashes;
}
