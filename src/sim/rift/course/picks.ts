/** Shared experience earns picks. Each hero answers its own offers, in its own time. */
import { VARIABLES } from '../../core/formula.ts';
import { weighted } from '../../core/random.ts';
import type { Upgrade } from '../../rules/schema.ts';
import { MAX_SEATS } from '../../rules/vocabulary.ts';
import { NO_SEAT } from '../codes.ts';
import { readPick } from '../command.ts';
import { Event } from '../events.ts';
import { isSeated, nextPickCost, rankOf, traitRow } from '../queries.ts';
import type { Rift, SimRift } from '../rift.ts';
import { refreshStats } from '../roster.ts';

const MAX_PICKS = VARIABLES.picks[1];
const LEVELLING_TICKS = 5;

/** An offer leans toward what the hero has begun, and all but always holds an evolution that it has earned. */
const WEIGHTS = { fresh: 4, begun: 7, completing: 10, evolution: 1_000 } as const;

function weightsFor(rift: Rift, seat: number): number[] {
  const { upgrades } = rift.setup.rules;
  const ranks = new Map(upgrades.map(({ id }, index) => [id, rankOf(rift, seat, rift.book.firstUpgrade + index)]));
  const lacking = upgrades.map(({ needs }) => needs.filter((id) => ranks.get(id) === 0));
  const completes = ({ id }: Upgrade): boolean =>
    lacking.some((ids, index) => ids.length === 1 && ids[0] === id && upgrades[index].needs.length > 1);
  return upgrades.map((upgrade, index) => {
    const rank = ranks.get(upgrade.id)!;
    if (rank >= upgrade.maxRank || lacking[index].length > 0) return 0;
    if (upgrade.needs.length > 0) return WEIGHTS.evolution;
    return rank > 0 ? WEIGHTS.begun : completes(upgrade) ? WEIGHTS.completing : WEIGHTS.fresh;
  });
}

export function dealOffers(rift: SimRift): void {
  const { heroes, run, rng, events } = rift;
  if (run.clock % LEVELLING_TICKS === 0 && run.level < MAX_PICKS && run.experience >= nextPickCost(rift)) {
    run.experience -= nextPickCost(rift);
    events.emit(Event.Level, 0, 0, NO_SEAT, ++run.level);
  }
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!isSeated(rift, seat) || heroes.offer0[seat] > 0 || heroes.picks[seat] >= run.level) continue;
    const weights = weightsFor(rift, seat);
    for (const offer of [heroes.offer0, heroes.offer1, heroes.offer2]) {
      const upgrade = weighted(rng.sim, weights);
      offer[seat] = upgrade + 1;
      if (upgrade >= 0) weights[upgrade] = 0;
    }
    // A hero that has everything has nothing to be offered.
    if (heroes.offer0[seat] === 0) heroes.picks[seat] = run.level;
  }
}

/** A press that names another offer, or a choice that is not there, does nothing. */
export function takePick(rift: Rift, seat: number, press: number): void {
  const { heroes, traits, book, events } = rift;
  const { offer, choice } = readPick(press);
  const offered = [heroes.offer0[seat], heroes.offer1[seat], heroes.offer2[seat], 0][choice];
  if (offer !== heroes.picks[seat] || offered === 0) return;
  traits.rank[traitRow(rift, seat, book.firstUpgrade + offered - 1)]++;
  heroes.picks[seat]++;
  heroes.offer0[seat] = heroes.offer1[seat] = heroes.offer2[seat] = 0;
  refreshStats(rift);
  events.emit(Event.Picked, heroes.x[seat], heroes.y[seat], seat, offered - 1);
}
