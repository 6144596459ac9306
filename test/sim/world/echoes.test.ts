import { expect, test } from 'vitest';
import { chooseClaimants, readCard } from '../../../src/sim/world/alpha.ts';
import { welcomeEcho } from '../../../src/sim/world/carry.ts';
import { foldEcho, renownFor } from '../../../src/sim/world/echoes.ts';
import { placeOrder, type Order } from '../../../src/sim/world/forge.ts';
import type { Battle } from '../../../src/sim/world/ledgers.ts';
import { foldWorld, type World } from '../../../src/sim/world/world.ts';
import { afterRun, deeds, newWorld, valueOf, WEIGHTS } from '../../support/worlds.ts';

function battle(given: Partial<Battle>): Battle {
  return { won: true, ...deeds(0), squadKills: 20, squadDealt: 400, squadTaken: 400, ...given };
}

function card(renown: number, given = {}) {
  return {
    id: 'a',
    name: 'Ash',
    renown: renown * 10_000,
    battles: 3,
    epithet: 'ripper',
    isReigning: false,
    ...given,
  } as const;
}

const seatsOf = (...cards: Parameters<typeof chooseClaimants>[0]) =>
  chooseClaimants(cards, WEIGHTS).map(({ seat }) => seat);
const order = (world: World, placed: Order) =>
  foldWorld(valueOf(placeOrder(world.save, placed, WEIGHTS)), WEIGHTS, world);

test('renown is 2 a kill, 8 more an elite, 25 a champion, and shares of 6 and 4', () => {
  const fought = battle({ kills: 3, eliteKills: 1, championKills: 1, damageDealt: 200, damageTaken: 100 });
  expect(renownFor(fought, WEIGHTS)).toBe((6 + 8 + 25 + 3 + 1) * 10_000);
  expect(renownFor(battle({ kills: 0, damageDealt: 1, damageTaken: 0, squadTaken: 0 }), WEIGHTS)).toBe(150);
});

test('the epithet follows the larger share of the squad’s work', () => {
  const echoOf = (given: Partial<Battle>) => {
    const run = { type: 'fought', run: 'r', clan: 'blood', tier: 1, result: 'routed', ore: 0, led: 'ripper' } as const;
    return foldEcho(
      { id: 'a', name: 'Ash', archetype: 'ranger', deeds: [{ ...run, battles: [battle(given)] }] },
      WEIGHTS,
    );
  };
  expect(echoOf({ kills: 8 })).toMatchObject({ epithet: 'ripper', isReigning: true, deeds: { routsSurvived: 1 } });
  expect(echoOf({ damageTaken: 200 }).epithet).toBe('unbroken');
});

test('the alpha needs 60 renown and 3 battles, and a lead of 1.25 or a duel', () => {
  expect(seatsOf(card(59.9), card(500, { battles: 2 }), null)).toEqual([]);
  expect(seatsOf(card(59), card(60))).toEqual([1]);
  expect(seatsOf(card(80), card(100))).toEqual([1]);
  expect(seatsOf(card(80.1), card(100))).toEqual([1, 0]);
});

test('a reigning alpha defends its place while it is in contention', () => {
  expect(seatsOf(card(100), card(95), card(85, { isReigning: true }))).toEqual([2, 0]);
  expect(seatsOf(card(100), card(70, { isReigning: true }))).toEqual([0]);
});

test('a peer’s bad card is no card', () => {
  expect([null, 'x', card(-1), card(1, { epithet: 'king' })].map(readCard)).toEqual([null, null, null, null]);
});

test('the forge charges for an echo, and says what stands in the way of the rest', () => {
  let world = order(newWorld(), { type: 'echo', id: 'new', name: 'Wren', archetype: 'weaver' });
  const refusal = (placed: Order) => placeOrder(world.save, placed, WEIGHTS);
  const temper = { type: 'level', id: 'new' } as const;
  expect(world).toMatchObject({ forge: { ore: 10 }, echo: { name: 'Wren', level: 1 } });
  expect(refusal({ type: 'forge' })).toMatchObject({ error: 'Needs 140 more ore.' });
  expect(refusal(temper)).toMatchObject({ error: 'Needs 80 more experience.' });
  world = order(world, { type: 'recast', id: 'new', archetype: 'ranger' });
  for (let run = 0; run < 6; run++) world = afterRun(world);
  expect(refusal({ type: 'recast', id: 'new', archetype: 'weaver' }).ok).toBe(false);
  world = order(order(world, temper), temper);
  expect(refusal(temper)).toMatchObject({ error: 'Needs a level 2 forge.' });
  world = order(order(order(world, { type: 'forge' }), temper), { type: 'guild' });
  expect(world).toMatchObject({ echo: { level: 4, archetype: 'ranger' }, forge: { level: 2, guildLevel: 2 } });
});

test('an echo carried away and back brings home what it earned, once', () => {
  const home = afterRun(newWorld(1));
  const arrived = foldWorld(valueOf(welcomeEcho(newWorld(2).save, home.save.echoes[0])), WEIGHTS);
  expect(arrived).toMatchObject({ echo: home.echo, forge: { ore: WEIGHTS.forge.startingOre } });
  const travelled = afterRun(arrived).save.echoes[1];
  const back = valueOf(welcomeEcho(afterRun(home).save, travelled));
  expect(foldWorld(back, WEIGHTS)).toMatchObject({ echo: { battles: 15 }, forge: { ore: home.forge.ore + 200 } });
  expect(valueOf(welcomeEcho(back, travelled))).toEqual(back);
});
