/** One frame's quads, in the order that they are drawn. Sprites, lines and rings all share it, and so one draw call. */

/** A picture in the atlas. Its edges are in pixels from its origin. */
export interface Sprite {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Texture coordinates, placed so that a `u` and a `v` combine with `|`. */
  readonly u0: number;
  readonly u1: number;
  readonly v0: number;
  readonly v1: number;
}

/** A vertex is x, y, the texture coordinates and a tint. */
export const WORDS_PER_QUAD = 16;
/** Texture coordinates run up to this. The bits above it in `u` hold how far the sprite has flashed to white. */
export const TEXTURE_STEPS = 4_096;
export const FULL_FLASH = 15;
export const TAU = 2 * Math.PI;

const FIRST_CAPACITY = 4_096;

export class Batch {
  count = 0;
  floats = new Float32Array(FIRST_CAPACITY * WORDS_PER_QUAD);
  private words = new Int32Array(this.floats.buffer);

  /** Upright. A negative scale mirrors it. `flash` is a whole number up to `FULL_FLASH`. */
  sprite(sprite: Sprite, x: number, y: number, scaleX: number, scaleY: number, tint: number, flash = 0): void {
    const at = this.open(sprite, tint, flash * TEXTURE_STEPS);
    const { floats } = this;
    floats[at] = floats[at + 12] = x + sprite.left * scaleX;
    floats[at + 4] = floats[at + 8] = x + sprite.right * scaleX;
    floats[at + 1] = floats[at + 5] = y + sprite.top * scaleY;
    floats[at + 9] = floats[at + 13] = y + sprite.bottom * scaleY;
  }

  turned(
    sprite: Sprite,
    x: number,
    y: number,
    angle: number,
    scaleX: number,
    scaleY: number,
    tint: number,
    flash = 0,
  ): void {
    const at = this.open(sprite, tint, flash * TEXTURE_STEPS);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (let corner = 0; corner < 4; corner++) {
      const along = (corner === 0 || corner === 3 ? sprite.left : sprite.right) * scaleX;
      const across = (corner < 2 ? sprite.top : sprite.bottom) * scaleY;
      this.place(at, corner, x + along * cos - across * sin, y + along * sin + across * cos);
    }
  }

  /** Stretches a sprite over a rectangle. */
  box(sprite: Sprite, left: number, top: number, right: number, bottom: number, tint: number): void {
    const at = this.open(sprite, tint, 0);
    this.place(at, 0, left, top);
    this.place(at, 1, right, top);
    this.place(at, 2, right, bottom);
    this.place(at, 3, left, bottom);
  }

  /** Gives the latest quad a tint for each corner, clockwise from its top left. */
  shade(first: number, second: number, third: number, fourth: number): void {
    const at = (this.count - 1) * WORDS_PER_QUAD;
    this.words[at + 3] = first;
    this.words[at + 7] = second;
    this.words[at + 11] = third;
    this.words[at + 15] = fourth;
  }

  /** `profile` is the line's cross-section, from its left to its right. */
  line(profile: Sprite, x0: number, y0: number, x1: number, y1: number, width: number, tint: number): void {
    const at = this.open(profile, tint, 0);
    const share = width / 2 / (Math.hypot(x1 - x0, y1 - y0) || 1);
    const leftX = (y1 - y0) * share;
    const leftY = (x0 - x1) * share;
    this.place(at, 0, x0 + leftX, y0 + leftY);
    this.place(at, 1, x1 + leftX, y1 + leftY);
    this.place(at, 2, x1 - leftX, y1 - leftY);
    this.place(at, 3, x0 - leftX, y0 - leftY);
  }

  /** Part of a ring, clockwise from `start`, with the top of `profile` outermost. An inner radius of 0 makes a disc. */
  arc(profile: Sprite, x: number, y: number, inner: number, outer: number, tint: number, start = 0, sweep = TAU): void {
    const steps = Math.ceil((Math.abs(sweep) / TAU) * (8 + 3 * Math.sqrt(Math.max(0, outer))));
    const hole = Math.max(0, inner);
    let cos = Math.cos(start);
    let sin = Math.sin(start);
    const stepCos = Math.cos(sweep / steps);
    const stepSin = Math.sin(sweep / steps);
    for (let step = 0; step < steps; step++) {
      const at = this.open(profile, tint, 0);
      this.place(at, 0, x + cos * outer, y + sin * outer);
      this.place(at, 3, x + cos * hole, y + sin * hole);
      const nextCos = cos * stepCos - sin * stepSin;
      sin = sin * stepCos + cos * stepSin;
      cos = nextCos;
      this.place(at, 1, x + cos * outer, y + sin * outer);
      this.place(at, 2, x + cos * hole, y + sin * hole);
    }
  }

  ring(
    profile: Sprite,
    x: number,
    y: number,
    radius: number,
    width: number,
    tint: number,
    start = 0,
    sweep = TAU,
  ): void {
    this.arc(profile, x, y, radius - width / 2, radius + width / 2, tint, start, sweep);
  }

  private place(at: number, corner: number, x: number, y: number): void {
    this.floats[at + corner * 4] = x;
    this.floats[at + corner * 4 + 1] = y;
  }

  /** Starts a quad with all but its corners' places, and gives its first word. */
  private open(sprite: Sprite, tint: number, flashBits: number): number {
    const at = this.count++ * WORDS_PER_QUAD;
    if (at === this.words.length) this.grow();
    const { words } = this;
    words[at + 2] = sprite.u0 | sprite.v0 | flashBits;
    words[at + 6] = sprite.u1 | sprite.v0 | flashBits;
    words[at + 10] = sprite.u1 | sprite.v1 | flashBits;
    words[at + 14] = sprite.u0 | sprite.v1 | flashBits;
    words[at + 3] = words[at + 7] = words[at + 11] = words[at + 15] = tint;
    return at;
  }

  private grow(): void {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
