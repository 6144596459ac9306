/** Keeps a run's pending slot in step with the log, through rewinds and reloads. */
import type { Run, RunObserver } from '../../match/run.ts';
import { accept } from '../../result.ts';
import { isFinished, openSlot, recordOutcome, settleRuns, type Fighter } from '../../sim/world/pending.ts';
import type { Weights } from '../../sim/world/weights.ts';
import type { Vault } from './vault.ts';

export function followRun(vault: Vault, run: Run, weights: Weights): RunObserver {
  const { runId } = run.setup;
  /** Each hero who came late, and how many nodes were over by then. A player who picks a run up again is no new hero. */
  let arrivals: { readonly tick: number; readonly seat: number; readonly nodes: number }[] = [];
  let isOpen = false;
  let seen: { readonly stage: number; readonly node: number } | null = null;
  let recorded = '';

  const fromNodeOf = (seat: number): number => arrivals.findLast((arrival) => arrival.seat === seat)?.nodes ?? 0;

  const record = (ownSeat: number): void => {
    const outcome = run.outcome();
    const progress = `${outcome.nodes.length} ${outcome.result}`;
    if (progress === recorded) return;
    recorded = progress;
    // The player's own seat comes first, for when one echo sits in two.
    const fighters: Fighter[] = run.members
      .map(({ seat, name, echo }) => ({ seat, name, echo, fromNode: fromNodeOf(seat) }))
      .sort((a, b) => Number(b.seat === ownSeat) - Number(a.seat === ownSeat));
    // Only once, or a run that another tab has given up would come back, and give up that tab's in its turn.
    if (!isOpen) void vault.update((save) => accept(openSlot(save, runId, null, weights)));
    isOpen = true;
    void vault.update((save) => accept(recordOutcome(save, runId, outcome, fighters)));
  };

  return {
    afterTick() {
      for (const event of run.log.at(run.tick).events) {
        if (event.type !== 'join' || !event.late) continue;
        arrivals.push({ tick: run.tick, seat: event.seat, nodes: run.outcome().nodes.length });
      }
      const { stage, node } = run.view.run;
      const { seat } = run.room;
      if (seat === null || (seen?.stage === stage && seen.node === node)) return;
      // Part of the way through a log, the outcome is older than the one in the slot.
      if (!run.isOver && (run.isCatchingUp || run.room.status().catchingUp)) return;
      seen = { stage, node };
      record(seat);
    },
    rewound() {
      arrivals = arrivals.filter(({ tick }) => tick <= run.tick);
      seen = null;
      recorded = '';
    },
    ended() {
      void vault.update((save) => accept(settleRuns(save, (slot) => slot.run === runId && isFinished(slot), weights)));
    },
  };
}
