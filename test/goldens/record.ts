/** `npm run goldens` records this sim version's golden replays. They carry their rules, so a rebalance leaves them be. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeProfile } from '../../src/match/profile.ts';
import { writeReplay } from '../../src/match/replay/write.ts';
import type { Tick } from '../../src/net/tick.ts';
import { scenarioSetup, type ScenarioOptions } from '../../src/sim/rift/scenario.ts';
import { loadSim, outcomeOf, SIM_VERSION } from '../../src/sim/rift/sim.ts';
import { BotRun } from '../../tools/desync/bot-run.ts';
import { frozenPath } from '../../tools/replay/frozen.ts';
import { editRules, shortRules } from '../support/short-rules.ts';

const MOST_TICKS = 3000;
const rules = shortRules();
const raider = { id: 5, name: 'Veshk', rank: 'warlord' } as const;
const claimants = [
  { seat: 0, epithet: 'ripper' },
  { seat: 1, epithet: 'unbroken' },
] as const;
/** A pick every few kills, so that one short run tries most upgrades. */
const generous = editRules(({ heroes }) => Object.assign(heroes.pickCost, { slope: 1, intercept: 3 }), rules);

/** A pause, a late joiner, and a seat that passes to a bot. */
function eventful(tick: Tick, number: number): Tick {
  const profile = encodeProfile({ name: 'Late', archetype: 'weaver', level: 2, echo: null });
  return {
    paused: number > 100 && number <= 130,
    seats: [number < 400 ? tick.seats[0] : 'bot', ...tick.seats.slice(1), ...(number < 200 ? [] : (['bot'] as const))],
    events: number === 200 ? [{ type: 'join', seat: tick.seats.length, key: null, profile, late: true }] : [],
  };
}

const GOLDENS: Record<string, ScenarioOptions & { edit?: typeof eventful; ticks?: number }> = {
  'blood-solo': { clan: 'blood', players: 1, rules },
  'grove-duel': { clan: 'grove', players: 3, claimants, rules },
  'khargol-raid': { clan: 'khargol', tier: 4, champions: { ...scenarioSetup().champions, raider }, rules },
  'ossari-comings-and-goings': { clan: 'ossari', players: 2, tier: 2, rules, edit: eventful },
  'tallymen-eight': { clan: 'tallymen', players: 8, tier: 6, rules: generous },
  'vhel-default-rules': { clan: 'vhel', tier: 10, ticks: 1500 },
  swarm: { scenario: 'swarm', swarmEnemies: 3000, ticks: 200 },
};

if (existsSync(frozenPath(SIM_VERSION))) {
  console.error(`Sim version ${SIM_VERSION} is frozen, and so are its goldens. Raise SIM_VERSION first.`);
  process.exit(2);
}
const start = await loadSim();
const directory = join(import.meta.dirname, `sim-${SIM_VERSION}`);
mkdirSync(directory, { recursive: true });
Object.entries(GOLDENS).forEach(([name, { edit, ticks = MOST_TICKS, ...options }], index) => {
  const bots = new BotRun(start(scenarioSetup({ seed: index + 1, ...options })), index % 2 === 1);
  while (bots.isBefore(ticks)) bots.step(edit?.(bots.decide(), bots.log.length + 1));
  const replay = writeReplay(bots.log, (tick) => bots.chains[tick]);
  writeFileSync(join(directory, `${name}.riftstep`), replay);
  console.log(
    `${name}: ${bots.log.length} ticks, ${bots.sim.view.run.kills} kills, ${outcomeOf(bots.sim.view).result}`,
  );
});
