/** The director: clears the slain, tends the party, sends the next wave and moves the run from stage to stage. */
import { Stage } from '../codes.ts';
import { runDuel } from '../course/duel.ts';
import { gatherPickups, reapSlain } from '../course/loot.ts';
import { runCamp } from '../course/nodes.ts';
import { runFight } from '../course/objectives.ts';
import { tendParty } from '../course/party.ts';
import { dealOffers } from '../course/picks.ts';
import { runVerdict } from '../course/verdict.ts';
import { runVote } from '../course/vote.ts';
import type { SimRift } from '../rift.ts';

export function direct(rift: SimRift): void {
  const { run } = rift;
  run.stageTicks++;
  reapSlain(rift);
  gatherPickups(rift);
  tendParty(rift);
  dealOffers(rift);
  if (run.stage === Stage.Fight) runFight(rift);
  else if (run.stage === Stage.Duel) runDuel(rift);
  else if (run.stage === Stage.Vote) runVote(rift);
  else if (run.stage === Stage.Verdict) runVerdict(rift);
  else runCamp(rift);
}
