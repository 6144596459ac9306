import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveSeed } from '../../../src/sim/core/random.ts';
import { createAtlas, reachOf, territoryOf } from '../../../src/sim/world/atlas.ts';
import { growRealms, neighboursOf, NOBODY } from '../../../src/sim/world/grid.ts';
import { foldWorld } from '../../../src/sim/world/world.ts';
import { afterRun, newWorld, WEIGHTS } from '../../support/worlds.ts';

test('reach is strength in steps of five, from 60 to 140', () => {
  expect([40, 62.4, 62.5, 100, 112.4, 170].map((strength) => reachOf(strength, WEIGHTS.reach))).toEqual([
    60, 60, 65, 100, 110, 140,
  ]);
});

test('on any land and at any reaches, only ownership changes', () => {
  const reach = fc.integer({ min: 12, max: 28 }).map((steps) => steps * 5);
  const property = fc.property(fc.nat(0xffffffff), fc.array(reach, { minLength: 6, maxLength: 6 }), (seed, reaches) => {
    const atlas = createAtlas(seed);
    const before = JSON.stringify(atlas);
    const owners = territoryOf(atlas, reaches);
    expect(JSON.stringify(atlas)).toBe(before);
    expect(atlas.capitals.map((cell) => owners[cell])).toEqual([0, 1, 2, 3, 4, 5]);
    expect(owners.every((owner, cell) => (owner === NOBODY) === (atlas.terrain[cell] === 0))).toBe(true);
    expect(new Set(atlas.sites.map(({ cell }) => cell)).size).toBe(24);
    expect(atlas.roads.every((road) => atlas.capitals.includes(road.at(-1)!))).toBe(true);
    expect(atlas.roads.every((road) => road.slice(1).every((cell, i) => neighboursOf(road[i]).includes(cell)))).toBe(
      true,
    );
    expect(territoryOf(atlas, Array(6).fill(reaches[0])).join()).toBe(atlas.baseline.join());
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});

// A save holds only the seed, so a change here would move the land under every player.
test('a seed gives the same land in every release', () => {
  const { terrain, sites, roads } = createAtlas(1);
  expect(deriveSeed(terrain.join(), JSON.stringify({ sites, roads }))).toBe(2193615887);
});

test('along a corridor, two realms meet in proportion to their reach', () => {
  const lengths = new Uint8Array(44 * 32).fill(1, 45, 45 + 41);
  const held = (reaches: number[]) =>
    growRealms(lengths, [45, 85], reaches).owners.filter((owner) => owner === 0).length;
  expect([held([100, 100]), held([140, 60]), held([60, 140])].map((cells) => Math.round(cells / 4.1))).toEqual([
    5, 7, 3,
  ]);
});

test('a beaten clan loses ground, and its stranded site is then fought against the new holder', () => {
  let world = newWorld(3);
  for (let run = 0; run < 3; run++) world = afterRun(world, { hunted: 'executed', warlord: 'executed' }, { site: 0 });
  const area = (owners: Int8Array) => owners.filter((owner) => owner === 0).length;
  expect(area(world.territory)).toBeLessThan(0.8 * area(world.atlas.baseline));
  const stranded = world.atlas.sites.find(({ founder, cell }) => founder === 'blood' && world.territory[cell] !== 0)!;
  expect(afterRun(world, {}, { site: stranded.id }).save.runs.at(-1)!.clan).not.toBe('blood');
  expect(foldWorld(world.save, WEIGHTS, world).territory).toBe(world.territory);
});
