/** Trades sharpness for frame rate, where the graphics hardware cannot fill the screen in time. */

const SHARES = [1, 0.75, 0.55, 0.4];
const WINDOW_MS = 1_000;
/** Slower than a display that is held to 30 Hz to save power, which fewer pixels would not cure. */
const SLOW_FRAME_MS = 37;
const SMOOTH_FRAME_MS = 18;
/** A longer gap is a hidden tab or a pause, and says nothing about drawing. */
const LONGEST_FRAME_MS = 600;
const FIRST_PATIENCE = 4;

export class Resolution {
  private step = 0;
  private frameMs: number[] = [];
  private windowMs = 0;
  private smoothWindows = 0;
  /** Smooth windows before more pixels are tried. It grows with each retreat, so the picture does not see-saw. */
  private patience = FIRST_PATIENCE;

  /** The share of the display's pixels, along each side, to draw. */
  get share(): number {
    return SHARES[this.step];
  }

  record(elapsedMs: number): void {
    if (elapsedMs > LONGEST_FRAME_MS) return;
    this.frameMs.push(elapsedMs);
    this.windowMs += elapsedMs;
    if (this.windowMs < WINDOW_MS) return;
    const typicalMs = this.frameMs.sort((a, b) => a - b)[this.frameMs.length >> 1];
    this.frameMs.length = this.windowMs = 0;
    this.smoothWindows = typicalMs < SMOOTH_FRAME_MS ? this.smoothWindows + 1 : 0;
    if (typicalMs > SLOW_FRAME_MS && this.step < SHARES.length - 1) {
      this.step++;
      this.patience *= 2;
    } else if (this.smoothWindows >= this.patience && this.step > 0) {
      this.step--;
      this.smoothWindows = 0;
    }
  }
}
