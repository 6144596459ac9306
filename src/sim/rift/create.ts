import { deriveSeed, type Stream } from '../core/random.ts';
import type { ColumnWrapper, Storage } from '../core/tables.ts';
import { MAX_SEATS, NODE_KINDS } from '../rules/vocabulary.ts';
import { openBook } from './book.ts';
import { NO_SEAT } from './codes.ts';
import { beginDuel } from './course/duel.ts';
import { beginNode } from './course/nodes.ts';
import { SWARM_SHOTS } from './course/spawning.ts';
import { EventBuffer } from './events.ts';
import { allocateState } from './fields.ts';
import type { AiRift, Rift, SimRift } from './rift.ts';
import { seatHero } from './roster.ts';
import { createScratch } from './scratch.ts';
import { ROLES, type RunSetup } from './setup.ts';

const MAX_BOSSES = 2;

/** The state before the first tick. A full pool refuses new rows, the same way on every peer. */
export function createRift(
  setup: RunSetup,
  probe: Rift['probe'],
  wrap?: ColumnWrapper,
): { rift: AiRift & SimRift; storage: Storage } {
  const book = openBook(setup);
  const enemies = setup.scenario === 'swarm' ? Math.max(MAX_BOSSES, setup.swarmEnemies) : setup.rules.horde.maxEnemies;
  const capacities = {
    rng: 1,
    run: 1,
    heroes: MAX_SEATS,
    stats: MAX_SEATS,
    traits: MAX_SEATS * book.traits.length,
    triggers: MAX_SEATS * book.triggerCount,
    bosses: MAX_BOSSES,
    champions: ROLES.length,
    nodes: NODE_KINDS.length,
    deeds: NODE_KINDS.length * MAX_SEATS,
    terrain: book.arenaTiles * book.arenaTiles,
    sites: 2,
    enemies,
    shots: SWARM_SHOTS + 1_000,
    zones: 500,
    pickups: 400,
  };
  const { tables, storage } = allocateState(capacities, wrap);
  const scratch = createScratch(book.arenaTiles, enemies);
  const rng = { sim: tables.rng.sim as Stream<'sim'>, ai: tables.rng.ai as Stream<'ai'> };
  const rift = { ...tables, rng, setup, book, events: new EventBuffer(), scratch, probe };

  rift.rng.sim[0] = deriveSeed(setup.seed, 'sim');
  rift.rng.ai[0] = deriveSeed(setup.seed, 'ai');
  rift.run.nextId = 1;
  rift.run.tauntSeat = rift.run.judgeSeat = NO_SEAT;
  rift.run.claimant = setup.claimants.length === 1 ? 0 : -1;
  setup.heroes.forEach((hero, seat) => hero && seatHero(rift, seat, hero));
  if (setup.claimants.length === 2) beginDuel(rift);
  else beginNode(rift, 0);
  return { rift, storage };
}
