import { expect, it } from 'vitest';
import { briefingOf } from '../../src/hud/fight/briefing.ts';
import { News } from '../../src/hud/fight/news.ts';
import { changesFrom } from '../../src/hud/fight/stat-text.ts';
import { botInput, Control, NEUTRAL, pickPress } from '../../src/sim/rift/command.ts';
import { isOver, offerOf } from '../../src/sim/rift/queries.ts';
import { scenarioSetup, type ScenarioOptions } from '../../src/sim/rift/scenario.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { STATS } from '../../src/sim/rules/vocabulary.ts';
import { shortRules } from '../support/short-rules.ts';

const start = await loadSim();
const rules = shortRules();

it('has words and a sound clock for every stage of a run', () => {
  const { champions } = scenarioSetup();
  const runs: ScenarioOptions[] = [
    {
      claimants: [
        { seat: 0, epithet: 'ripper' },
        { seat: 1, epithet: 'unbroken' },
      ],
    },
    { champions: { ...champions, raider: { id: 9, name: 'Gorm', rank: 'apex' } } },
    { scenario: 'swarm', swarmEnemies: 100 },
  ];
  const titles = new Set<string>();
  const lines = new Set<string>();
  for (const options of runs) {
    const sim = start(scenarioSetup({ ...options, players: 2, rules }), { hashing: false });
    const news = new News();
    while (!isOver(sim.view)) {
      sim.step(botInput(2));
      news.note(sim.view);
      const { title, task, bar, clockTicks } = briefingOf(sim.view, ['Ash', 'Bo']);
      titles.add(title);
      for (const line of [task, ...news.lines.map(({ text }) => text)]) lines.add(line);
      if (!Number.isFinite(clockTicks + (bar?.share ?? 0)))
        throw new Error(`${title} has no figure at tick ${sim.tick}`);
    }
  }
  const expected = [
    'Duel',
    'Breach',
    'Camp',
    'Hunt',
    'Verdict',
    'The choice',
    'Raid on the forge',
    'Warlord',
    'Guardian',
    'Swarm',
    'Victory',
  ];
  expect([...titles]).toEqual(expect.arrayContaining(expected));
  expect(lines).toContain('Ash and Bo fight to lead the squad');
  expect(lines).toContain('Defend your forge from Gorm');
  expect([...lines].join()).not.toMatch(/undefined|NaN/);
});

it('promises on an upgrade card exactly what the hero then has', () => {
  const promised = new Set<string>();
  for (let seed = 1; seed <= 12; seed++) {
    const sim = start(scenarioSetup({ seed, players: 2, guildLevel: 5, rules }), { hashing: false });
    const { view } = sim;
    const statsNow = () => Object.fromEntries(STATS.map((stat) => [stat, view.stats[stat][0]]));
    const step = (command = NEUTRAL, paused = false) =>
      sim.step({ paused, seats: [{ control: Control.Human, command }, botInput(2).seats[1]] });
    while (sim.tick < 600 && !isOver(view)) {
      step();
      const choice = offerOf(view, 0).findIndex(({ modifiers }) => modifiers.length > 0);
      if (choice < 0) continue;
      const changes = changesFrom(view, 0, offerOf(view, 0)[choice]);
      const expected = { ...statsNow(), ...Object.fromEntries(changes.map(({ stat, after }) => [stat, after])) };
      for (const { stat, before } of changes) expect(before).toBe(view.stats[stat][0]);
      step({ held: 0, presses: [pickPress(view.heroes.picks[0], choice)] }, true);
      expect(statsNow()).toEqual(expected);
      for (const { stat } of changes) promised.add(stat);
    }
  }
  expect(promised.size).toBeGreaterThan(4);
});
