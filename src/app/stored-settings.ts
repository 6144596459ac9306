import { toast } from '../hud/kit/toast.tsx';
import { changeSettings, parseSettings, settings } from '../hud/settings/settings.ts';
import { recall, remember } from './memory.ts';

const KEY = 'riftstep-settings';

/** Loads the settings, follows other tabs' changes, and stores each change made here. Nothing else is written. */
export function keepSettings(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) changeSettings({ shake: 0, flash: 0.3 });
  let stored = settings.peek();
  const load = (): void => {
    settings.value = stored = parseSettings(recall('localStorage', KEY) ?? '') ?? stored;
  };
  load();
  addEventListener('storage', ({ key }) => key === KEY && load());
  let hasWarned = false;
  settings.subscribe((current) => {
    if (current === stored) return;
    stored = current;
    if (remember('localStorage', KEY, JSON.stringify(current)) || hasWarned) return;
    hasWarned = true;
    toast('This browser will not store your settings, so they last only until you close the page.', { tone: 'bad' });
  });
}
