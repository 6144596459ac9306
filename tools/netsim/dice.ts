import { below, createStream, nextUint32, type Stream } from '../../src/sim/core/random.ts';

/** Seeded chance for the simulator. Each label is a stream of its own, so one use never shifts another's draws. */
export class Dice {
  private readonly stream: Stream<string>;

  constructor(seed: number, label: string) {
    this.stream = createStream(seed, label);
  }

  between(min: number, max: number): number {
    return min + (nextUint32(this.stream) / 2 ** 32) * (max - min);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  below(limit: number): number {
    return below(this.stream, limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  bytes(length: number): Uint8Array {
    return Uint8Array.from({ length }, () => this.below(256));
  }
}
