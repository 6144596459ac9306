import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PIXEL } from '../../../src/sim/core/geometry.ts';
import { enemyKind } from '../../../src/sim/rift/book.ts';
import { Action, Pickup, Rank, Tile, TILE } from '../../../src/sim/rift/codes.ts';
import { holding, Press } from '../../../src/sim/rift/command.ts';
import { spawnEnemy } from '../../../src/sim/rift/course/spawn.ts';
import { dropPickup } from '../../../src/sim/rift/course/pickups.ts';
import { previewHero } from '../../../src/sim/rift/preview.ts';
import { arenaSize, isUp, tileAt } from '../../../src/sim/rift/queries.ts';
import { placeHero } from '../../../src/sim/rift/roster.ts';
import type { ScenarioOptions } from '../../../src/sim/rift/scenario.ts';
import { groundAt } from '../../../src/sim/rift/space/ground.ts';
import { DEFAULT_RULES } from '../../../src/sim/rules/defaults.ts';
import type { ArchetypeId } from '../../../src/sim/rules/vocabulary.ts';
import { editRules } from '../../support/short-rules.ts';
import { eventsOf, humans, QUIET, runFor, runUntil, start } from './arena.ts';

const UNARMED = editRules(({ archetypes }) => archetypes.forEach((archetype) => (archetype.triggers = [])), QUIET);

/** The heroes stand together at the centre, with nothing else on the floor. `put` places an enemy, in pixels from there. */
function ring(archetypes: ArchetypeId[], options: ScenarioOptions = {}) {
  const sim = start({
    clan: 'blood',
    rules: QUIET,
    heroes: archetypes.map((archetype) => ({ archetype, level: 1 })),
    ...options,
  });
  const { state } = sim;
  const centre = arenaSize(state) / 2;
  state.enemies.count = 0;
  state.heroes.immuneTicks.fill(0);
  archetypes.forEach((_, seat) => placeHero(state, seat, centre, centre));
  const put = (id: string, dx: number, dy: number) =>
    spawnEnemy(state, enemyKind(state.setup.rules, id), Rank.Fodder, centre + dx * PIXEL, centre + dy * PIXEL);
  return { sim, state, centre, put, still: humans(...archetypes.map(() => ({}))) };
}

describe('order', () => {
  test.each([1, -1])('of two targets equally far, the older is hit (%i)', (side) => {
    const { sim, state, put, still } = ring(['weaver']);
    const older = state.enemies.id[put('gorer', 200 * side, 0)];
    put('gorer', -200 * side, 0);
    sim.step(still);
    expect(eventsOf(sim, 'Hit').map(({ detail }) => detail)).toEqual([older]);
  });

  test('of two heroes on one pickup, the lower seat takes it, once', () => {
    const { sim, state, centre, still } = ring(['ranger', 'ranger']);
    dropPickup(state, Pickup.Mote, centre, centre, 5);
    runUntil(sim, () => state.pickups.count === 0, still);
    expect(eventsOf(sim, 'Collected')).toMatchObject([{ seat: 0, detail: 5 }]);
    expect(state.run.experience).toBe(5);
  });

  test('enemies on one point, under a hero, stay on the floor and come apart', () => {
    const { sim, state, centre, put, still } = ring(['ranger'], { rules: UNARMED });
    for (let i = 0; i < 30; i++) put('thrall', 0, 0);
    runFor(sim, 30, still);
    runFor(sim, 60, humans({ held: holding(0, null) }));
    const places = Array.from({ length: 30 }, (_, row) => [state.enemies.x[row], state.enemies.y[row]]);
    expect(places.every(([x, y]) => groundAt(state, x, y) < Tile.Wall && Math.abs(x - centre) < 10 * TILE)).toBe(true);
    expect(new Set(places.map(String)).size).toBeGreaterThan(25);
  });
});

test('an enemy finds its way round a wall', () => {
  const { sim, state, centre, put, still } = ring(['ranger'], { rules: UNARMED });
  for (let along = -3; along < 3; along++)
    state.terrain.tile[tileAt(state, centre + TILE, centre + along * TILE)] = Tile.Wall;
  put('thrall', 170, 0);
  expect(runUntil(sim, () => eventsOf(sim, 'Hurt').length, still, 400)).toBeGreaterThan(120);
});

test('a dash is immune for 300 ms', () => {
  const { sim, state, put } = ring(['ranger'], { rules: UNARMED });
  const row = put('thrall', 0, 0);
  state.enemies.action[row] = Action.Chasing;
  const follow = () => {
    state.enemies.x[row] = state.heroes.x[0] + state.heroes.vx[0];
    return eventsOf(sim, 'Hurt').length;
  };
  sim.step(humans({ presses: [Press.Dash] }));
  follow();
  expect(runUntil(sim, follow, humans({}))).toBe(9);
});

test('every charge and hostile zone warns for at least 700 ms', () => {
  const moves = DEFAULT_RULES.enemies.flatMap(({ phases }) => phases.flat());
  const warnings = moves.flatMap(({ windupTicks, effects }) =>
    effects.flatMap((effect) =>
      effect.does === 'rush' ? windupTicks : effect.does === 'zone' ? effect.warnTicks : [],
    ),
  );
  expect(warnings.length).toBeGreaterThan(30);
  expect(Math.min(...warnings)).toBeGreaterThanOrEqual(21);
});

test('a charge keeps to the path that it showed', () => {
  const { sim, state, put, still } = ring(['ranger'], { rules: UNARMED });
  const { enemies, zones } = state;
  put('gorer', -200, 0);
  runUntil(sim, () => zones.count > 0, still);
  const end = zones.x[0] + zones.length[0];
  runUntil(sim, () => enemies.action[0] === Action.Charging, still);
  runFor(sim, 20, still);
  expect(enemies.x[0]).toBe(end);
  expect(zones.count).toBe(0);
});

test('a shield stops most of a blow from the front, and none from behind', () => {
  const damage = [128, 0].map((facing) => {
    const { sim, state, put, still } = ring(['weaver']);
    state.enemies.facing[put('bearer', 150, 0)] = facing;
    sim.step(still);
    return state.deeds.damageDealt[0];
  });
  expect(damage).toEqual([Math.floor(damage[1] * 0.15), damage[1]]);
  expect(damage[1]).toBeGreaterThan(100);
});

test('a crystal bursts, hurts enemies and opens the wall beside it', () => {
  const { sim, state, centre, put } = ring(['ranger']);
  const tile = tileAt(state, centre + 2 * TILE, centre);
  state.terrain.tile.set([Tile.Crystal, Tile.Wall], tile);
  state.terrain.hits[tile] = 1;
  put('gorer', 160, 120);
  runUntil(sim, () => eventsOf(sim, 'TileBroken').length, humans({ held: holding(null, 1) }));
  expect([...state.terrain.tile.subarray(tile, tile + 2)]).toEqual([Tile.Floor, Tile.Floor]);
  expect(state.run.kills).toBe(1);
});

test('a wisp chills the enemy that downed it, and a friend avenges and revives it', () => {
  const { sim, state, centre, put, still } = ring(['ranger', 'ranger'], {
    rules: editRules(({ archetypes }) => void (archetypes[2].range = 1), QUIET),
  });
  placeHero(state, 1, centre - 200 * PIXEL, centre);
  state.heroes.hp[0] = 1;
  state.enemies.hp[put('thrall', 30, 0)] = 100_000;
  runUntil(sim, () => !isUp(state, 0), still);
  runUntil(sim, () => state.enemies.chillTicks[0] > 0, still, 15);
  state.enemies.hp[0] = 1;
  runUntil(sim, () => state.run.kills, humans({}, { held: holding(null, 0) }));
  runFor(sim, 200, still);
  expect(isUp(state, 0)).toBe(false);
  placeHero(state, 1, centre, centre);
  runUntil(sim, () => isUp(state, 0), still, 90);
  const { avenged, revives, lastStands } = state.deeds;
  expect([avenged[1], revives[1], lastStands[1]]).toEqual([1, 1, 1]);
});

describe('twists', () => {
  const certain = editRules(({ twists }) => void (twists.bones.chance = twists.moult.chance = 10_000), UNARMED);
  const slay = (clan: ScenarioOptions['clan']) => {
    const fight = ring(['ranger'], { clan, rules: certain });
    fight.put('thrall', 200, 30);
    fight.state.enemies.hp[fight.put('thrall', 200, 0)] = 0;
    fight.sim.step(fight.still);
    return fight;
  };

  test('Blood speeds up near a death', () => {
    const speeds = (['blood', 'khargol'] as const).map((clan) => {
      const { sim, state, still } = slay(clan);
      runFor(sim, 35, still);
      return -state.enemies.vx[0];
    });
    expect(speeds[0] / speeds[1]).toBeCloseTo(1.5, 1);
  });

  test('Vhel sheds into a faster form', () => {
    const { state } = slay('vhel');
    expect(state.enemies.kind[1]).toBe(enemyKind(certain, 'shed'));
  });

  test.each([false, true])('Ossari bones rise unless trampled (%s)', (tramples) => {
    const { sim, state, centre, still } = slay('ossari');
    state.enemies.count = 0;
    if (tramples) placeHero(state, 0, centre + 200 * PIXEL, centre);
    runFor(sim, certain.twists.bones.riseTicks, still);
    expect(state.enemies.count).toBe(tramples ? 0 : 1);
  });

  test.each([0, 400])('a Tallymen debt bursts unless a friend is near (%i px)', (apart) => {
    const { sim, state, centre, still } = ring(['ranger', 'ranger'], { clan: 'tallymen' });
    placeHero(state, 1, centre + apart * PIXEL, centre);
    runUntil(sim, () => eventsOf(sim, 'Debt').length, still);
    expect(eventsOf(sim, 'Hurt').length).toBe(apart > 0 ? 1 : 0);
  });

  test('Khargol sends a line of shields', () => {
    const { sim, state, still } = ring(['ranger'], { clan: 'khargol' });
    runUntil(sim, () => state.enemies.count > 0, still);
    expect(state.enemies.count).toBeGreaterThan(3);
    expect(state.enemies.kind[0]).toBe(enemyKind(QUIET, 'bearer'));
  });

  test('the Grove grows thorns, which stop a walk and break under a dash', () => {
    const { sim, state, centre, still } = ring(['ranger'], { clan: 'grove', rules: UNARMED });
    runUntil(sim, () => state.terrain.tile.includes(Tile.Thorns), still);
    state.terrain.tile.set([Tile.Floor, Tile.Thorns], tileAt(state, centre, centre));
    runFor(sim, 30, humans({ held: holding(0, null) }));
    expect(state.heroes.x[0]).toBeLessThan(centre + TILE);
    sim.step(humans({ held: holding(0, null), presses: [Press.Dash] }));
    expect(groundAt(state, centre + TILE, centre)).toBe(Tile.Floor);
  });
});

test('the preview ends where the sim does, and changes nothing', () => {
  const command = fc.record({
    held: fc.nat(255).map((angle) => holding(angle, null)),
    presses: fc.subarray([Press.Dash]),
  });
  const { sim, state } = ring(['striker'], { rules: UNARMED });
  const agrees = fc.property(fc.array(command, { minLength: 1, maxLength: 12 }), (commands) => {
    const before = sim.hashState();
    const { x, y, ticksAhead } = previewHero(state, 0, commands);
    expect(sim.hashState()).toBe(before);
    for (const next of commands) sim.step(humans(next));
    expect([x, y, ticksAhead]).toEqual([state.heroes.x[0], state.heroes.y[0], commands.length]);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
  expect(sim.tick).toBeGreaterThan(1_000);
});
