/** Sets a re-run against a replay's hashes. */
import type { RunOutcome } from '../../sim/rift/outcome.ts';
import type { RiftSim } from '../../sim/rift/sim.ts';
import { inputOf } from '../input.ts';
import type { OpenReplay } from './open.ts';

/** The re-run first parted from the recording somewhere from `fromTick` to `tick`. */
export interface Mismatch {
  readonly fromTick: number;
  readonly tick: number;
}

export class HashCheck {
  mismatch: Mismatch | null = null;
  agreedTick = 0;
  private readonly hashes: ReadonlyMap<number, bigint>;

  constructor(hashes: ReadonlyMap<number, bigint>) {
    this.hashes = hashes;
  }

  /** Call after each tick, in order. */
  note({ tick, checkpoints }: RiftSim): void {
    const recorded = this.hashes.get(tick);
    if (recorded === undefined || this.mismatch) return;
    if (recorded === checkpoints.chain) this.agreedTick = tick;
    else this.mismatch = { fromTick: this.agreedTick + 1, tick };
  }
}

interface Verdict {
  readonly ok: boolean;
  /** How many were run: all, or up to the first mismatch. */
  readonly ticks: number;
  readonly complete: boolean;
  readonly first: Mismatch | null;
  /** The re-run's state chain at its last tick. */
  readonly hash: bigint;
  /** From the re-run. The file claims no result of its own. */
  readonly outcome: RunOutcome;
}

export function verifyReplay(replay: OpenReplay, onTick?: (tick: number) => void): Verdict {
  const sim = replay.startSim();
  const check = new HashCheck(replay.hashes);
  while (sim.tick < replay.log.length && !check.mismatch) {
    sim.step(inputOf(replay.log.at(sim.tick + 1)));
    check.note(sim);
    onTick?.(sim.tick);
  }
  return {
    ok: !check.mismatch,
    ticks: sim.tick,
    complete: replay.complete,
    first: check.mismatch,
    hash: sim.checkpoints.chain,
    outcome: replay.outcomeOf(sim.view),
  };
}
