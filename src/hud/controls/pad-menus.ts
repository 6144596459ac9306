/** Works every menu with a gamepad, by moving the same focus that the keyboard does. */
import { clamp } from '../../sim/core/scaled.ts';
import type { Vector } from './controls.ts';
import type { PadListener } from './gamepad.ts';

const DIRECTIONS: Readonly<Record<string, Vector>> = {
  Pad12: { x: 0, y: -1 },
  Pad13: { x: 0, y: 1 },
  Pad14: { x: -1, y: 0 },
  Pad15: { x: 1, y: 0 },
};
const FOCUSABLE = 'a[href], summary, :is(button, input, select):enabled, [tabindex="0"]';
/** How much worse it is for a control to lie off to the side than further ahead. */
const SIDEWAYS_COST = 3;

function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function costOfStep(from: DOMRect, to: DOMRect, { x, y }: Vector): number {
  const ahead = x * (to.left + to.right - from.left - from.right) + y * (to.top + to.bottom - from.top - from.bottom);
  const gap =
    x === 0
      ? Math.max(to.left - from.right, from.left - to.right)
      : Math.max(to.top - from.bottom, from.top - to.bottom);
  return ahead > 1 ? ahead / 2 + SIDEWAYS_COST * Math.max(0, gap) : Infinity;
}

function step(direction: Vector): void {
  const focused = document.activeElement as HTMLElement;
  if (direction.x !== 0 && (focused instanceof HTMLSelectElement || focused.matches('[type=range]'))) {
    if (focused instanceof HTMLSelectElement) {
      focused.selectedIndex = clamp(focused.selectedIndex + direction.x, 0, focused.length - 1);
    } else (focused as HTMLInputElement).stepUp(direction.x);
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
    return;
  }
  const targets = [...(topDialog() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)].filter((target) =>
    target.checkVisibility(),
  );
  if (!targets.includes(focused)) return (targets.find((target) => target.matches('.primary')) ?? targets[0])?.focus();
  const costs = targets.map((target) =>
    costOfStep(focused.getBoundingClientRect(), target.getBoundingClientRect(), direction),
  );
  const least = Math.min(...costs);
  if (least < Infinity) targets[costs.indexOf(least)].focus();
}

let wasTilted = false;

export const PAD_MENUS: PadListener = {
  button(input, isDown) {
    if (!isDown) return;
    if (input in DIRECTIONS) step(DIRECTIONS[input]);
    else if (input === 'Pad0') (document.activeElement as HTMLElement).click();
    else if (input === 'Pad1' || input === 'Pad9') topDialog()?.dispatchEvent(new Event('cancel'));
  },
  sticks(move) {
    if (move && !wasTilted)
      step(Math.abs(move.x) > Math.abs(move.y) ? { x: Math.sign(move.x), y: 0 } : { x: 0, y: Math.sign(move.y) });
    wasTilted = move !== null;
  },
};
