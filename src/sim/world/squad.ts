/** Who is fielded: a player's echo, and the companions that fill a squad. */
import type { HeroSetup } from '../rift/setup.ts';
import { ARCHETYPES } from '../rules/vocabulary.ts';
import { cardOf, readCard } from './alpha.ts';
import type { Echo } from './echoes.ts';
import { echoName } from './names.ts';
import type { World } from './world.ts';

/** A hero with the card of its echo, unchecked, as a member's profile has it. */
export interface Recruit extends HeroSetup {
  readonly name: string;
  readonly echo: unknown;
}

export function recruitOf(echo: Echo): Recruit {
  return { name: echo.name, archetype: echo.archetype, level: echo.level, echo: cardOf(echo) };
}

/** The best idle echo, or else a hireling of the scarcest archetype, who keeps no deeds. */
export function nextCompanion({ echoes, save }: World, squad: readonly Recruit[]): Recruit {
  const fielded = squad.map(({ echo }) => readCard(echo)?.id);
  const [idle] = echoes.filter(({ id }) => !fielded.includes(id)).sort((a, b) => b.level - a.level);
  if (idle) return recruitOf(idle);
  const count = (archetype: string): number => squad.filter((member) => member.archetype === archetype).length;
  const [archetype] = ARCHETYPES.toSorted((a, b) => count(a) - count(b));
  const taken = squad.map(({ name }) => name);
  return { name: echoName(save.seed, taken), archetype, level: 1, echo: null };
}

/** The fielded echo and its companions. */
export function musterSquad(world: World, size: number): Recruit[] {
  const squad = [recruitOf(world.echo)];
  while (squad.length < size) squad.push(nextCompanion(world, squad));
  return squad;
}
