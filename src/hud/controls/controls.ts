/** Turns what the player does, on any device and at any moment, into one command a tick. */
import { angleOf, PIXEL } from '../../sim/core/geometry.ts';
import { holding, pickPress, pingPress, Press, type Command } from '../../sim/rift/command.ts';
import { offerOf } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { PICK_ACTIONS, type Action } from './bindings.ts';

export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** What the controls need to know of the fight. */
export interface Bearings {
  readonly view: RiftView;
  readonly seat: number;
  /** From the hero to the mouse pointer, in the sim's units. */
  readonly toPointer: Vector | null;
  readonly alwaysAims: boolean;
}

const BUTTON_PRESSES: Partial<Record<Action, number>> = {
  dash: Press.Dash,
  signature: Press.Signature,
  use: Press.Use,
};
const STICK_PING_PIXELS = 260;
/** `angleOf` takes whole numbers. */
const STICK_SCALE = 1024;

function directionOf(vector: Vector | null): number | null {
  if (!vector || (vector.x === 0 && vector.y === 0)) return null;
  return angleOf(Math.round(vector.x * STICK_SCALE), Math.round(vector.y * STICK_SCALE));
}

export class Controls {
  /** From a gamepad or a thumb. Null at rest. */
  moveStick: Vector | null = null;
  aimStick: Vector | null = null;
  /** The offer last answered, for the HUD to mark until the sim has taken it. */
  picked: { readonly offer: number; readonly choice: number } | null = null;
  private readonly held = new Map<string, Action>();
  /** Every press since the last sample, so that a tap shorter than a tick still counts. */
  private tapped: Action[] = [];

  /** `input` tells apart two keys that hold the same action. */
  press(input: string, action: Action): void {
    if (this.held.has(input)) return;
    this.held.set(input, action);
    this.tapped.push(action);
  }

  release(input: string): void {
    this.held.delete(input);
  }

  tap(action: Action): void {
    this.tapped.push(action);
  }

  /** For when the focus goes, since the releases will then never be heard. */
  releaseAll(): void {
    this.held.clear();
    this.tapped = [];
    this.moveStick = this.aimStick = null;
  }

  /** Null when the weapon should pick its own target. */
  aim({ alwaysAims, toPointer }: Bearings): number | null {
    const aimsAtPointer = alwaysAims || [...this.held.values(), ...this.tapped].includes('aim');
    return directionOf(this.aimStick ?? (aimsAtPointer ? toPointer : null));
  }

  sample(bearings: Bearings): Command {
    const active = new Set([...this.held.values(), ...this.tapped]);
    const axis = (less: Action, more: Action): number => Number(active.has(more)) - Number(active.has(less));
    const move = directionOf(this.moveStick ?? { x: axis('left', 'right'), y: axis('up', 'down') });
    const aim = this.aim(bearings);
    const presses = [...new Set(this.tapped)].flatMap((action) => this.pressFor(action, bearings) ?? []);
    this.tapped = [];
    return { held: holding(move, aim, active.has('use')), presses };
  }

  private pressFor(action: Action, { view, seat, toPointer }: Bearings): number | undefined {
    if (action === 'ping') {
      if (toPointer) return pingPress(directionOf(toPointer) ?? 0, Math.hypot(toPointer.x, toPointer.y) / PIXEL);
      return pingPress(directionOf(this.aimStick) ?? 0, this.aimStick ? STICK_PING_PIXELS : 0);
    }
    const choice = PICK_ACTIONS.findIndex((pick) => pick === action);
    if (choice < 0) return BUTTON_PRESSES[action];
    if (choice >= offerOf(view, seat).length) return undefined;
    const offer = view.heroes.picks[seat];
    if (this.picked?.offer !== offer) this.picked = { offer, choice };
    return pickPress(offer, choice);
  }
}
