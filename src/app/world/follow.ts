/** Keeps a run's pending slot in step with the log, through rewinds and reloads. */
import type { Run, RunObserver } from '../../match/run.ts';
import { accept } from '../../result.ts';
import { MAX_SEATS } from '../../sim/rules/vocabulary.ts';
import { readCard } from '../../sim/world/alpha.ts';
import { enterRun, isFinished, recordOutcome, settleRuns } from '../../sim/world/pending.ts';
import type { Weights } from '../../sim/world/weights.ts';
import type { Vault } from './vault.ts';

export function followRun(vault: Vault, run: Run, weights: Weights): RunObserver {
  const { runId } = run.setup;
  let recorded: { readonly stage: number; readonly node: number } | null = null;

  /** The nodes that were over when this player's hero arrived. */
  let fromNode = 0;

  const record = (seat: number): void => {
    const { members } = run;
    const outcome = run.outcome();
    const card = readCard(members.find((member) => member.seat === seat)?.echo);
    const fielded = card ? [{ seat, echo: card.id, fromNode }] : [];
    const names = Array.from({ length: MAX_SEATS }, (_, n) => members.find((other) => other.seat === n)?.name ?? null);
    void vault.update((save) =>
      accept(recordOutcome(enterRun(save, { run: runId, hosted: null, fielded }, weights), runId, outcome, names)),
    );
  };

  return {
    afterTick() {
      const { stage, node } = run.view.run;
      const { seat } = run.room;
      const hasJoined = run.log.at(run.tick).events.some((event) => event.type === 'join' && event.seat === seat);
      if (hasJoined) fromNode = run.outcome().nodes.length;
      if (seat === null || (recorded?.stage === stage && recorded.node === node)) return;
      // Part of the way through a log, the outcome is older than the one in the slot.
      if (!run.isOver && (run.isCatchingUp || run.room.status().catchingUp)) return;
      recorded = { stage, node };
      record(seat);
    },
    rewound() {
      recorded = null;
    },
    ended() {
      void vault.update((save) => accept(settleRuns(save, (slot) => slot.run === runId && isFinished(slot), weights)));
    },
  };
}
