import { toast } from '../hud/kit/toast.tsx';
import { loadServerConfig } from '../net/links/config.ts';
import { DEFAULT_RULES } from '../sim/rules/defaults.ts';
import { parseRules } from '../sim/rules/parse.ts';
import type { Rules } from '../sim/rules/schema.ts';

async function fetchRules(): Promise<Rules> {
  const config = await loadServerConfig(location.href);
  if (!config.ok || config.value.rules === undefined) return DEFAULT_RULES;
  const parsed = parseRules(config.value.rules);
  if (parsed.ok) return parsed.value;
  toast(`The server's rules are not valid, so the standard ones apply. ${parsed.error}`, { tone: 'bad' });
  return DEFAULT_RULES;
}

let rules: Promise<Rules> | undefined;

/** The server's `--rules`, or else the standard ones, so that solo play needs no server. */
export function loadRules(): Promise<Rules> {
  return (rules ??= fetchRules());
}
