/** The small schemas that the rules are built from. Every number has a range, so no accepted file can overflow the sim. */
import * as z from 'zod/mini';
import { extremes, type FormulaSpec, type Variable } from '../core/formula.ts';
import { MAX_AMOUNT } from '../core/scaled.ts';

export function whole(min: number, max: number): z.ZodMiniType<number, number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number({ error }).check(z.refine((value) => Number.isInteger(value) && value >= min && value <= max, error));
}

export function optionalWhole(min: number, max: number, fallback: number): z.ZodMiniDefault<ReturnType<typeof whole>> {
  return z._default(whole(min, max), fallback);
}

export function list<Item extends z.ZodMiniType>(item: Item, min: number, max: number): z.ZodMiniArray<Item> {
  const error = min === max ? `must have ${min} entries` : `must have from ${min} to ${max} entries`;
  return z.array(item).check(z.minLength(min, error), z.maxLength(max, error));
}

export const id = z.string().check(z.regex(/^[a-z][a-z0-9-]{0,31}$/, 'must be lower-case letters, digits and dashes'));
export const title = z.string().check(z.minLength(1), z.maxLength(60));
export const sentence = z.string().check(z.maxLength(200));
export const ticks = whole(1, 18_000);
export const pixels = whole(1, 1_000);
/** A multiplier, scaled by 10,000. */
export const share = whole(0, 1_000_000);
export const chance = whole(0, 10_000);

const coefficient = z.number().check(z.gte(-MAX_AMOUNT), z.lte(MAX_AMOUNT));
const rounding = z._default(z.enum(['floor', 'nearest', 'ceil']), 'floor');

/** A FormulaSpec over the given variables, which stays within its range for all their values. */
export function formula<const V extends Variable>(
  variables: readonly V[],
  min: number,
  max: number,
): z.ZodMiniType<FormulaSpec<V>, FormulaSpec<V>> {
  const variable = z.enum(variables, `must be one of: ${variables.join(', ')}`);
  const multiplier = z.number().check(z.gte(0), z.lte(10));
  const spec = z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('CONSTANT'), value: coefficient, rounding }),
    z.strictObject({ kind: z.literal('AFFINE'), slope: coefficient, intercept: coefficient, variable, rounding }),
    z.strictObject({ kind: z.literal('POWER_LAW'), base: coefficient, multiplier, exponent: variable, rounding }),
    z.strictObject({ kind: z.literal('LINEAR_RANGE'), min: coefficient, max: coefficient, rounding }),
  ]) as z.ZodMiniType<FormulaSpec<V>, FormulaSpec<V>>;
  return spec.check((payload) => {
    if (payload.issues.length > 0) return;
    const [least, greatest] = extremes(payload.value);
    if (least >= min && greatest <= max && least <= greatest) return;
    const message = `gives ${least} to ${greatest}, but must stay within ${min} to ${max}, lowest first`;
    payload.issues.push({ code: 'custom', input: payload.value, message });
  });
}
