import * as z from 'zod/mini';
import { toDotPath } from 'zod/v4/core';
import en from 'zod/v4/locales/en.js';
import { accept, refuse, type Result } from '../../result.ts';
import { findProblems } from './references.ts';
import { RULES_VERSION, rulesSchema, type Rules } from './schema.ts';

/** The default file is about a twentieth of this. */
export const MAX_RULES_BYTES = 2_000_000;

export const checkedRulesSchema = rulesSchema.check((payload) => {
  if (payload.issues.length > 0) return;
  for (const { path, message } of findProblems(payload.value)) {
    payload.issues.push({ code: 'custom', input: payload.value, path: [...path], message });
  }
});

export function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** The error names the path of the first bad value. */
export function validate<T>(schema: z.ZodMiniType<T>, data: unknown): Result<T> {
  const parsed = z.safeParse(schema, data, { error: en().localeError });
  if (parsed.success) return accept(parsed.data);
  const [{ path, message }] = parsed.error.issues;
  return refuse(path.length > 0 ? `${toDotPath(path)}: ${message}` : message);
}

/** Validates data and freezes the result. */
export function parseWith<T>(schema: z.ZodMiniType<T>, data: unknown): Result<T> {
  const parsed = validate(schema, data);
  return parsed.ok ? accept(freeze(parsed.value)) : parsed;
}

const headerSchema = z.object({ format: z.literal('riftstep-rules'), version: z.number() });

export function parseRules(data: unknown): Result<Rules> {
  const header = z.safeParse(headerSchema, data);
  if (!header.success) return refuse('not a rules file: it needs "format": "riftstep-rules" and a "version"');
  if (header.data.version !== RULES_VERSION) {
    return refuse(`these rules are version ${header.data.version}, and this release reads version ${RULES_VERSION}`);
  }
  return parseWith(checkedRulesSchema, data);
}
