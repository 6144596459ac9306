import { clans, twists } from './data/clans.ts';
import { enemies } from './data/enemies.ts';
import { alpha, archetypes, buffs, guildBuffs, heroes } from './data/heroes.ts';
import { hazards, horde, objectives, run } from './data/rift.ts';
import { upgrades } from './data/upgrades.ts';
import { parseRules } from './parse.ts';
import { RULES_VERSION, type Rules, type RulesDraft } from './schema.ts';

const draft: RulesDraft = {
  format: 'riftstep-rules',
  version: RULES_VERSION,
  run,
  objectives,
  heroes,
  archetypes,
  upgrades,
  buffs,
  guildBuffs,
  alpha,
  horde,
  enemies,
  clans,
  twists,
  hazards,
};

const parsed = parseRules(draft);
if (!parsed.ok) throw new Error(`the default rules are invalid: ${parsed.error}`);

export const DEFAULT_RULES: Rules = parsed.value;
