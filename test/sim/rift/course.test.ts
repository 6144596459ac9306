import { describe, expect, test } from 'vitest';
import { constant } from '../../../src/sim/core/formula.ts';
import { Action, Objective, Stage } from '../../../src/sim/rift/codes.ts';
import { botInput, holding, pickPress, Press } from '../../../src/sim/rift/command.ts';
import { outcomeOf } from '../../../src/sim/rift/outcome.ts';
import { alphaSeat, isOver, offerOf } from '../../../src/sim/rift/queries.ts';
import { placeHero } from '../../../src/sim/rift/roster.ts';
import { scenarioSetup, type ScenarioOptions } from '../../../src/sim/rift/scenario.ts';
import { CLANS, type NodeKind } from '../../../src/sim/rules/vocabulary.ts';
import { editRules, shortRules } from '../../support/short-rules.ts';
import { humans, QUIET, runFor, runUntil, start } from './arena.ts';

/** With an empty floor, but for bosses. */
function node(kinds: NodeKind[], options: ScenarioOptions = {}) {
  const sim = start({
    players: 2,
    clan: 'blood',
    ...options,
    rules: editRules(({ run }) => void (run.nodes = kinds), options.rules ?? QUIET),
  });
  sim.state.enemies.count = sim.state.run.bossCount;
  return sim;
}

const STILL = humans({}, {});

test.each(CLANS)('bots play all five nodes against %s', (clan) => {
  const sim = start({ clan, players: 3, rules: shortRules() });
  runUntil(sim, () => isOver(sim.view));
  const { result, nodes, ore } = outcomeOf(sim.view);
  expect(result).toBe('won');
  expect(nodes.map(({ objective }) => objective).join()).toMatch(/^breach,hunt,(banner|feud),warlord,guardian$/);
  expect(ore).toBeGreaterThan(100);
  expect(sim.view.run.kills).toBeGreaterThan(50);
});

test('a squad that stands still is routed, and keeps its deeds and half its ore', () => {
  const sim = start({ seed: 3 });
  runUntil(sim, () => isOver(sim.view), humans({}, {}, {}, {}), 40_000);
  const { result, nodes, ore } = outcomeOf(sim.view);
  expect(result).toBe('routed');
  expect(ore).toBe(Math.floor(nodes.reduce((sum, { ore }) => sum + ore, 0) / 2));
  expect(nodes[0].heroes[0].slain).toBeGreaterThan(0);
});

test('an expired Breach clock is a rout', () => {
  const sim = node(['breach']);
  expect(runUntil(sim, () => isOver(sim.view), STILL)).toBe(QUIET.objectives.breach.clockTicks);
  expect(outcomeOf(sim.view).result).toBe('routed');
});

describe('a beaten champion', () => {
  function kneeling() {
    const sim = node(['warlord']);
    const { enemies, run } = sim.state;
    enemies.hp[0] = 0;
    sim.step(STILL);
    expect([run.stage, enemies.action[0]]).toEqual([Stage.Verdict, Action.Kneeling]);
    placeHero(sim.state, 1, enemies.x[0], enemies.y[0]);
    return sim;
  }
  const verdictOf = (sim: ReturnType<typeof node>) => outcomeOf(sim.view).nodes[0].champions[0];
  const HOLD = holding(null, null, true);

  test('is killed by a tap', () => {
    const sim = kneeling();
    sim.step(humans({}, { presses: [Press.Use] }));
    expect(verdictOf(sim)).toMatchObject({ fate: 'killed', killerSeat: 1 });
  });

  test('is executed by a hold of 3 s', () => {
    const sim = kneeling();
    sim.step(humans({}, { held: HOLD, presses: [Press.Use] }));
    expect(runUntil(sim, () => isOver(sim.view), humans({}, { held: HOLD }))).toBe(89);
    expect(verdictOf(sim)).toMatchObject({ fate: 'executed', killerSeat: 1 });
  });

  test('is spared after 10 s, by a hold given up, by a tap from afar, and by weapons', () => {
    const sim = kneeling();
    sim.step(humans({ presses: [Press.Use] }, { held: HOLD, presses: [Press.Use] }));
    runFor(sim, 40, humans({ presses: [Press.Use] }, { held: HOLD }));
    expect(41 + runUntil(sim, () => isOver(sim.view), humans({}, { held: holding(null, 0) }))).toBe(300);
    expect(verdictOf(sim)).toMatchObject({ fate: 'spared', killerSeat: null });
  });
});

test('a hunted champion runs at 30% health, and gets away round the walls if it is let', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const sim = node(['hunt'], { seed, heroes: [{ archetype: 'bulwark', level: 1 }] });
    const { enemies, bosses } = sim.state;
    enemies.hp[0] = Math.floor(bosses.maxHp[0] * 0.3) + 1;
    sim.step(humans({}));
    expect(enemies.action[0]).not.toBe(Action.Fleeing);
    enemies.hp[0]--;
    runUntil(sim, () => isOver(sim.view), humans({}), 900);
    expect(outcomeOf(sim.view).nodes[0].champions[0].fate).toBe('fled');
  }
});

describe('the vote', () => {
  function vote(portals: (number | null)[], input = humans(...portals.map(() => ({})))) {
    const sim = node(['choice'], { players: portals.length });
    const { sites, run } = sim.state;
    portals.forEach((row, seat) => row !== null && placeHero(sim.state, seat, sites.x[row], sites.y[row]));
    const ticks = runUntil(sim, () => run.stage === Stage.Fight, input);
    return { ticks, objective: run.objective };
  }

  test('goes to the plurality after 20 s, and a tie to the lowest seat', () => {
    expect(vote([0, 1, 1])).toEqual({ ticks: 600, objective: Objective.Feud });
    expect(vote([null, 1, 0])).toEqual({ ticks: 600, objective: Objective.Feud });
    expect(vote([0, 1])).toEqual({ ticks: 600, objective: Objective.Banner });
  });

  test('counts only humans, and ends early when they all agree', () => {
    const input = { paused: false, seats: [...botInput(2).seats, ...humans({}).seats] };
    expect(vote([0, 0, 1], input)).toEqual({ ticks: 90, objective: Objective.Feud });
  });
});

test('a hunter turns the choice into a raid, and a fallen forge costs all the ore', () => {
  const { champions } = scenarioSetup();
  const rules = editRules(({ objectives }) => {
    objectives.raid.spawnsPerMinute = constant(3_000);
    objectives.raid.forgeHealth = constant(200);
  }, QUIET);
  const sim = node(['choice'], { champions: { ...champions, raider: champions.hunted }, rules });
  runUntil(sim, () => isOver(sim.view), humans({ held: holding(0, 0) }, { held: holding(0, 0) }));
  expect(outcomeOf(sim.view)).toMatchObject({ raidLanded: true, ore: 0, nodes: [{ champions: [{ fate: 'raided' }] }] });
});

test('a camp heals, and ends early only when all are ready', () => {
  const sim = node(['breach', 'hunt']);
  const { run, heroes, stats } = sim.state;
  run.progress = run.goal;
  heroes.hp[0] = 1;
  sim.step(STILL);
  runFor(sim, 200, humans({ presses: [Press.Use] }, {}));
  expect([run.stage, heroes.hp[0]]).toEqual([Stage.Camp, stats.maxHp[0]]);
  sim.step(humans({}, { presses: [Press.Use] }));
  expect([run.stage, run.node]).toEqual([Stage.Fight, 1]);
});

test('picks queue without pausing anyone, land once, and wait for a late joiner', () => {
  const sim = node(['breach']);
  const { run, heroes } = sim.state;
  run.level = 3;
  runFor(sim, 50, humans({ held: holding(0, null) }, {}));
  expect(offerOf(sim.view, 0)).toHaveLength(3);
  expect(run.clock).toBe(50);
  runFor(sim, 3, humans({ presses: [pickPress(0, 1), pickPress(0, 2)] }, {}));
  expect([...heroes.picks.subarray(0, 2)]).toEqual([1, 0]);

  sim.step({
    paused: false,
    seats: [...STILL.seats, { ...botInput(1).seats[0], joins: { archetype: 'ranger', level: 1 } }],
  });
  runFor(sim, 20, { paused: false, seats: [...STILL.seats, ...botInput(1).seats] });
  expect(heroes.picks[2]).toBe(3);
});

test('a pause moves nothing but the tick', () => {
  const sim = start({});
  runFor(sim, 100);
  const scene = () =>
    JSON.stringify([
      sim.view.run.clock,
      sim.view.heroes.x,
      sim.view.enemies.x.length,
      sim.state.rng,
      sim.view.enemies.x[0],
    ]);
  const before = scene();
  runFor(sim, 50, { ...botInput(4), paused: true });
  expect([sim.tick, scene()]).toEqual([150, before]);
});

describe('a duel', () => {
  const claimants = [
    { seat: 0, epithet: 'ripper' },
    { seat: 1, epithet: 'unbroken' },
  ] as const;

  test('between bots goes to the far stronger, within 20 s, and leaves no mark', () => {
    const heroes = [
      { archetype: 'striker', level: 1 },
      { archetype: 'striker', level: 6 },
    ] as const;
    const sim = start({ heroes: [...heroes], claimants: [...claimants] });
    expect(runUntil(sim, () => sim.view.run.stage === Stage.Fight)).toBeLessThanOrEqual(600);
    expect(alphaSeat(sim.view)).toBe(1);
    expect(sim.state.deeds.damageDealt.some(Boolean)).toBe(false);
    expect(sim.view.heroes.hp[1]).toBe(sim.view.stats.maxHp[1]);
  });

  test('is lost by yielding', () => {
    const sim = start({ players: 2, claimants: [...claimants] });
    sim.step(humans({ presses: [Press.Use] }, {}));
    expect(outcomeOf(sim.view).alpha).toEqual(claimants[1]);
  });
});

test('a swarm holds its size and its shots, and endless keeps fighting', () => {
  const swarm = start({ scenario: 'swarm', swarmEnemies: 3_000 });
  runFor(swarm, 150);
  expect([swarm.view.enemies.count, swarm.view.shots.count]).toEqual([3_000, 2_000]);
  expect(swarm.view.run.kills).toBeGreaterThan(100);

  const endless = start({ scenario: 'endless', players: 1, rules: shortRules() });
  runFor(endless, 4_500);
  const { kills } = endless.view.run;
  runFor(endless, 300);
  expect(isOver(endless.view)).toBe(false);
  expect(endless.view.run.kills).toBeGreaterThan(kills);
});
