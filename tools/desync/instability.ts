/** Ways in which one log can come out two ways. Each finds the first divergence, for `selfcheck` and `shrink`. */
import { firstDifferentLabel, listCheckpoints, type Divergence } from '../../src/match/desync/history.ts';
import { inputOf } from '../../src/match/input.ts';
import type { Log } from '../../src/net/log.ts';
import type { RiftSim } from '../../src/sim/rift/sim.ts';

/** Runs one sim straight through, and beside it whatever sim `rival` gives for each tick. */
export function firstDisagreement(
  straight: RiftSim,
  log: Log,
  rival: (tick: number) => RiftSim,
  isSameBuild = true,
): Divergence | null {
  for (let tick = 1; tick <= log.length; tick++) {
    const [ours, theirs] = [straight, rival(tick)].map((sim) => {
      sim.step(inputOf(log.at(tick)));
      return listCheckpoints(sim.checkpoints);
    });
    const checkpoint = firstDifferentLabel(ours, theirs, isSameBuild);
    if (checkpoint !== null) return { tick, checkpoint };
  }
  return null;
}

export interface Instability {
  readonly first: Divergence;
  /** The state that both began that tick with. */
  readonly before: Uint8Array;
  /** Each is just after that tick. */
  readonly straight: RiftSim;
  readonly restored: RiftSim;
}

/** Runs every tick a second time, on a new sim restored to the tick before, which remembers nothing else. */
export function firstInstability(start: () => RiftSim, log: Log, beforeTick?: () => void): Instability | null {
  const straight = start();
  let [before, restored] = [straight.snapshot(), start()];
  const first = firstDisagreement(straight, log, (tick) => {
    beforeTick?.();
    if (tick === 1) return restored;
    [before, restored] = [straight.snapshot(), start()];
    restored.restore(before);
    return restored;
  });
  return first && { first, before, straight, restored };
}
