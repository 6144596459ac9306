import type { Column } from '../core/tables.ts';
import { kindOf, Press, type Command } from './command.ts';
import { FIELD_TABLE } from './fields.ts';
import { moveHero, type Motion } from './hero-motion.ts';
import { isOver, isSeated } from './queries.ts';
import type { RiftView } from './view.ts';

/** Enough for a round trip of about 600 ms. */
export const MAX_PREVIEW_TICKS = 24;

/** A hero's motion, `ticksAhead` ticks after the view. */
export type HeroPreview = { readonly [Name in keyof Motion]: number } & { readonly ticksAhead: number };

const NAMES = Object.keys(FIELD_TABLE.heroes.groups.motion) as (keyof Motion)[];

/** Where commands that the sim has not yet run will take a hero. It changes nothing and draws no random number. */
export function previewHero(view: RiftView, seat: number, commands: readonly Command[]): HeroPreview {
  const columns = NAMES.map((name) => [name, (view.heroes[name] as Column).slice()]);
  const copy: Motion = Object.fromEntries(columns);
  const canMove = isSeated(view, seat) && !view.run.paused && !isOver(view);
  const ahead = canMove ? commands.slice(0, MAX_PREVIEW_TICKS) : [];
  for (const { held, presses } of ahead) {
    moveHero(
      view,
      copy,
      seat,
      held,
      presses.some((press) => kindOf(press) === Press.Dash),
    );
  }
  const motion = Object.fromEntries(NAMES.map((name) => [name, copy[name][seat]])) as Record<keyof Motion, number>;
  return { ...motion, ticksAhead: ahead.length };
}
