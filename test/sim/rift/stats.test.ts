/** Every stat does what its name says, and every trait in the rules changes a fight. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { constant } from '../../../src/sim/core/formula.ts';
import { PIXEL } from '../../../src/sim/core/geometry.ts';
import { enemyKind } from '../../../src/sim/rift/book.ts';
import { Action, Pickup, Rank } from '../../../src/sim/rift/codes.ts';
import { drainHero } from '../../../src/sim/rift/combat/wounds.ts';
import { holding, Press } from '../../../src/sim/rift/command.ts';
import { dropPickup } from '../../../src/sim/rift/course/pickups.ts';
import { spawnEnemy } from '../../../src/sim/rift/course/spawn.ts';
import { isOver, squadOf, traitRow } from '../../../src/sim/rift/queries.ts';
import { placeHero, refreshStats } from '../../../src/sim/rift/roster.ts';
import { buildSquad, mitigate, resolveStats } from '../../../src/sim/rift/stats.ts';
import { locateTraits } from '../../../src/sim/rules/references.ts';
import type { Trait } from '../../../src/sim/rules/skills.ts';
import { ARCHETYPES, STATS, type ArchetypeId, type Stat } from '../../../src/sim/rules/vocabulary.ts';
import { editRules } from '../../support/short-rules.ts';
import { eventsOf, humans, QUIET, runUntil, start } from './arena.ts';

const RULES = editRules(({ heroes, horde, archetypes }) => {
  heroes.critChance = 500;
  horde.attack = [constant(10_000)];
  // A taunt's own reflection and defence would hide those of the trait on trial.
  archetypes[0].triggers[1].effects.splice(1, 1);
  archetypes[0].triggers[1].everyTicks = 50;
}, QUIET);

/**
 * Seven seconds of one script, in which the hero walks to and fro, dashes and uses its signature whenever it can, and is
 * beset by sturdy and frail enemies, while a fallen friend lies beside it. Only what `prepare` changes differs.
 */
function trial(prepare: (state: ReturnType<typeof start>['state']) => void, archetype: ArchetypeId = 'ranger') {
  const sim = start({
    clan: 'khargol',
    rules: RULES,
    heroes: [
      { archetype, level: 1 },
      { archetype: 'bulwark', level: 1 },
    ],
  });
  const { state } = sim;
  const { heroes, enemies, stats } = state;
  const home = { x: heroes.x[0], y: heroes.y[0] };
  const put = (rank: number, hp: number, dx: number, dy: number) => {
    const row = spawnEnemy(state, enemyKind(RULES, 'thrall'), rank, home.x + dx * PIXEL, home.y + dy * PIXEL);
    if (row >= 0) [enemies.hp[row], enemies.action[row]] = [hp, Action.Chasing];
    return row;
  };
  enemies.count = heroes.hp[1] = heroes.immuneTicks[0] = 0;
  prepare(state);
  const tally = {
    dealt: 0,
    taken: 0,
    blowsSurvived: 0,
    healed: 0,
    walked: 0,
    dashes: 0,
    signatures: 0,
    motes: 0,
    revivedBy: 210,
  };
  for (let tick = 0; tick < 210; tick++) {
    // Everyone is put back each tick, so that one early difference does not send the whole fight another way.
    enemies.count = state.pickups.count = 0;
    for (let i = 0; i < 24; i++)
      put(i === 5 ? Rank.Elite : Rank.Fodder, i % 3 === 2 ? 1 : 1_000_000, 12 + 9 * i, ((i * 37) % 90) - 45);
    for (const [dx, dy] of [
      [5, 0],
      [70, -80],
      [125, -105],
      [90, -150],
      [115, -130],
      [-100, 20],
    ])
      put(Rank.Fodder, 1_000_000, dx, dy);
    if (tick % 5 === 0) enemies.chillTicks.fill(9, 0, enemies.count);
    if (tick % 5 === 0) enemies.burnTicks.fill(9, 0, enemies.count);
    dropPickup(state, Pickup.Mote, home.x - (tick + 60) * PIXEL, home.y, 0);
    placeHero(state, 0, home.x, home.y);
    placeHero(state, 1, home.x - 60 * PIXEL, home.y - 25 * PIXEL);
    state.run.progress = 0;
    const hp = (heroes.hp[0] = stats.maxHp[0] >> 1);
    const presses = tick % 2 ? [Press.Dash, Press.Signature] : [];
    sim.step(humans({ held: holding(64, 0), presses }, { held: holding(null, 128) }));
    const taken = eventsOf(sim, 'Hurt').reduce((sum, { seat, value }) => sum + (seat === 0 ? value : 0), 0);
    tally.taken += taken;
    tally.healed += heroes.hp[0] + taken - hp;
    tally.walked += heroes.rush[0] ? 0 : heroes.vy[0];
    tally.dashes += eventsOf(sim, 'Dash').length;
    tally.signatures += eventsOf(sim, 'Signature').length;
    tally.motes += state.pickups.seat[0] === 0 ? 1 : 0;
    if (heroes.hp[1] > 0) tally.revivedBy = Math.min(tally.revivedBy, tick);
    if (heroes.hp[1] > 0) heroes.hp[1] = 0;
  }
  tally.dealt = state.deeds.damageDealt[0];
  tally.blowsSurvived = stats.maxHp[0] / tally.taken;
  return tally;
}

type Tally = ReturnType<typeof trial>;

/** What more of each stat must raise. A new stat does not compile until it is here. */
const PROMISES: Record<Stat, (tally: Tally) => number> = {
  attack: ({ dealt }) => dealt,
  defence: ({ taken }) => -taken,
  maxHp: ({ blowsSurvived }) => blowsSurvived,
  speed: ({ walked }) => walked,
  haste: ({ dealt }) => dealt,
  area: ({ dealt }) => dealt,
  extraShots: ({ dealt }) => dealt,
  critChance: ({ dealt }) => dealt,
  banner: ({ dealt }) => dealt,
  regen: ({ healed }) => healed,
  magnet: ({ motes }) => motes,
  dashHaste: ({ dashes }) => dashes,
  signatureHaste: ({ signatures }) => signatures,
  reviveRate: ({ revivedBy }) => -revivedBy,
  reflect: ({ dealt }) => dealt,
};

const BASE = trial(() => {}, 'bulwark');

function withTrait(trait: Trait, rank: number) {
  return trial((state) => {
    const row = traitRow(
      state,
      0,
      state.book.traits.findIndex(({ id }) => id === trait.id),
    );
    state.traits.rank[row] = rank;
    state.traits.until[row] = 1_000_000;
    refreshStats(state);
  }, 'bulwark');
}

test.each(STATS)('more %s does what its name says', (stat) => {
  const raised = trial(
    ({ stats }) => void (stats[stat][0] += stats[stat][0] || { extraShots: 1, reflect: 10_000 }[stat as string] || 20),
    'bulwark',
  );
  expect(PROMISES[stat](raised)).toBeGreaterThan(PROMISES[stat](BASE));
});

// The pack bond acts only through the three buffs that it grants, which have their own test below.
const TRAITS = locateTraits(RULES).filter(({ trait, path }) => path[0] !== 'archetypes' && trait !== RULES.alpha.pack);

test.each(TRAITS.map(({ trait, path }) => [trait.name, trait, path[0]] as const))(
  '%s changes a fight as it says',
  (_, trait, list) => {
    const rank = list === 'guildBuffs' ? 10 : 1;
    const tally = withTrait(trait, rank);
    const effects = trait.triggers.flatMap((trigger) => trigger.effects);
    expect(trait.modifiers.length + effects.length).toBeGreaterThan(0);
    for (const { stat, by, amount } of trait.modifiers) {
      const isCurse = by === 'scaling' && amount.kind === 'CONSTANT' && amount.value < 10_000;
      expect(Math.sign(PROMISES[stat](tally) - PROMISES[stat](BASE)), stat).toBe(isCurse ? -1 : 1);
    }
    for (const { does } of effects) {
      const promise = does === 'heal' ? PROMISES.regen : PROMISES.attack;
      expect(promise(tally), does).toBeGreaterThan(promise(BASE));
    }
  },
);

test.each(RULES.upgrades.filter(({ maxRank }) => maxRank > 1).map((upgrade) => [upgrade.name, upgrade] as const))(
  'the last rank of %s adds to the one before',
  (_, upgrade) => {
    const heals = upgrade.triggers.some(({ effects }) => effects[0].does === 'heal');
    const promise = PROMISES[upgrade.modifiers[0]?.stat ?? (heals ? 'regen' : 'attack')];
    expect(promise(withTrait(upgrade, upgrade.maxRank))).toBeGreaterThan(
      promise(withTrait(upgrade, upgrade.maxRank - 1)),
    );
  },
);

test('there are at least 18 upgrades and four evolutions', () => {
  const evolutions = RULES.upgrades.filter(({ needs }) => needs.length > 0).length;
  expect(evolutions).toBeGreaterThanOrEqual(4);
  expect(RULES.upgrades.length - evolutions).toBeGreaterThanOrEqual(18);
});

test.each(ARCHETYPES)(
  'War Banner adds 7 at level 2 and 20 at level 10, once to an activation of the %s',
  (archetype) => {
    const dealt = [1, 2, 10].map((guildLevel) => {
      const sim = start({ clan: 'blood', rules: QUIET, guildLevel, heroes: [{ archetype, level: 1 }] });
      const { state } = sim;
      const { heroes, enemies, traits, book } = state;
      for (const id of ['fork', 'chain', 'twin-strike'])
        traits.rank[book.traits.findIndex((trait) => trait.id === id)] = 1;
      refreshStats(state);
      enemies.count = 0;
      for (const dx of [60, 90, 120])
        enemies.hp[spawnEnemy(state, 0, Rank.Fodder, heroes.x[0] + dx * PIXEL, heroes.y[0])] = 100_000;
      sim.step(humans({}));
      for (const { number } of book.triggers.weapon) state.triggers.readyAt[number] = 1_000_000;
      for (let i = 0; i < 12; i++) sim.step(humans({}));
      expect(state.deeds.damageDealt[0]).toBeGreaterThan(300);
      return state.deeds.damageDealt[0];
    });
    expect(dealt.map((damage) => damage - dealt[0])).toEqual([0, 7, 20]);
  },
);

test('an aura reaches friends', () => {
  const { state } = start({ players: 2 });
  state.traits.rank[
    traitRow(
      state,
      0,
      state.book.traits.findIndex(({ id }) => id === 'war-drums'),
    )
  ] = 1;
  refreshStats(state);
  expect(state.stats.haste[1]).toBe(10_800);
});

test('a higher level never lowers a stat, and more defence never takes more', () => {
  const isMonotonic = fc.property(
    fc.constantFrom(...ARCHETYPES),
    fc.integer({ min: 1, max: 9 }),
    fc.nat(1e9),
    fc.nat(99_999),
    (archetype, level, damage, defence) => {
      const [low, high] = [level, level + 1].map((at) =>
        resolveStats(
          RULES,
          buildSquad({ rules: RULES, tier: 1, guildLevel: at, claimants: [], heroes: [{ archetype, level: at }] }),
          0,
        ),
      );
      expect(high.attack).toBeGreaterThan(low.attack);
      return (
        STATS.every((stat) => high[stat] >= low[stat]) &&
        mitigate(RULES, damage, defence + 1) <= mitigate(RULES, damage, defence)
      );
    },
  );
  fc.assert(isMonotonic, { seed: 1, numRuns: 300 });
});

describe('with a Ripper alpha', () => {
  const setup = { tier: 3, guildLevel: 5, players: 3, claimants: [{ seat: 1, epithet: 'ripper' as const }] };

  test('the stats shown before the fight, and during it, are the ones that it uses', () => {
    const sim = start(setup);
    const used = (seat: number) => Object.fromEntries(STATS.map((stat) => [stat, sim.view.stats[stat][seat]]));
    for (const seat of [0, 1, 2])
      expect(resolveStats(sim.view.setup.rules, buildSquad(sim.view.setup), seat)).toEqual(used(seat));
    const plain = start({ ...setup, claimants: [] }).view.stats;
    expect(used(0).attack).toBe(Math.floor(plain.attack[0] * 1.08));
    expect(used(1).attack).toBe(Math.floor(Math.floor(plain.attack[1] * 1.1) * 1.08));
    expect(used(1).maxHp).toBe(Math.floor(plain.maxHp[1] * 1.1));

    runUntil(sim, () => sim.view.heroes.picks[0] >= 3);
    for (const seat of [0, 1, 2])
      expect(resolveStats(sim.view.setup.rules, squadOf(sim.view), seat)).toEqual(used(seat));
  });

  test('Wavering, Clan Fury and Last Light each fire in a real fight', () => {
    const fired = new Set<string>();
    for (let seed = 1; seed <= 5 && fired.size < 3; seed++) {
      const sim = start({ ...setup, seed, rules: editRules(({ horde }) => void (horde.attack = [constant(60_000)])) });
      runUntil(sim, () => {
        for (const { value } of eventsOf(sim, 'Buffed'))
          if (sim.view.book.traits[value].id !== 'aegis' && sim.view.book.traits[value].id !== 'bloodrush')
            fired.add(sim.view.book.traits[value].name);
        return fired.size === 3 || isOver(sim.view);
      });
    }
    expect([...fired].toSorted()).toEqual(['Clan Fury', 'Last Light', 'Wavering']);
  });

  test('Wavering weakens everyone for 6 s', () => {
    const sim = start({ ...setup, rules: QUIET });
    const { state } = sim;
    const full = state.stats.attack[0];
    const still = humans({}, { held: holding(0, null) }, {});
    state.enemies.count = 0;
    drainHero(state, 1, 1_000_000);
    sim.step(still);
    expect(state.stats.attack[0]).toBe(Math.floor(full * 0.7));
    expect(runUntil(sim, () => state.stats.attack[0] === full, still)).toBe(180);
  });
});
