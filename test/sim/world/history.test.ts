import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHAMPION_RANKS, CLANS } from '../../../src/sim/rules/vocabulary.ts';
import { openAnnals, passTick } from '../../../src/sim/world/annals.ts';
import { SITE_COUNT } from '../../../src/sim/world/atlas.ts';
import { huntersOf } from '../../../src/sim/world/champions.ts';
import { chronicleOf, describeEntry, headlinesOf } from '../../../src/sim/world/chronicle.ts';
import { makeOffer, readOffer } from '../../../src/sim/world/offer.ts';
import { formatSave, parseSave } from '../../../src/sim/world/save.ts';
import { foldWorld, holderOf, type World } from '../../../src/sim/world/world.ts';
import { afterRun, newWorld, valueOf, WEIGHTS } from '../../support/worlds.ts';

const linesOf = (world: World) => chronicleOf(world).map((entry) => `${entry.tick} ${describeEntry(world, entry)}`);
const idle = { objective: 'breach', champions: [], names: [], cast: [] };

test('whatever happens in runs, history is only added to', () => {
  const verdict = fc.constantFrom('seen', 'spared', 'killed', 'executed');
  const fates = fc.record({
    hunted: fc.oneof(verdict, fc.constant('fled')),
    warlord: verdict,
    raider: fc.oneof(verdict, fc.constant('raided')),
    challenger: verdict,
    defender: fc.constantFrom(undefined, 'prevailed', 'seen'),
  });
  const run = fc.record({ fates, site: fc.nat(SITE_COUNT - 1), count: fc.integer({ min: 1, max: 5 }) });
  const told = new Set<string>();
  const property = fc.property(fc.nat(), fc.array(run, { minLength: 45, maxLength: 60 }), (seed, runs) => {
    const first = newWorld(seed);
    let world = first;
    for (const { fates: dealt, site, count } of runs) {
      const [before, lines] = [JSON.stringify(world.save.champions), linesOf(world)];
      const earlier = world;
      world = afterRun(world, dealt, { site, count });

      expect(world.tick).toBe(earlier.tick + count);
      expect(JSON.stringify(world.save.champions.slice(0, earlier.save.champions.length))).toBe(before);
      expect(world.save.runs.slice(0, -1)).toEqual(earlier.save.runs);
      expect(world.save.forge.slice(0, -1)).toEqual(earlier.save.forge);
      expect(world.save.echoes[0].deeds.slice(0, -1)).toEqual(earlier.save.echoes[0].deeds);
      expect(
        linesOf(world)
          .filter((line) => parseInt(line) <= earlier.tick)
          .join(),
      ).toBe(lines.join());
      const pyramids = CLANS.map((clan) =>
        CHAMPION_RANKS.map((seat) => world.roster.living[clan].filter(({ rank }) => rank === seat).length),
      );
      expect(pyramids.join(' ')).toBe(CLANS.map(() => '3,3,2,1').join(' '));
      expect(
        world.atlas.sites.filter((site) => site.isCapital && holderOf(world.territory, site) !== site.founder),
      ).toEqual([]);
    }

    // Reading checks the whole ledger, which refuses a tenth living champion at any point in it.
    const reopened = foldWorld(valueOf(parseSave(formatSave(world.save))), WEIGHTS);
    expect(reopened.atlas).toEqual(first.atlas);
    expect(reopened.territory).toEqual(world.territory);
    expect(readOffer(JSON.stringify(makeOffer(reopened)))).toEqual(makeOffer(world));
    const retired = world.roster.champions.filter(({ history }) => history.at(-1)!.type === 'vanished');
    expect(retired.filter(({ isSeen, rank }) => isSeen || rank !== 'whelp')).toEqual([]);
    const feuds = world.save.champions.filter(({ type }) => type === 'won_feud').map(({ tick }) => tick);
    expect(feuds).toEqual(Array.from({ length: world.tick }, (_, i) => i + 1));
    for (const { type } of world.save.champions) told.add(type);
  });
  fc.assert(property, { seed: 6, numRuns: 10 });
  const kinds = 'born crowned first_seen fled killed kin_executed promoted raided_us vanished we_defeated won_feud';
  expect([...told].sort()).toEqual(kinds.split(' ').sort());
});

test('a new world has a grudge of 40, and offers that champion first', () => {
  for (let seed = 0; seed < 50; seed++) {
    const world = newWorld(seed);
    expect(makeOffer(world).foes).toMatchObject({ hunted: { grudge: 40, isHunting: false }, raider: null });
    expect(huntersOf(world.roster)).toEqual([]);
  }
});

test('a champion who gets away turns hunter, raids, and is not back in the very next run', () => {
  const start = newWorld(2);
  const { id } = makeOffer(start).foes.hunted;
  const hunted = afterRun(start, { hunted: 'fled' });
  expect(hunted.roster.champions[id]).toMatchObject({ grudge: 55, huntingSince: start.tick + 2 });
  expect(headlinesOf(hunted, hunted.save.runs[0]).map(({ text }) => text)).toContain(
    `${hunted.roster.champions[id].name} began to hunt the guild.`,
  );
  expect(makeOffer(hunted).foes.raider).toMatchObject({ id, taunt: expect.stringContaining(`day ${start.tick + 2}`) });

  const raided = afterRun(hunted, { raider: 'raided' });
  expect(raided.roster.champions[id].history).toContainEqual({ tick: start.tick + 8, champion: id, type: 'raided_us' });
  expect(makeOffer(raided).foes.raider).toBeNull();
});

test('an execution names its killer, angers every living clanmate, and crowns one successor', () => {
  const start = newWorld(3);
  const { clan, foes } = makeOffer(start);
  const world = afterRun(start, { hunted: 'executed' }, { count: 2 });
  const events = world.save.champions.filter(({ tick }) => tick === world.tick);
  expect(events).toContainEqual({
    tick: world.tick,
    champion: foes.hunted.id,
    type: 'killed',
    manner: 'executed',
    killer: start.echo.name,
  });
  const angered = events
    .filter(({ type }) => type === 'kin_executed')
    .map(({ champion }) => world.roster.champions[champion].clan);
  expect(angered).toEqual(Array(8).fill(clan));
  expect(events.filter((event) => event.type === 'crowned' && event.after === foes.hunted.id)).toHaveLength(1);
});

test('left alone, one loser in four dies, feuds stay within a clan, and unseen whelps go at 121 ticks', () => {
  const { save } = newWorld();
  const annals = openAnnals(save.seed, save.champions, WEIGHTS);
  for (let tick = 0; tick < 4_000; tick++) passTick(annals, idle);
  const { events, roster } = annals;
  expect(events.filter(({ type }) => type === 'killed').length / roster.tick).toBeCloseTo(0.25, 1);
  expect(
    events.filter(
      (event) =>
        event.type === 'won_feud' && roster.champions[event.rival].clan !== roster.champions[event.champion].clan,
    ),
  ).toEqual([]);
  const ages = events
    .filter(({ type }) => type === 'vanished')
    .map(({ tick, champion }) => tick - roster.champions[champion].history[0].tick);
  expect(new Set(ages)).toEqual(new Set([121]));
});

test('every whole run has three different headlines', () => {
  let world = newWorld(4);
  for (let run = 0; run < 20; run++) {
    world = afterRun(world, run % 2 ? {} : { warlord: 'killed' });
    expect(new Set(headlinesOf(world, world.save.runs[run]).map(({ text }) => text)).size).toBe(3);
  }
});
