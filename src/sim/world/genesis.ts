/** A new world: six pyramids, and the short history of a guild that came before. */
import { below, createStream, deriveSeed } from '../core/random.ts';
import { ARCHETYPES, CLANS } from '../rules/vocabulary.ts';
import { foundClans, openAnnals, passTick } from './annals.ts';
import type { KeptNode } from './ledgers.ts';
import { echoName } from './names.ts';
import { SAVE_FORMAT, SAVE_VERSION, type Save } from './save.ts';
import type { Weights } from './weights.ts';

const FOUNDING_TICKS = 30;

export function createSave(seed: number, echoId: string, weights: Weights): Save {
  const stream = createStream(deriveSeed(seed, 0, 'genesis'), 'world');
  const annals = openAnnals(seed, [], weights);
  foundClans(annals);
  const clans = [...CLANS];
  const [wronged, other] = [0, 1].map(() => annals.roster.living[clans.splice(below(stream, clans.length), 1)[0]]);
  const [nemesis, victim] = wronged.filter(({ rank }) => rank === 'reaver');
  const [runaway, trophy] = other.filter(({ rank }) => rank === 'reaver');
  const elder = wronged.find(({ rank }) => rank === 'warlord')!;
  // Two escapes and a clanmate's execution leave the nemesis one wrong short of hunting.
  const script: Record<number, readonly [number, KeptNode['champions'][number]['fate']]> = {
    3: [elder.id, 'spared'],
    6: [nemesis.id, 'fled'],
    11: [trophy.id, 'killed'],
    14: [runaway.id, 'spared'],
    19: [victim.id, 'executed'],
    23: [runaway.id, 'fled'],
    27: [nemesis.id, 'fled'],
  };
  const cast = [nemesis.id, elder.id, victim.id, runaway.id, trophy.id];
  for (let tick = 1; tick <= FOUNDING_TICKS; tick++) {
    const champions = script[tick] ? [{ id: script[tick][0], fate: script[tick][1], killerSeat: 0 }] : [];
    passTick(annals, { objective: 'hunt', champions, names: ['the old guild'], cast });
  }
  const archetype = ARCHETYPES[below(stream, ARCHETYPES.length)];
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    seed,
    choices: { echo: echoId, site: null, tier: null },
    pending: [],
    echoes: [{ id: echoId, name: echoName(seed, []), archetype, deeds: [] }],
    forge: [],
    runs: [],
    champions: annals.events,
  };
}
