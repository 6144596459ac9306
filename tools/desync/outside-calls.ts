/** Watches, and can falsify, the functions through which a tick could learn something that is not in its state. */
import { EXACT_MATH } from '../guards/bans.ts';

/** `ambient` calls differ from one run to the next; `inexact` ones from one engine to the next. */
export type CallKind = 'ambient' | 'inexact';

export interface OutsideCall {
  readonly kind: CallKind;
  readonly name: string;
  readonly stack: Error;
}

/** Each variant falsifies in its own fixed way, so that `explain` gives the same answer every time. */
export interface Falsification {
  readonly kind: CallKind;
  readonly variant: number;
}

export const VARIANTS = 8;
const MOST_CALLS = 1000;
const SOME_TIME_MS = 2e12;

interface Source {
  readonly owner: object;
  readonly key: string;
  readonly name: string;
  readonly kind: CallKind;
  readonly falsify: (real: number, variant: number) => number;
}

/** The two ends come first, since they turn any threshold. */
const falseRandom: Source['falsify'] = (_, variant) => [0, 0.999999][variant] ?? (variant - 1) / (VARIANTS - 1);
const falseTime: Source['falsify'] = (_, variant) => SOME_TIME_MS + variant * 86_400_137;
const falseResult: Source['falsify'] = (real, variant) => (variant % 2 ? real * (variant + 2) + 1 : -real - variant);

const SOURCES: readonly Source[] = [
  { owner: Date, key: 'now', name: 'Date.now', kind: 'ambient', falsify: falseTime },
  { owner: Date.prototype, key: 'getTime', name: 'Date.getTime', kind: 'ambient', falsify: falseTime },
  { owner: performance, key: 'now', name: 'performance.now', kind: 'ambient', falsify: falseTime },
  ...Object.getOwnPropertyNames(Math)
    .filter((key) => typeof Reflect.get(Math, key) === 'function' && !EXACT_MATH.includes(key))
    .map((key): Source => {
      const source = { owner: Math, key, name: `Math.${key}` };
      if (key === 'random') return { ...source, kind: 'ambient', falsify: falseRandom };
      return { ...source, kind: 'inexact', falsify: falseResult };
    }),
];

/** Returns the calls that `work` made. */
export function watchCalls(work: () => void, falsified?: Falsification): OutsideCall[] {
  const calls: OutsideCall[] = [];
  const restores = SOURCES.map(({ owner, key, name, kind, falsify }) => {
    const real: (...values: unknown[]) => number = Reflect.get(owner, key);
    Reflect.set(owner, key, function (this: unknown, ...values: unknown[]): number {
      if (calls.length < MOST_CALLS) calls.push({ kind, name, stack: new Error() });
      const result = real.apply(this, values);
      return falsified?.kind === kind ? falsify(result, falsified.variant) : result;
    });
    return () => Reflect.set(owner, key, real);
  });
  try {
    work();
  } finally {
    for (const restore of restores) restore();
  }
  return calls;
}
