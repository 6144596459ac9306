/** Rules with short nodes, for tests that must see a whole run. Both are all but impossible to lose. */
import { affine, constant } from '../../src/sim/core/formula.ts';
import { DEFAULT_RULES } from '../../src/sim/rules/defaults.ts';
import { parseRules } from '../../src/sim/rules/parse.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';

/** The rules given, or the default ones, after an edit. */
export function editRules(edit: (rules: Rules) => void, from = DEFAULT_RULES) {
  const draft = structuredClone(from);
  edit(draft);
  const parsed = parseRules(draft);
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
}

/** All five nodes in about 40 s. */
export function shortRules() {
  return editRules(({ run, objectives, horde, heroes }) => {
    Object.assign(run, {
      campTicks: 45,
      voteTicks: 60,
      duelTicks: 120,
      swarmTicks: 300,
      spareTicks: 45,
      executeTicks: 20,
    });
    objectives.breach.goal = constant(24);
    objectives.banner.holdTicks = 120;
    objectives.warlord.spawnsPerMinute = constant(400);
    heroes.pickCost = affine(8, 20, 'picks');
    horde.attack = [constant(1_000)];
    horde.bossHealth = [constant(900)];
  });
}

/** One Breach of about 10 s. */
export function oneNodeRules() {
  return editRules(({ run, objectives }) => {
    run.nodes = ['breach'];
    objectives.breach.goal = constant(30);
  }, shortRules());
}
