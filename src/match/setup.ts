/** The bytes that begin every log. The room sees them as opaque. */
import * as z from 'zod/mini';
import { accept, refuse, type Result } from '../result.ts';
import { parseSetup, type RunSetup } from '../sim/rift/setup.ts';
import { validate } from '../sim/rules/parse.ts';
import { packJson, unpackJson } from './packed-json.ts';

/** Twice the largest rules file. */
const MAX_SETUP_JSON_BYTES = 4_000_000;

export interface MatchSetup {
  /** Tells this run from every other: it keys the stored replay and the pending outcome. */
  readonly runId: string;
  readonly run: RunSetup;
  /** JSON that the world wants back with the outcome, and validates itself. Null for a run that earns nothing. */
  readonly world: unknown;
}

const envelopeSchema = z.object({
  runId: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  run: z.unknown(),
  world: z.unknown(),
});

export function encodeSetup(setup: MatchSetup): Uint8Array {
  return packJson(setup);
}

/** An earlier release's setup is checked by that release's own `parseRun`. */
export function decodeSetup(bytes: Uint8Array, parseRun = parseSetup): Result<MatchSetup> {
  const json = unpackJson(bytes, MAX_SETUP_JSON_BYTES);
  if (!json.ok) return refuse(`the run's setup ${json.error}`);
  // Not `parseWith`: nothing has bounded the depth of these values yet, and freezing them could overflow the stack.
  const envelope = validate(envelopeSchema, json.value);
  if (!envelope.ok) return refuse(`the run's setup is not valid: ${envelope.error}`);
  const run = parseRun(envelope.value.run);
  if (!run.ok) return refuse(`the run's setup is not valid: ${run.error}`);
  return accept({ ...envelope.value, run: run.value });
}
