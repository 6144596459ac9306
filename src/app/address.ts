/** The fragment is a query string whose first key names the screen: `#forge`, `#replay=ID&tick=300`. */
import { signal } from '@preact/signals';

export interface Address {
  readonly screen: string;
  readonly params: URLSearchParams;
}

export interface ScreenProps {
  readonly params: URLSearchParams;
}

function read(): Address {
  const params = new URLSearchParams(location.hash.slice(1));
  return { screen: ([...params.keys()][0] ?? '').trim().toLowerCase(), params };
}

export const address = signal(read());
addEventListener('hashchange', () => (address.value = read()));

export function go(fragment: string): void {
  location.hash = fragment;
}

/** Changes what a reload or a copied address opens, and leaves the screen and the history as they are. */
export function rewriteAddress(fragment: string): void {
  history.replaceState(null, '', fragment);
}
