import { between, type Stream } from './random.ts';
import { MAX_AMOUNT, ONE } from './scaled.ts';

/** Everything that a formula may depend on, with its lowest and highest value. */
export const VARIABLES = {
  /** The tier less one, so that a power law starts at its base. */
  tierStep: [0, 9],
  node: [0, 4],
  extraPlayers: [0, 7],
  /** The echo's level less one. */
  levelStep: [0, 9],
  /** Of an upgrade or a champion, or the guild's level for a guild buff. */
  rank: [0, 10],
  picks: [0, 60],
  clanStrength: [40, 170],
  seconds: [0, 300],
} as const;

export type Variable = keyof typeof VARIABLES;
type Rounding = 'floor' | 'nearest' | 'ceil';

/** Coefficients are decimals of up to four places. They become scaled integers before any arithmetic. */
export type FormulaSpec<V extends Variable = Variable> = { readonly rounding: Rounding } & (
  | { readonly kind: 'CONSTANT'; readonly value: number }
  | { readonly kind: 'AFFINE'; readonly slope: number; readonly intercept: number; readonly variable: V }
  | { readonly kind: 'POWER_LAW'; readonly base: number; readonly multiplier: number; readonly exponent: V }
  | { readonly kind: 'LINEAR_RANGE'; readonly min: number; readonly max: number }
);

function toScaled(decimal: number): number {
  return Math.round(decimal * ONE);
}

function round(scaled: number, rounding: Rounding): number {
  const bias = rounding === 'floor' ? 0 : rounding === 'nearest' ? ONE / 2 : ONE - 1;
  return Math.floor((scaled + bias) / ONE);
}

/** Each product rounds down. Splitting off the whole part keeps every step below 2^53. */
function compound(base: number, multiplier: number, times: number): number {
  let value = base;
  for (let i = 0; i < times && value <= MAX_AMOUNT * ONE; i++) {
    value = Math.floor(value / ONE) * multiplier + Math.floor(((value % ONE) * multiplier) / ONE);
  }
  return value;
}

function read<V extends Variable>(values: Readonly<Record<V, number>>, variable: V): number {
  return Math.min(values[variable], VARIABLES[variable][1]);
}

/** A roll needs a stream. Without one, as in a tooltip, a range gives its middle. */
export function evaluate<V extends Variable>(
  spec: FormulaSpec<V>,
  values: Readonly<Record<NoInfer<V>, number>>,
  stream?: Stream<string>,
): number {
  switch (spec.kind) {
    case 'CONSTANT':
      return round(toScaled(spec.value), spec.rounding);
    case 'AFFINE':
      return round(toScaled(spec.slope) * read(values, spec.variable) + toScaled(spec.intercept), spec.rounding);
    case 'POWER_LAW':
      return round(
        compound(toScaled(spec.base), toScaled(spec.multiplier), read(values, spec.exponent)),
        spec.rounding,
      );
    case 'LINEAR_RANGE': {
      const min = round(toScaled(spec.min), spec.rounding);
      const max = round(toScaled(spec.max), spec.rounding);
      return stream ? between(stream, min, max) : Math.floor((min + max) / 2);
    }
  }
}

/** The least and greatest that a formula can give. Every kind is monotonic, so its two ends are enough. */
export function extremes(spec: FormulaSpec): readonly [number, number] {
  if (spec.kind === 'LINEAR_RANGE') {
    return [round(toScaled(spec.min), spec.rounding), round(toScaled(spec.max), spec.rounding)];
  }
  const [first, second] = [0, 1].map((end) => {
    const values = Object.entries(VARIABLES).map(([name, range]) => [name, range[end]]);
    return evaluate(spec, Object.fromEntries(values) as Record<Variable, number>);
  });
  return [Math.min(first, second), Math.max(first, second)];
}

export function constant(value: number): FormulaSpec<never> {
  return { kind: 'CONSTANT', value, rounding: 'floor' };
}

export function affine<V extends Variable>(intercept: number, slope: number, variable: V): FormulaSpec<V> {
  return { kind: 'AFFINE', slope, intercept, variable, rounding: 'floor' };
}

export function powerLaw<V extends Variable>(base: number, multiplier: number, exponent: V): FormulaSpec<V> {
  return { kind: 'POWER_LAW', base, multiplier, exponent, rounding: 'floor' };
}

export function linearRange(min: number, max: number): FormulaSpec<never> {
  return { kind: 'LINEAR_RANGE', min, max, rounding: 'floor' };
}
