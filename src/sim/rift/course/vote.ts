/** The Choice node's vote. Bots vote only when no human is in the party. */
import { TICKS_PER_SECOND } from '../../rules/vocabulary.ts';
import { Objective } from '../codes.ts';
import { isAtSite, isHuman, isSeated, seatsWhere } from '../queries.ts';
import type { SimRift } from '../rift.ts';
import { beginFight } from './nodes.ts';

/** By the row of the portal. */
const CHOICES = [Objective.Banner, Objective.Feud];
/** A vote that every voter has agreed on for this long cannot change, so nobody is kept waiting for it. */
const AGREED_TICKS = 3 * TICKS_PER_SECOND;

export function runVote(rift: SimRift): void {
  const { sites, run, setup } = rift;
  const humans = seatsWhere(rift, isHuman);
  const voters = humans.length > 0 ? humans : seatsWhere(rift, isSeated);
  const votes = voters.flatMap((seat) => [0, 1].filter((row) => isAtSite(rift, seat, row)));
  for (const row of [0, 1]) {
    sites.value[row] = votes.filter((vote) => vote === row).length;
    sites.limit[row] = voters.length;
  }
  run.goal = AGREED_TICKS;
  run.progress = Math.max(sites.value[0], sites.value[1]) === voters.length ? run.progress + 1 : 0;
  if (run.progress < AGREED_TICKS && run.stageTicks < setup.rules.run.voteTicks) return;
  const lead = sites.value[1] - sites.value[0];
  beginFight(rift, CHOICES[lead === 0 ? (votes[0] ?? 0) : lead > 0 ? 1 : 0]);
}
