const DECAY_TICKS = 3.5;
const MOST_PIXELS = 18;

/** How far the picture is thrown, as a function of time. A new jolt counts only if it is the stronger. */
export class Shake {
  private pixels = 0;
  private since = 0;

  reset(): void {
    this.pixels = 0;
  }

  add(pixels: number, tick: number): void {
    if (pixels <= this.reachAt(tick)) return;
    this.pixels = Math.min(MOST_PIXELS, pixels);
    this.since = tick;
  }

  reachAt(time: number): number {
    return this.pixels * Math.exp(-Math.max(0, time - this.since) / DECAY_TICKS);
  }
}
