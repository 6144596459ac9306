/** Short fights of every kind, each made from one seed: any clan, tier, node and party, with wild input. */
import { constant } from '../../src/sim/core/formula.ts';
import { below, between, createStream, type Stream } from '../../src/sim/core/random.ts';
import { Control, holding, pickPress, Press, type SeatInput, type TickInput } from '../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import type { HeroSetup, RunSetup } from '../../src/sim/rift/setup.ts';
import { DEFAULT_RULES } from '../../src/sim/rules/defaults.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';
import { ARCHETYPES, MAX_LEVEL, MAX_SEATS, MAX_TIER, NODE_KINDS } from '../../src/sim/rules/vocabulary.ts';

type Dice = Stream<'fight'>;

export interface Fight {
  readonly setup: RunSetup;
  /** The next tick's input. */
  readonly nextInput: () => TickInput;
}

/** The default heroes, enemies and skills, with every clock cut to a second or two and a pick for each mote. */
function hurriedRules(dice: Dice): Rules {
  const { run, objectives, heroes, horde, twists, hazards } = DEFAULT_RULES;
  const crowded = { garrison: constant(between(dice, 0, 40)) };
  return {
    ...DEFAULT_RULES,
    run: {
      ...run,
      nodes: [NODE_KINDS[below(dice, NODE_KINDS.length)]],
      voteTicks: 10,
      duelTicks: 20,
      swarmTicks: 60,
      spareTicks: 15,
      executeTicks: 5,
    },
    objectives: {
      ...objectives,
      breach: { ...objectives.breach, ...crowded, goal: constant(25), clockTicks: 110 },
      hunt: { ...objectives.hunt, fleeAt: 9_000, fleeSpeed: constant(400) },
      banner: { ...objectives.banner, ...crowded, holdTicks: 90 },
      raid: { ...objectives.raid, ...crowded, forgeHealth: constant(between(dice, 1, 2_000)) },
      warlord: { ...objectives.warlord, ...crowded },
      guardian: { ...objectives.guardian, closeTicks: 60, lastRadius: 200 },
    },
    heroes: {
      ...heroes,
      pickCost: constant(1),
      magnet: 1_000,
      revive: { ...heroes.revive, ticks: 8, slowerTicks: 2, immuneTicks: 5 },
    },
    horde: {
      ...horde,
      goals: [constant(10_000)],
      attack: [...horde.attack, constant(between(dice, 5_000, 50_000))],
      bossHealth: [constant(between(dice, 50, 1_500))],
      soldierEveryTicks: constant(15),
      eliteEveryTicks: constant(30),
      surgeEveryTicks: constant(70),
      enrage: { afterTicks: 20, attack: 15_000, growthPerSecond: 10_000 },
    },
    twists: {
      ...twists,
      thorns: { ...twists.thorns, everyTicks: 10 },
      shieldLines: { ...twists.shieldLines, everyTicks: 25 },
      bones: { ...twists.bones, riseTicks: 10 },
      debt: { ...twists.debt, everyTicks: 10, dueTicks: 21 },
    },
    hazards: hazards.map((hazard) => ({ ...hazard, everyTicks: 30 })),
  };
}

function anyHero(dice: Dice): HeroSetup {
  return { archetype: ARCHETYPES[below(dice, ARCHETYPES.length)], level: between(dice, 1, MAX_LEVEL) };
}

function anySetup(seed: number, dice: Dice): RunSetup {
  const heroes = Array.from({ length: between(dice, 1, below(dice, 4) === 0 ? MAX_SEATS : 3) }, () => anyHero(dice));
  const claimants = (
    [
      { seat: 0, epithet: 'ripper' },
      { seat: 1, epithet: 'unbroken' },
    ] as const
  ).slice(0, Math.min(heroes.length, below(dice, 3)));
  const setup = scenarioSetup({
    seed,
    heroes,
    claimants,
    tier: between(dice, 1, MAX_TIER),
    guildLevel: between(dice, 1, MAX_LEVEL),
    clanStrength: between(dice, 40, 170),
    rules: hurriedRules(dice),
    ...(below(dice, 100) === 0 && { scenario: 'swarm', swarmEnemies: between(dice, 0, 200) }),
  });
  const raider = below(dice, 3) === 0 ? setup.champions.warlord : null;
  return { ...setup, champions: { ...setup.champions, raider } };
}

function anyPress(dice: Dice): number {
  const kind = between(dice, Press.Dash, Press.Ping);
  return kind === Press.Pick ? pickPress(below(dice, 4), below(dice, 4)) : kind | (below(dice, 1 << 13) << 3);
}

/** Humans mash their controls. Now and then a seat changes hands, a hero joins late, or a tick is paused. */
export function fightOf(seed: number): Fight {
  const dice = createStream(seed, 'fight');
  const setup = anySetup(seed, dice);
  const controls: Control[] = setup.heroes.map(() => (below(dice, 3) === 0 ? Control.Human : Control.Bot));
  const held = controls.map(() => 0);
  const nextInput = (): TickInput => {
    const joins = controls.length < MAX_SEATS && below(dice, 150) === 0 ? anyHero(dice) : undefined;
    if (joins) controls.push(Control.Human);
    const seats = controls.map((_, seat): SeatInput => {
      if (below(dice, 200) === 0) controls[seat] = below(dice, 3) as Control;
      if (below(dice, 8) === 0)
        held[seat] = holding(below(dice, 256), below(dice, 2) ? null : below(dice, 256), below(dice, 2) === 0);
      const command = { held: held[seat] ?? 0, presses: below(dice, 4) === 0 ? [anyPress(dice)] : [] };
      return { control: controls[seat], command, ...(joins && seat === controls.length - 1 && { joins }) };
    });
    return { paused: below(dice, 40) === 0, seats };
  };
  return { setup, nextInput };
}
