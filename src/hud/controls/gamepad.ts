/** Browsers report a gamepad only when asked, so it is polled on each frame while one is connected. */
import type { Vector } from './controls.ts';
import { device } from './labels.tsx';

export interface PadListener {
  button(input: string, isDown: boolean): void;
  sticks?(move: Vector | null, aim: Vector | null): void;
}

const DEAD_ZONE = 0.3;

/** Only the newest hears the pad: the menus, a fight over them, a rebinding prompt over that. */
const listeners: PadListener[] = [];
let pressed = new Set<string>();
let isPolling = false;

export function listenToPad(listener: PadListener): () => void {
  listeners.push(listener);
  return () => void listeners.splice(listeners.indexOf(listener), 1);
}

function stickOf(pads: readonly Gamepad[], firstAxis: number): Vector | null {
  const sticks = pads.map(({ axes }) => ({ x: axes[firstAxis] ?? 0, y: axes[firstAxis + 1] ?? 0 }));
  return sticks.find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE) ?? null;
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const before = pressed;
  pressed = new Set(
    pads.flatMap(({ buttons }) => buttons.flatMap((button, index) => (button.pressed ? `Pad${index}` : []))),
  );
  const [move, aim] = [stickOf(pads, 0), stickOf(pads, 2)];
  if (pressed.size > 0 || move || aim) device.value = 'gamepad';
  const listener = listeners.at(-1);
  for (const input of before) if (!pressed.has(input)) listener?.button(input, false);
  for (const input of pressed) if (!before.has(input)) listener?.button(input, true);
  if (device.peek() === 'gamepad') listener?.sticks?.(move, aim);
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

export function watchGamepads(): void {
  addEventListener('gamepadconnected', () => isPolling || poll());
}
