/** Names inputs as the player's own hardware does. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { settings } from '../settings/settings.ts';
import { PAD_SLOT, type Action } from './bindings.ts';

/** What the player last touched, which decides the hints and whether touch controls show. */
export const device = signal<'keyboard' | 'gamepad' | 'touch'>('keyboard');

/** What is printed on each physical key, where known. */
const keyCaps = signal<ReadonlyMap<string, string>>(new Map());

const PAD_BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →'.split(' ');
const MOUSE_BUTTONS = ['Left click', 'Middle click', 'Right click'];
const ARROWS: Readonly<Record<string, string>> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

export function inputLabel(input: string): string {
  const [, kind, number] = /^(Pad|Mouse|Digit)(\d+)$/.exec(input) ?? [];
  if (kind === 'Digit') return number;
  if (kind) return (kind === 'Pad' ? PAD_BUTTONS : MOUSE_BUTTONS)[Number(number)] ?? `${kind} ${number}`;
  return (
    keyCaps.value.get(input)?.toUpperCase() ??
    ARROWS[input] ??
    input.replace(/^Key/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}

/** The input for an action on the device in use. Nothing on a touch screen, where the thing itself is tapped. */
export function Hint({ action }: { action: Action }): JSX.Element | null {
  const inputs = settings.value.bindings[action];
  const input = device.value === 'gamepad' ? inputs[PAD_SLOT] : inputs[0] || inputs[1];
  return device.value === 'touch' || !input ? null : <kbd>{inputLabel(input)}</kbd>;
}

interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

export function watchDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener(
    'pointerdown',
    ({ pointerType }) => (device.value = pointerType === 'mouse' ? 'keyboard' : 'touch'),
    true,
  );
  // Only Chromium tells the layout, and only on https. Elsewhere it is learnt key by key.
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (layout) => (keyCaps.value = new Map(layout)),
    () => undefined,
  );
  addEventListener('keydown', ({ code, key, altKey, target }) => {
    if (target instanceof HTMLInputElement) return;
    device.value = 'keyboard';
    if (altKey || !/^\p{L}$/u.test(key) || keyCaps.peek().get(code) === key) return;
    keyCaps.value = new Map(keyCaps.peek()).set(code, key);
  });
}
