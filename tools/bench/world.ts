/** Opening an old world: from the text of its save to the map and the Chronicle's first page. */
import { dashedBorders, outline, scenery } from '../../src/hud/world/map-shapes.ts';
import type { RunOutcome } from '../../src/sim/rift/outcome.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { CLANS } from '../../src/sim/rules/vocabulary.ts';
import { openAnnals } from '../../src/sim/world/annals.ts';
import { chronicleOf, describeEntry } from '../../src/sim/world/chronicle.ts';
import { createSave } from '../../src/sim/world/genesis.ts';
import { keptOutcomeSchema } from '../../src/sim/world/ledgers.ts';
import { makeOffer } from '../../src/sim/world/offer.ts';
import { deedOf, writeRun } from '../../src/sim/world/pending.ts';
import { formatSave, parseSave } from '../../src/sim/world/save.ts';
import { DEFAULT_WEIGHTS } from '../../src/sim/world/weights.ts';
import { foldWorld } from '../../src/sim/world/world.ts';
import fight from '../campaign/fight.ts';
import { median, type Measure } from './measure.ts';

const REPEATS = 5;
const TICKS = 10_000;

/** Retells a few real runs against each clan in turn, with every ledger growing as it does in play. */
function agedSave(outcomes: readonly RunOutcome[], ticks: number): string {
  const save = createSave(1, 'first', DEFAULT_WEIGHTS);
  const annals = openAnnals(save.seed, save.champions, DEFAULT_WEIGHTS);
  for (let count = 0; annals.roster.tick < ticks; count++) {
    const clan = CLANS[count % CLANS.length];
    const cast = annals.roster.living[clan].slice(0, 5).map(({ id }) => id);
    const outcome = { ...keptOutcomeSchema.parse(outcomes[count % outcomes.length]), clan };
    for (const champion of outcome.nodes.flatMap(({ champions }) => champions)) champion.id = cast[champion.id];
    const run = `run-${count}`;
    const place = { seat: 0, echo: 'first', fromNode: 0 };
    const slot = { run, hosted: { site: 0, cast }, fielded: [place], names: ['Ash'], outcome };
    save.runs.push(writeRun(annals, slot, outcome));
    save.echoes[0].deeds.push(deedOf(run, outcome, place, DEFAULT_WEIGHTS));
    save.forge.push({ type: 'earned', run, ore: outcome.ore });
  }
  return formatSave({ ...save, champions: annals.events });
}

function openMs(text: string): number {
  const startMs = performance.now();
  const parsed = parseSave(text);
  if (!parsed.ok) throw new Error(`the aged save is not valid: ${parsed.error}`);
  const world = foldWorld(parsed.value, DEFAULT_WEIGHTS);
  makeOffer(world);
  scenery(world.atlas);
  dashedBorders(world.atlas.baseline);
  CLANS.forEach((_, realm) => outline((cell) => world.territory[cell] === realm));
  for (const entry of chronicleOf(world).slice(-40)) describeEntry(world, entry);
  return performance.now() - startMs;
}

export async function measureWorld(): Promise<Measure[]> {
  const outcomes = await Promise.all([1, 2, 3].map((seed) => fight(scenarioSetup({ seed }))));
  const texts = [TICKS, 10 * TICKS].map((ticks) => agedSave(outcomes, ticks));
  const rounds = Array.from({ length: REPEATS }, () => texts.map(openMs));
  const [oldMs, olderMs] = texts.map((_, index) => median(rounds.map((round) => round[index])));
  const [oldSize, olderSize] = texts.map(({ length }) => `${(length / 1e6).toFixed(1)} MB`);
  return [
    {
      name: 'Open a world of 10,000 ticks',
      value: oldMs,
      unit: 'ms',
      atMost: 200,
      note: `a save of ${oldSize}; the first opening took ${rounds[0][0].toFixed(0)} ms`,
    },
    {
      name: 'Open one ten times older',
      value: olderMs / oldMs,
      unit: 'times as long',
      atMost: 12,
      note: `${olderMs.toFixed(0)} ms for ${olderSize}`,
    },
  ];
}
