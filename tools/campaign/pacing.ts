/** How a campaign unfolds, for `balance`. Bots fight a few real runs at each tier, and many campaigns sample those. */
import { below, createStream, type Stream } from '../../src/sim/core/random.ts';
import type { RunOutcome } from '../../src/sim/rift/outcome.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { evaluate } from '../../src/sim/core/formula.ts';
import { ONE } from '../../src/sim/core/scaled.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';
import { CLANS, MAX_LEVEL, MAX_TIER } from '../../src/sim/rules/vocabulary.ts';
import { createSave } from '../../src/sim/world/genesis.ts';
import { bandOf, strengthAt } from '../../src/sim/world/strength.ts';
import { BANDS, DEFAULT_WEIGHTS, type Band } from '../../src/sim/world/weights.ts';
import { foldWorld } from '../../src/sim/world/world.ts';
import type { Figure } from '../balance/rows.ts';
import { median } from '../bench/measure.ts';
import { runJobs } from '../pool.ts';
import { playRun } from './steward.ts';

interface Recording {
  readonly setup: RunSetup;
  readonly outcome: RunOutcome;
}

const PLAYERS = 4;
const RUNS_PER_TIER = 6;
const CAMPAIGNS = 41;
const CAMPAIGN_RUNS = 40;
/** The first few campaigns go on this long, for the shares of the bands. */
const LONG_CAMPAIGNS = 3;
const LONG_RUNS = 200;

/** At par, with a guild to match, and with a raid in every second run. */
async function recordRuns(rules: Rules): Promise<Recording[]> {
  const setups = Array.from({ length: MAX_TIER * RUNS_PER_TIER }, (_, seed) => {
    const tier = 1 + Math.floor(seed / RUNS_PER_TIER);
    const setup = scenarioSetup({ seed, tier, rules, players: PLAYERS, guildLevel: Math.ceil(tier / 2) });
    const raider = seed % 2 === 1 ? ({ id: 5, name: 'Raider', rank: 'reaver' } as const) : null;
    return { ...setup, champions: { ...setup.champions, raider } };
  });
  const worker = new URL('fight.ts', import.meta.url);
  const outcomes = await runJobs<RunSetup, RunOutcome>({ worker, jobs: setups, label: 'Recording runs' });
  return setups.map((setup, index) => ({ setup, outcome: outcomes[index] }));
}

function payOf({ rules, tier, clanStrength }: RunSetup): number {
  const at = { tierStep: tier - 1, clanStrength, node: 0, extraPlayers: PLAYERS - 1, seconds: 0 };
  return rules.run.pay.reduce((pay, formula) => (pay * evaluate(formula, at)) / ONE, 1);
}

/** A recorded run of this tier or a neighbour, retold with this setup's clan, champions and pay. */
function sampleOutcome(recordings: readonly Recording[], setup: RunSetup, stream: Stream<string>): RunOutcome {
  const alike = recordings.filter(
    ({ setup: { tier, champions } }) =>
      Math.abs(tier - setup.tier) <= 1 && !champions.raider === !setup.champions.raider,
  );
  const { setup: recorded, outcome } = alike[below(stream, alike.length)];
  const nodes = outcome.nodes.map((node) => ({
    ...node,
    champions: node.champions.map((champion) => ({ ...champion, ...setup.champions[champion.role] })),
  }));
  const ore = Math.floor((outcome.ore * payOf(setup)) / payOf(recorded));
  return { ...outcome, clan: setup.clan, tier: setup.tier, nodes, ore, alpha: setup.claimants[0] ?? null };
}

interface Course {
  /** The number of the run in which, or after which, each first came about. One past the last if it never did. */
  readonly hunter: number;
  readonly levels: readonly number[];
  /** Every clan's, at every tick since the founding. */
  readonly bands: readonly Band[];
}

async function playCampaign(recordings: readonly Recording[], seed: number, runs: number): Promise<Course> {
  const stream = createStream(seed, 'pacing');
  const fight = (setup: RunSetup): RunOutcome => sampleOutcome(recordings, setup, stream);
  let world = foldWorld(createSave(seed, 'first', DEFAULT_WEIGHTS), DEFAULT_WEIGHTS);
  const founded = world.tick;
  let hunter = runs + 1;
  const levels = Array<number>(MAX_LEVEL + 1).fill(runs + 1);
  for (let run = 1; run <= runs; run++) {
    const played = await playRun(world, { players: PLAYERS, rules: recordings[0].setup.rules, fight });
    const met = played.outcome.nodes.flatMap(({ champions }) => champions);
    if (met.some(({ role }) => played.offer.foes[role]?.isHunting)) hunter = Math.min(hunter, run);
    world = played.world;
    for (let level = 1; level <= world.echo.level; level++) levels[level] = Math.min(levels[level], run);
  }
  const { shocks, weights } = world;
  const ticks = Array.from({ length: world.tick - founded }, (_, i) => founded + 1 + i);
  const bands = CLANS.flatMap((clan) =>
    ticks.map((tick) => bandOf(strengthAt(shocks[clan], tick, weights.strength), weights.strength)),
  );
  return { hunter, levels, bands };
}

async function measurePacing(recordings: readonly Recording[]): Promise<Figure[]> {
  const courses: Course[] = [];
  for (let seed = 0; seed < CAMPAIGNS; seed++) {
    courses.push(await playCampaign(recordings, seed, seed < LONG_CAMPAIGNS ? LONG_RUNS : CAMPAIGN_RUNS));
  }
  const bands = courses.slice(0, LONG_CAMPAIGNS).flatMap((course) => course.bands);
  const row = (metric: string, value: number, low: number, high: number): Figure => {
    return { scenario: 'campaign', metric, value, band: [low, high] };
  };
  return [
    ...BANDS.map((band) =>
      row(`share ${band}`, bands.filter((held) => held === band).length / bands.length, 0.001, 0.6),
    ),
    row('runs to meet a hunter', median(courses.map(({ hunter }) => hunter)), 1, 3),
    row('runs to level 5', median(courses.map(({ levels }) => levels[5])), 5, 9),
    row('runs to level 10', median(courses.map(({ levels }) => levels[10])), 18, 28),
  ];
}

export async function pacingRows(rules: Rules): Promise<Figure[]> {
  return measurePacing(await recordRuns(rules));
}
