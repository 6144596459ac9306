import { existsSync } from 'node:fs';
import { DEFAULT_RULES } from '../../src/sim/rules/defaults.ts';
import { CLANS } from '../../src/sim/rules/vocabulary.ts';
import { chronicleOf, clanName, describeEntry } from '../../src/sim/world/chronicle.ts';
import { createSave } from '../../src/sim/world/genesis.ts';
import { settleRuns } from '../../src/sim/world/pending.ts';
import { formatSave, type Save } from '../../src/sim/world/save.ts';
import { bandOf } from '../../src/sim/world/strength.ts';
import { DEFAULT_WEIGHTS } from '../../src/sim/world/weights.ts';
import { foldWorld, holderOf, type World } from '../../src/sim/world/world.ts';
import { writeOutput } from '../files.ts';
import { startProgress } from '../progress.ts';
import { table } from '../table.ts';
import { BadInput, print } from '../terminal.ts';
import fight from './fight.ts';
import { readSaveFile } from './save-file.ts';
import { playRun } from './steward.ts';

export interface CampaignOptions {
  readonly seed?: number;
  readonly runs: number;
  readonly players: number;
  readonly lines: number;
  readonly save?: string;
  readonly json?: boolean;
}

async function openSave({ seed, save: path }: CampaignOptions): Promise<Save> {
  if (path === undefined || !existsSync(path)) return createSave(seed ?? 1, `first-${seed ?? 1}`, DEFAULT_WEIGHTS);
  const save = await readSaveFile(path);
  if (seed !== undefined && seed !== save.seed) {
    throw new BadInput(`${path} holds the world of seed ${save.seed}. Leave out --seed, or name a new file.`);
  }
  return settleRuns(save, () => true, DEFAULT_WEIGHTS);
}

function show(world: World, options: CampaignOptions): void {
  const { save, roster, strengths, atlas, territory, forge } = world;
  const clans = CLANS.map((clan) => ({
    name: clanName(clan),
    strength: strengths[clan],
    band: bandOf(strengths[clan], world.weights.strength),
    sites: atlas.sites.filter((site) => holderOf(territory, site) === clan).length,
    apex: roster.living[clan].find(({ rank }) => rank === 'apex')?.name ?? null,
    hunters: roster.living[clan].filter(({ huntingSince }) => huntingSince !== null).map(({ name }) => name),
  }));
  const chronicle = chronicleOf(world).map((entry) => {
    return { tick: entry.tick, kind: entry.kind, clan: clanName(entry.clan), text: describeEntry(world, entry) };
  });
  const echoes = world.echoes.map(({ name, archetype, level, battles }) => ({ name, archetype, level, battles }));
  const [runs, wins] = [save.runs.length, save.runs.filter(({ result }) => result === 'won').length];
  const recent = chronicle.slice(Math.max(0, chronicle.length - options.lines));
  print(options, { seed: save.seed, worldTick: world.tick, runs, wins, forge, echoes, clans, chronicle }, () => [
    `World ${save.seed}, day ${world.tick}: ${wins} of ${runs} runs won.`,
    `Forge level ${forge.level}, guild level ${forge.guildLevel}, ${forge.ore} ore.`,
    ...echoes.map(({ name, archetype, level, battles }) => `${name}: level ${level} ${archetype}, ${battles} battles.`),
    '',
    ...table(
      ['Clan', 'Strength', 'Band', 'Sites', 'Apex'],
      clans.map(({ name, strength, band, sites, apex }) => [name, strength.toFixed(2), band, sites, apex ?? '']),
    ),
    `Hunting the guild: ${clans.flatMap(({ hunters }) => hunters).join(', ') || 'nobody'}.`,
    '',
    `The Chronicle, the last ${recent.length} of ${chronicle.length} lines:`,
    ...recent.map(({ tick, text }) => `${`${tick}`.padStart(6)}  ${text}`),
  ]);
}

export async function runCampaign(options: CampaignOptions): Promise<void> {
  const { runs, players, save: path } = options;
  let world = foldWorld(await openSave(options), DEFAULT_WEIGHTS);
  const store = (): Promise<void> | undefined =>
    path === undefined ? undefined : writeOutput(path, formatSave(world.save));
  // A path that cannot be written fails before any play. With no runs to play, a file is only read.
  if (runs > 0 || !existsSync(path ?? '')) await store();
  const progress = startProgress('Runs', runs);
  try {
    for (let run = 0; run < runs; run++) {
      ({ world } = await playRun(world, { players, rules: DEFAULT_RULES, fight }));
      await store();
      progress.increment();
    }
  } finally {
    progress.stop();
  }
  show(world, options);
}
