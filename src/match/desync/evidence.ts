/** What every peer keeps at all times, in case it is asked. It also undoes any write made between two ticks. */
import type { Run, RunObserver } from '../run.ts';
import { History } from './history.ts';
import { Ring } from './ring.ts';

/** The state was changed from outside the sim, between `tick - 1` and `tick`. */
interface Fault {
  readonly tick: number;
  readonly entryHash: bigint;
  readonly before: Uint8Array;
  readonly entry: Uint8Array;
}

export class Evidence implements RunObserver {
  /** As the ticks ran, which is after any fault was undone. */
  readonly history = new History();
  readonly ring = new Ring();
  /** The earliest that has not been reported. Whoever reports it clears it. */
  fault: Fault | null = null;
  private readonly run: Run;
  private exitHash = 0n;

  constructor(run: Run) {
    this.run = run;
    this.rewound();
  }

  checkpoint(label: string, hash: bigint): void {
    if (label === 'exit') this.exitHash = hash;
    else if (label === 'entry' && hash !== this.exitHash) this.undoFault(hash);
  }

  afterTick(): void {
    this.history.add(this.run.sim.checkpoints);
    this.ring.push(this.run.sim, this.run.playback.input);
  }

  rewound(): void {
    const { tick, sim } = this.run;
    this.history.truncate(tick);
    this.ring.restart(tick, sim);
    this.exitHash = sim.hashState();
  }

  /** No phase has run yet, so the tick can go ahead on the right state, and no other peer's run is touched. */
  private undoFault(entryHash: bigint): void {
    const { sim } = this.run;
    const { tick, snapshot } = this.ring.newest;
    this.fault ??= { tick: tick + 1, entryHash, before: snapshot.slice(), entry: sim.snapshot() };
    sim.restore(snapshot);
    sim.checkpoints.add('entry', this.exitHash);
  }
}
