/** Virtual time: a queue of things to do, run in order as fast as the machine can. */

interface Timer {
  readonly atMs: number;
  /** Timers set for the same moment run in the order that they were set. */
  readonly order: number;
  readonly ring: () => void;
}

function isBefore(a: Timer, b: Timer): boolean {
  return a.atMs < b.atMs || (a.atMs === b.atMs && a.order < b.order);
}

export class Clock {
  nowMs = 0;
  /** A binary heap. */
  private readonly timers: Timer[] = [];
  private order = 0;

  at(atMs: number, ring: () => void): void {
    const { timers } = this;
    const timer = { atMs: Math.max(atMs, this.nowMs), order: this.order++, ring };
    let index = timers.length;
    for (; index > 0 && isBefore(timer, timers[(index - 1) >> 1]); index = (index - 1) >> 1) {
      timers[index] = timers[(index - 1) >> 1];
    }
    timers[index] = timer;
  }

  after(delayMs: number, ring: () => void): void {
    this.at(this.nowMs + delayMs, ring);
  }

  run(forMs: number): void {
    const endMs = this.nowMs + forMs;
    while (this.timers.length > 0 && this.timers[0].atMs <= endMs) {
      const timer = this.takeFirst();
      this.nowMs = timer.atMs;
      timer.ring();
    }
    this.nowMs = endMs;
  }

  /** Whether the condition came true within the limit. It is tried every 20 ms. */
  runUntil(isDone: () => boolean, limitMs: number): boolean {
    const endMs = this.nowMs + limitMs;
    while (!isDone()) {
      if (this.nowMs >= endMs) return false;
      this.run(20);
    }
    return true;
  }

  private takeFirst(): Timer {
    const { timers } = this;
    const [first] = timers;
    const last = timers[timers.length - 1];
    const size = timers.length - 1;
    let index = 0;
    for (let child = 1; child < size; index = child, child = 2 * index + 1) {
      if (child + 1 < size && isBefore(timers[child + 1], timers[child])) child++;
      if (!isBefore(timers[child], last)) break;
      timers[index] = timers[child];
    }
    timers[index] = last;
    timers.pop();
    return first;
  }
}
