/** Worlds, and outcomes made to order, for tests that need no fight. */
import type { Result } from '../../src/result.ts';
import type { ChampionOutcome, HeroDeeds, NodeOutcome, RunOutcome } from '../../src/sim/rift/outcome.ts';
import type { Role } from '../../src/sim/rift/setup.ts';
import { createSave } from '../../src/sim/world/genesis.ts';
import { makeOffer, type Offer } from '../../src/sim/world/offer.ts';
import { openSlot, recordOutcome, settleRuns } from '../../src/sim/world/pending.ts';
import type { Save } from '../../src/sim/world/save.ts';
import { musterSquad } from '../../src/sim/world/squad.ts';
import { DEFAULT_WEIGHTS as WEIGHTS } from '../../src/sim/world/weights.ts';
import { foldWorld, type World } from '../../src/sim/world/world.ts';

export { WEIGHTS };

type Fates = Partial<Record<Role, ChampionOutcome['fate']>>;

export function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

export function newWorld(seed = 1, echo = `echo-${seed}`) {
  return foldWorld(createSave(seed, echo, WEIGHTS), WEIGHTS);
}

export function deeds(seat: number, given: Partial<HeroDeeds> = {}): HeroDeeds {
  const none = { slain: 0, eliteKills: 0, championKills: 0, downs: 0, revives: 0, lastStands: 0, avenged: 0 };
  return { seat, kills: 5, damageDealt: 100, damageTaken: 100, ...none, ...given };
}

/** A two-player run that got so many nodes in. With five it is won. */
export function outcomeFor({ clan, tier, foes }: Offer, fates: Fates = {}, count = 5): RunOutcome {
  const node = (objective: NodeOutcome['objective'], ...roles: Role[]): NodeOutcome => ({
    objective,
    won: true,
    ticks: 2_700,
    ore: 20,
    heroes: [deeds(0), deeds(1)],
    champions: roles.map((role) => ({ ...foes[role]!, role, fate: fates[role] ?? 'seen', killerSeat: 0 })),
  });
  const choice = foes.raider
    ? node('raid', 'raider')
    : fates.defender
      ? node('feud', 'challenger', 'defender')
      : node('banner');
  const nodes = [node('breach'), node('hunt', 'hunted'), choice, node('warlord', 'warlord'), node('guardian')];
  const isWon = count === 5;
  const rest = { ticks: 0, raidLanded: false, ore: 20 * count, tiersUnlocked: Number(isWon), alpha: null };
  return { result: isWon ? 'won' : 'playing', clan, tier, nodes: nodes.slice(0, count), ...rest };
}

function fightersOf(world: World) {
  return musterSquad(world, 2).map((recruit, seat) => ({ ...recruit, seat, fromNode: 0 }));
}

export function settleAll(save: Save) {
  return settleRuns(save, () => true, WEIGHTS);
}

/** The world after its owner has hosted one more run. */
export function afterRun(world: World, fates: Fates = {}, { site, count }: { site?: number; count?: number } = {}) {
  const offer = makeOffer(world, { site });
  const run = `run-${world.save.seed}-${world.tick}`;
  const opened = openSlot(world.save, run, offer, WEIGHTS);
  return foldWorld(
    settleAll(recordOutcome(opened, run, outcomeFor(offer, fates, count), fightersOf(world))),
    WEIGHTS,
    world,
  );
}
