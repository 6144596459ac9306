/** Colours are 0xRRGGBB. A tint is a colour packed as the sprite shader takes it: premultiplied, red in the low byte. */

export const WHITE = 0xffffff;
/** The colour of every outline. */
export const INK = 0x0a0810;
/** The tint that leaves a sprite as it was painted. */
export const PLAIN = -1;

export function fromHex(hex: string): number {
  return Number.parseInt(hex.slice(1), 16);
}

export function css(colour: number, alpha = 1): string {
  return `rgba(${colour >> 16},${(colour >> 8) & 255},${colour & 255},${alpha})`;
}

export function mix(from: number, to: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= (start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return mixed;
}

/** A tint that adds to what is under it. With no alpha, ordinary blending does that, so glows need no draw call of their own. */
export function light(colour: number, strength = 1): number {
  const share = strength > 1 ? 1 : strength > 0 ? strength : 0;
  return ((colour >> 16) * share) | ((((colour >> 8) & 255) * share) << 8) | (((colour & 255) * share) << 16);
}

/** A tint that covers what is under it. */
export function cover(colour: number, alpha = 1): number {
  return light(colour, alpha) | ((alpha > 1 ? 255 : alpha > 0 ? alpha * 255 : 0) << 24);
}
