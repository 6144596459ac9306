/** Web storage throws when it is full or the player has blocked it. The game goes on without it. */

type Store = 'localStorage' | 'sessionStorage';

export function recall(store: Store, key: string): string | null {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function remember(store: Store, key: string, text: string): boolean {
  try {
    window[store].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
