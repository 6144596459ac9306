/** Every checkpoint of a range of ticks, and the search for the first that differs. */
import * as z from 'zod/mini';
import { whole } from '../../net/tick.ts';
import { MAX_CHECKPOINTS } from '../../sim/core/checkpoints.ts';
import { base64Schema, fromBase64, toBase64 } from './envelope.ts';

export interface Checkpoint {
  readonly label: string;
  readonly hash: bigint;
}

export interface Divergence {
  readonly tick: number;
  readonly checkpoint: string;
}

/** One tick's checkpoints, as the sim keeps them. */
interface Taken {
  readonly count: number;
  readonly labels: readonly string[];
  readonly hashes: ArrayLike<bigint>;
}

export const tickSchema = whole(2 ** 31);
export const labelSchema = z.string().check(z.maxLength(200));

/** `shapes` are the lists of labels that occur, and `ticks` says which each tick had. */
export const historySchema = z
  .object({
    after: tickSchema,
    shapes: z.array(z.array(labelSchema).check(z.minLength(1), z.maxLength(MAX_CHECKPOINTS))),
    ticks: z.array(tickSchema),
    hashes: base64Schema,
  })
  .check(
    z.refine(({ shapes, ticks, hashes }) => {
      const count = ticks.reduce((sum, shape) => sum + shapes[shape]?.length, 0);
      return hashes.replace(/=+$/, '').length === Math.ceil((8 * count * 4) / 3);
    }, 'the hashes do not fit the labels'),
  );

export type HistoryJson = z.output<typeof historySchema>;

export class History {
  /** It holds the ticks after this one, up to `last`. */
  readonly after: number;
  private readonly shapes: (readonly string[])[] = [];
  private readonly shapeNumbers = new Map<string, number>();
  private readonly shapeOfTick: number[] = [];
  /** Where each tick's hashes begin, and then where the next tick's will. */
  private readonly starts = [0];
  private hashes = new BigUint64Array(1024);

  constructor(after = 0) {
    this.after = after;
  }

  static from({ after, shapes, ticks, hashes }: HistoryJson): History {
    const history = new History(after);
    const words = new BigUint64Array(fromBase64(hashes).buffer);
    let end = 0;
    for (const shape of ticks) {
      const labels = shapes[shape];
      history.add({ labels, count: labels.length, hashes: words.subarray(end, (end += labels.length)) });
    }
    return history;
  }

  get last(): number {
    return this.after + this.shapeOfTick.length;
  }

  add(taken: Taken): void {
    const start = this.starts[this.shapeOfTick.length];
    if (start + taken.count > this.hashes.length) {
      const grown = new BigUint64Array(2 * this.hashes.length);
      grown.set(this.hashes);
      this.hashes = grown;
    }
    for (let index = 0; index < taken.count; index++) this.hashes[start + index] = taken.hashes[index];
    this.shapeOfTick.push(this.numberOfShape(taken));
    this.starts.push(start + taken.count);
  }

  /** Empty for a tick outside the range. */
  at(tick: number): Checkpoint[] {
    const index = tick - this.after - 1;
    const labels = this.shapes[this.shapeOfTick[index]] ?? [];
    return labels.map((label, place) => ({ label, hash: this.hashes[this.starts[index] + place] }));
  }

  setEntry(tick: number, hash: bigint): void {
    this.hashes[this.starts[tick - this.after - 1]] = hash;
  }

  truncate(tick: number): void {
    this.shapeOfTick.length = Math.min(tick, this.last) - this.after;
    this.starts.length = this.shapeOfTick.length + 1;
  }

  /** As much of that range as is here. */
  slice(after: number, through: number): History {
    const part = new History(Math.max(after, this.after));
    for (let index = part.after - this.after; index < Math.min(through, this.last) - this.after; index++) {
      const labels = this.shapes[this.shapeOfTick[index]];
      part.add({ labels, count: labels.length, hashes: this.hashes.subarray(this.starts[index]) });
    }
    return part;
  }

  toJSON(): HistoryJson {
    const bytes = new Uint8Array(this.hashes.buffer, 0, 8 * this.starts[this.shapeOfTick.length]);
    const shapes = this.shapes.map((labels) => [...labels]);
    return { after: this.after, shapes, ticks: this.shapeOfTick, hashes: toBase64(bytes) };
  }

  private numberOfShape({ labels, count }: Taken): number {
    const previous = this.shapeOfTick.at(-1) ?? 0;
    const usual = this.shapes[previous];
    if (usual?.length === count && usual.every((label, index) => label === labels[index])) return previous;
    const shape = labels.slice(0, count);
    const key = JSON.stringify(shape);
    if (!this.shapeNumbers.has(key)) this.shapeNumbers.set(key, this.shapes.push(shape) - 1);
    return this.shapeNumbers.get(key)!;
  }
}

const alsoIn = (others: readonly Checkpoint[]) => (ours: Checkpoint) =>
  others.some(({ label }) => label === ours.label);

/**
 * The label of the first checkpoint at which two runs of one tick part, or null. Two builds may have different
 * probes, so between builds only the labels that both have are compared.
 */
export function firstDifferentLabel(
  ours: readonly Checkpoint[],
  theirs: readonly Checkpoint[],
  isSameBuild = true,
): string | null {
  const index = ours.findIndex(({ label, hash }, at) => label !== theirs[at]?.label || hash !== theirs[at].hash);
  if (index < 0 && ours.length === theirs.length) return null;
  if (!isSameBuild) return firstDifferentLabel(ours.filter(alsoIn(theirs)), theirs.filter(alsoIn(ours)));
  // When only one side reached a probe, that probe is where they parted.
  return (theirs.length > ours.length ? theirs : ours)[index < 0 ? ours.length : index].label;
}

/** Searches the ticks that both hold. */
export function firstDivergence(ours: History, theirs: History, isSameBuild = true): Divergence | null {
  for (let tick = Math.max(ours.after, theirs.after) + 1; tick <= Math.min(ours.last, theirs.last); tick++) {
    const checkpoint = firstDifferentLabel(ours.at(tick), theirs.at(tick), isSameBuild);
    if (checkpoint !== null) return { tick, checkpoint };
  }
  return null;
}

/** The checkpoints of a sim's latest tick. */
export function listCheckpoints({ count, labels, hashes }: Taken): Checkpoint[] {
  return labels.slice(0, count).map((label, index) => ({ label, hash: hashes[index] }));
}

export function hashText(hash: bigint): string {
  return hash.toString(16).padStart(16, '0');
}
