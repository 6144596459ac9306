/** The party's upkeep: regeneration, buffs that run out, and revives. */
import { isWithin, PIXEL } from '../../core/geometry.ts';
import { ONE } from '../../core/scaled.ts';
import { MAX_SEATS, TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { Stage } from '../codes.ts';
import { tearThorns } from '../combat/breaking.ts';
import { mendHero, raiseHero } from '../combat/wounds.ts';
import { deedsRow, isSeated, isUp, seatsWhere, traitRow } from '../queries.ts';
import type { Rift } from '../rift.ts';
import { refreshStats } from '../roster.ts';

function endBuffs(rift: Rift, seat: number): void {
  const { traits, book, run } = rift;
  for (let row = traitRow(rift, seat, book.firstBuff), end = traitRow(rift, seat + 1, 0); row < end; row++) {
    if (traits.rank[row] === 0 || traits.until[row] > run.clock) continue;
    traits.rank[row] = 0;
    refreshStats(rift);
  }
}

/** Each friend close by adds its rate. With none, progress ebbs, except in a scenario where heroes get up alone. */
function tendWisp(rift: Rift, seat: number): void {
  const { heroes, stats, deeds, setup } = rift;
  const { x, y } = heroes;
  const { radius, ticks, slowerTicks } = setup.rules.heroes.revive;
  const earlierDowns = setup.scenario === 'rift' ? Math.max(0, deeds.downs[deedsRow(rift, seat)] - 1) : 0;
  const helpers = seatsWhere(rift, isUp).filter((other) =>
    isWithin(x[other] - x[seat], y[other] - y[seat], radius * PIXEL),
  );
  const alone = setup.scenario !== 'rift' ? ONE : helpers.length > 0 ? 0 : -ONE / 4;
  const rate = helpers.reduce((sum, helper) => sum + stats.reviveRate[helper], alone);
  heroes.revival[seat] = Math.max(0, heroes.revival[seat] + Math.ceil(rate / (ticks + earlierDowns * slowerTicks)));
  if (heroes.revival[seat] < ONE) return;
  for (const helper of helpers) deeds.revives[deedsRow(rift, helper)]++;
  raiseHero(rift, seat);
  tearThorns(rift, seat);
}

export function tendParty(rift: Rift): void {
  const { stats, deeds, run } = rift;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!isSeated(rift, seat)) continue;
    endBuffs(rift, seat);
    if (run.stage === Stage.Fight) deeds.fought[deedsRow(rift, seat)] = 1;
    if (!isUp(rift, seat)) tendWisp(rift, seat);
    else if (run.clock % TICKS_PER_SECOND === 0) mendHero(rift, seat, stats.regen[seat]);
  }
}
