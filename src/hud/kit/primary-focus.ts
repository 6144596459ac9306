import { useEffect } from 'preact/hooks';

/** Puts the focus on a screen's main button as the screen opens, so that Enter or a gamepad's A goes on. */
export function usePrimaryFocus(selector: string): void {
  useEffect(() => document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }), []);
}
