/** Bit-level reading and writing. Most of what peers send is a few small differences, so whole bytes would be waste. */

import { strFromU8, strToU8 } from 'fflate';
import type * as z from 'zod/mini';

/** Bytes from outside that cannot be decoded. Caught where they came in, and turned into an error value. */
export class Malformed extends Error {}

export class BitWriter {
  private bytes = new Uint8Array(64);
  private position = 0;

  /** Writes the low `count` bits of `value`, at most 32. */
  bits(value: number, count: number): void {
    if (this.position + count > this.bytes.length * 8) {
      const grown = new Uint8Array(this.bytes.length * 2);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    for (let bit = count - 1; bit >= 0; bit--, this.position++) {
      this.bytes[this.position >> 3] |= ((value >>> bit) & 1) << (7 - (this.position & 7));
    }
  }

  /** Returns what it wrote, so that an optional part reads the same on both sides: `if (flag(...))`. */
  flag(value: boolean): boolean {
    this.bits(value ? 1 : 0, 1);
    return value;
  }

  /** An exponential Golomb code: values below `2^order` take `order + 1` bits, and each doubling two more. */
  count(value: number, order = 0): void {
    const shifted = value + (1 << order);
    const width = 32 - Math.clz32(shifted);
    this.bits(0, width - 1 - order);
    this.bits(shifted, width);
  }

  signed(value: number, order = 0): void {
    this.count((value << 1) ^ (value >> 31), order);
  }

  text(value: string): void {
    const bytes = strToU8(value);
    this.count(bytes.length, 5);
    for (const byte of bytes) this.bits(byte, 8);
  }

  finish(): Uint8Array {
    return this.bytes.slice(0, (this.position + 7) >> 3);
  }
}

/** Every read is checked against the end, and throws `Malformed`. */
export class BitReader {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get bitsLeft(): number {
    return this.bytes.length * 8 - this.position;
  }

  bits(count: number): number {
    if (count > this.bitsLeft) throw new Malformed('the data ends too soon');
    let value = 0;
    for (let bit = 0; bit < count; bit++, this.position++) {
      value = (value << 1) | ((this.bytes[this.position >> 3] >> (7 - (this.position & 7))) & 1);
    }
    return value >>> 0;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  count(limit: number, order = 0): number {
    let width = order;
    while (!this.flag()) if (++width > 28) throw new Malformed('a number is too long');
    const value = (1 << width) + this.bits(width) - (1 << order);
    if (value > limit) throw new Malformed(`a count of ${value} is over the limit of ${limit}`);
    return value;
  }

  signed(limit: number, order = 0): number {
    const folded = this.count(limit * 2, order);
    return (folded >>> 1) ^ -(folded & 1);
  }

  text(): string {
    const length = this.count(this.bitsLeft >> 3, 5);
    return strFromU8(Uint8Array.from({ length }, () => this.bits(8)));
  }
}

export function parseJson<T>(schema: z.ZodMiniType<T>, text: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Malformed('a record is not of any known form');
  }
}
