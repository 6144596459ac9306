/** The checks that span more than one value: names that must exist, and effects that only one side can use. */
import type { Rules } from './schema.ts';
import type { Effect, Trait } from './skills.ts';
import { ARCHETYPES, CLANS } from './vocabulary.ts';

interface Problem {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

type Path = Problem['path'];

const HERO_EFFECTS: readonly Effect['does'][] = [
  'blast',
  'shots',
  'chain',
  'zone',
  'buff',
  'heal',
  'rush',
  'taunt',
  'recharge',
];
const ENEMY_EFFECTS: readonly Effect['does'][] = ['shots', 'zone', 'summon', 'rush'];
const HAZARD_EFFECTS: readonly Effect['does'][] = ['shots', 'zone', 'summon'];

/** 700 ms. */
const LEAST_WARNING_TICKS = 21;

/** Every trait with its place in the file. This order is a trait's number in the state, and the order of multiplication. */
export function locateTraits(rules: Rules): { trait: Trait; path: Path }[] {
  const inList = (name: 'archetypes' | 'upgrades' | 'guildBuffs' | 'buffs'): { trait: Trait; path: Path }[] =>
    rules[name].map((trait, index) => ({ trait, path: [name, index] }));
  const alpha = (['leader', 'pack', 'ripper', 'unbroken'] as const).map((name) => ({
    trait: rules.alpha[name],
    path: ['alpha', name],
  }));
  return [...inList('archetypes'), ...inList('upgrades'), ...inList('guildBuffs'), ...alpha, ...inList('buffs')];
}

export function findProblems(rules: Rules): Problem[] {
  const problems: Problem[] = [];
  const insist = (holds: boolean, path: Path, message: string): void => {
    if (!holds) problems.push({ path, message });
  };
  const exists = (list: 'enemies' | 'buffs' | 'upgrades', id: string, path: Path): void =>
    insist(
      rules[list].some((entry) => entry.id === id),
      path,
      `"${id}" is not among the ${list}`,
    );
  const checkEffects = (effects: readonly Effect[], allowed: typeof HERO_EFFECTS, within: Path): void =>
    effects.forEach((effect, index) => {
      const path = [...within, 'effects', index];
      insist(allowed.includes(effect.does), [...path, 'does'], `must be one of: ${allowed.join(', ')}`);
      if (effect.does === 'buff') exists('buffs', effect.buff, [...path, 'buff']);
      if (effect.does === 'summon') exists('enemies', effect.enemy, [...path, 'enemy']);
      if (effect.does === 'zone' && allowed !== HERO_EFFECTS) {
        const message = `must be at least ${LEAST_WARNING_TICKS}, so that a hostile zone can be dodged`;
        insist(effect.warnTicks >= LEAST_WARNING_TICKS, [...path, 'warnTicks'], message);
        insist(effect.at !== 'following', [...path, 'at'], 'only a hero can be followed');
      }
    });

  const traits = locateTraits(rules);
  traits.forEach(({ trait, path }, index) => {
    insist(traits.findIndex((other) => other.trait.id === trait.id) === index, [...path, 'id'], 'is used twice');
    trait.triggers.forEach(({ effects }, i) => checkEffects(effects, HERO_EFFECTS, [...path, 'triggers', i]));
  });
  rules.archetypes.forEach(({ id }, i) =>
    insist(id === ARCHETYPES[i], ['archetypes', i, 'id'], `must be ${ARCHETYPES[i]}`),
  );
  rules.upgrades.forEach(({ needs }, i) =>
    needs.forEach((id, n) => exists('upgrades', id, ['upgrades', i, 'needs', n])),
  );
  rules.enemies.forEach(({ id, phases }, i) => {
    insist(rules.enemies.findIndex((other) => other.id === id) === i, ['enemies', i, 'id'], 'is used twice');
    phases.forEach((moves, phase) =>
      moves.forEach(({ effects }, move) => checkEffects(effects, ENEMY_EFFECTS, ['enemies', i, 'phases', phase, move])),
    );
  });
  rules.clans.forEach((clan, i) => {
    insist(clan.id === CLANS[i], ['clans', i, 'id'], `must be ${CLANS[i]}`);
    clan.roster.forEach(({ enemy }, n) => exists('enemies', enemy, ['clans', i, 'roster', n, 'enemy']));
    for (const boss of ['champion', 'guardian'] as const) exists('enemies', clan[boss], ['clans', i, boss]);
  });
  for (const twist of ['shieldLines', 'bones', 'moult'] as const) {
    exists('enemies', rules.twists[twist].enemy, ['twists', twist, 'enemy']);
  }
  rules.hazards.forEach(({ effects }, i) => checkEffects(effects, HAZARD_EFFECTS, ['hazards', i]));
  rules.run.nodes.forEach((kind, i) =>
    insist(rules.run.nodes.indexOf(kind) === i, ['run', 'nodes', i], 'is used twice'),
  );
  return problems;
}
