/** A bot at the forge and the war map. It takes the rift and tier that the game suggests, as a new player would. */
import type { RunOutcome } from '../../src/sim/rift/outcome.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';
import { placeOrder, quote, type Order } from '../../src/sim/world/forge.ts';
import { makeOffer, setupFor, type Offer } from '../../src/sim/world/offer.ts';
import { openSlot, recordOutcome, settleRuns } from '../../src/sim/world/pending.ts';
import { musterSquad } from '../../src/sim/world/squad.ts';
import { foldWorld, type World } from '../../src/sim/world/world.ts';

interface Expedition {
  readonly players: number;
  readonly rules: Rules;
  readonly fight: (setup: RunSetup) => RunOutcome | Promise<RunOutcome>;
}

interface Played {
  readonly world: World;
  readonly offer: Offer;
  readonly outcome: RunOutcome;
}

/** Its own echo's next level comes first, with the forge that this needs. The guild gets what is left over. */
function nextOrder(world: World): Order {
  const { echo, forge, weights } = world;
  const temper = { type: 'level', id: echo.id } as const;
  const reserve = quote(world, temper).ore;
  if (reserve !== null && echo.level >= weights.forge.levels[forge.level - 1].levelCap) return { type: 'forge' };
  if (quote(world, temper).obstacle === null) return temper;
  return forge.ore >= (reserve ?? 0) + (quote(world, { type: 'guild' }).ore ?? 0) ? { type: 'guild' } : temper;
}

function spend(world: World): World {
  const bought = placeOrder(world.save, nextOrder(world), world.weights);
  return bought.ok ? spend(foldWorld(bought.value, world.weights, world)) : world;
}

/** One run, through the same pending slot as a run in the page, and then a visit to the forge. */
export async function playRun(before: World, { players, rules, fight }: Expedition): Promise<Played> {
  const { weights } = before;
  const offer = makeOffer(before);
  const squad = musterSquad(before, players);
  const outcome = await fight(setupFor(offer, squad, rules, weights));
  const run = `bots-${before.save.seed}-${before.tick}`;
  const entered = openSlot(before.save, run, offer, weights);
  const fighters = squad.map((recruit, seat) => ({ ...recruit, seat, fromNode: 0 }));
  const save = settleRuns(recordOutcome(entered, run, outcome, fighters), () => true, weights);
  return { world: spend(foldWorld(save, weights, before)), offer, outcome };
}
