import { toast } from '../../hud/kit/toast.tsx';
import { parseInjection, type Injection } from '../../match/desync/injection.ts';

/** `?inject=310:heroes.hp` in the address is a fire drill: this tab suffers that fault in each run, and heals. */
export function pageInjection(): Injection | undefined {
  const text = new URLSearchParams(location.search).get('inject');
  if (text === null) return undefined;
  const injection = parseInjection(text);
  if (injection.ok) return injection.value;
  toast(`No fault will be injected: ${injection.error}.`, { tone: 'bad' });
  return undefined;
}
