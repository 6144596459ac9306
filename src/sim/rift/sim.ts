/** The rift sim's whole interface. This file and its imports build alone, and run on any JavaScript engine. */
import type { Result } from '../../result.ts';
import { Checkpoints, loadHasher, type Hasher } from '../core/checkpoints.ts';
import { digest, pack, planPacking, unpack, type Packing } from '../core/packing.ts';
import { isSelected, type ColumnWrapper, type Field } from '../core/tables.ts';
import type { TickInput } from './command.ts';
import { createRift } from './create.ts';
import { PHASES } from './phases.ts';
import { isOver } from './queries.ts';
import type { AiRift, SimRift } from './rift.ts';
import type { RunSetup } from './setup.ts';
import type { RiftView } from './view.ts';

export { outcomeOf } from './outcome.ts';
export { parseSetup } from './setup.ts';

/** Raise this whenever the same setup and log would give another hash. The golden replays guard it. */
export const SIM_VERSION = 1;

/** The checkpoints of every tick, in order. A probe adds its own label among them. */
export const CHECKPOINT_LABELS: readonly string[] = ['entry', ...PHASES.map(({ label }) => label), 'exit'];

export interface SimOptions {
  /** Turn off only where nothing checks the run. The chain then stays as it is. */
  readonly hashing?: boolean;
  readonly wrap?: ColumnWrapper;
}

/** Called at each checkpoint but probes, with the state as it is then. At `entry` the tick has written nothing. */
export type CheckpointObserver = (label: string, hash: bigint) => void;

const CHAIN_BYTES = 8;

export class RiftSim {
  readonly view: RiftView;
  /** Every column, writable, for tools that dump, compare or inject. */
  readonly fields: readonly Field[];
  readonly checkpoints: Checkpoints;
  private readonly rift: AiRift & SimRift;
  private readonly hashing: boolean;
  private readonly everything: Packing;
  private readonly written: readonly Packing[];
  /** What the last phase does not write. Its checkpoint seeds the hash of this, which saves a pass over the horde. */
  private readonly remainder: Packing;

  constructor(hash: Hasher, setup: RunSetup, { hashing = true, wrap }: SimOptions = {}) {
    const checkpoints = new Checkpoints(hash);
    const probe = (label: string, ...values: number[]): void => {
      if (hashing) checkpoints.add(label, hash(new Uint8Array(Float64Array.from(values).buffer)));
    };
    const { rift, storage } = createRift(setup, probe, wrap);
    const plan = (wanted: (field: Field) => boolean): Packing => planPacking(storage, storage.fields.filter(wanted));
    this.view = this.rift = rift;
    this.fields = storage.fields;
    this.checkpoints = checkpoints;
    this.hashing = hashing;
    this.everything = plan(() => true);
    this.written = PHASES.map(({ writes }) => plan((field) => isSelected(field, writes)));
    this.remainder = plan((field) => !isSelected(field, PHASES[PHASES.length - 1].writes));
  }

  /** The number of ticks run. The first tick is 1. */
  get tick(): number {
    return this.rift.run.tick;
  }

  /** The hash of the whole state as it is now: what the last `exit` was, and the next `entry` should be. */
  hashState(): bigint {
    return digest(this.remainder, this.checkpoints.hash, this.hashPhase(PHASES.length - 1));
  }

  step(input: TickInput, observe?: CheckpointObserver): void {
    const { rift, checkpoints, hashing } = this;
    rift.events.count = 0;
    checkpoints.count = 0;
    if (hashing) this.record('entry', this.hashState(), observe);
    const isStill = input.paused || isOver(rift);
    let hash = 0n;
    for (let index = 0; index < PHASES.length; index++) {
      // Only the first phase, which takes the commands, runs while the world stands still.
      if (index === 0 || !isStill) PHASES[index].run(rift, input);
      if (hashing) this.record(PHASES[index].label, (hash = this.hashPhase(index)), observe);
    }
    if (!hashing) return;
    this.record('exit', digest(this.remainder, checkpoints.hash, hash), observe);
    checkpoints.closeTick();
  }

  /** The chain and the live rows. Pass `room` to reuse its memory: the result is a view of it when it is large enough. */
  snapshot(room?: Uint8Array): Uint8Array {
    const packed = pack(this.everything);
    const size = CHAIN_BYTES + packed.length;
    const bytes = room && room.length >= size ? room.subarray(0, size) : new Uint8Array(size);
    new DataView(bytes.buffer, bytes.byteOffset).setBigUint64(0, this.checkpoints.chain, true);
    bytes.set(packed, CHAIN_BYTES);
    return bytes;
  }

  /** Takes a snapshot of a run with the same setup. */
  restore(snapshot: Uint8Array): Result<void> {
    const restored = unpack(this.everything, snapshot.subarray(CHAIN_BYTES));
    if (!restored.ok) return restored;
    this.checkpoints.chain = new DataView(snapshot.buffer, snapshot.byteOffset).getBigUint64(0, true);
    this.checkpoints.count = 0;
    this.rift.events.count = 0;
    return restored;
  }

  private hashPhase(index: number): bigint {
    return digest(this.written[index], this.checkpoints.hash);
  }

  private record(label: string, hash: bigint, observe: CheckpointObserver | undefined): void {
    this.checkpoints.add(label, hash);
    observe?.(label, hash);
  }
}

export type StartSim = (setup: RunSetup, options?: SimOptions) => RiftSim;

/** Loads the hash function once. Any number of runs can then be started at no further wait. */
export async function loadSim(): Promise<StartSim> {
  const hash = await loadHasher();
  return (setup, options) => new RiftSim(hash, setup, options);
}
