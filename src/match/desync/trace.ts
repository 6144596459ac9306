/** A trace is a log with every checkpoint of one run of it. A replay is smaller, and keeps one hash a second. */
import * as z from 'zod/mini';
import type { Log } from '../../net/log.ts';
import { whole } from '../../net/tick.ts';
import { accept, refuse, type Result } from '../../result.ts';
import { seal, unseal } from './envelope.ts';
import { labelSchema, tickSchema, type History } from './history.ts';
import type { Injection } from './injection.ts';
import { readStoredLog, storedLogSchema, storeLog } from './stored-log.ts';
import { historyReader, identitySchema, type Identity } from './witness.ts';

export interface Trace extends Identity {
  readonly simVersion: number;
  readonly log: Log;
  readonly history: History;
  /** Noted so that the states of the run can be derived again. Verifying ignores it. */
  readonly injection: Injection | null;
}

const traceSchema = z.extend(identitySchema, {
  simVersion: whole(1_000_000),
  log: storedLogSchema,
  history: historyReader,
  injection: z.nullable(z.object({ tick: tickSchema, table: labelSchema, field: labelSchema })),
});

export function writeTrace({ build, engine, simVersion, log, history, injection }: Trace): Uint8Array {
  return seal('trace', { build, engine, simVersion, log: storeLog(log, history.last), history, injection });
}

export function readTrace(file: Uint8Array): Result<Trace> {
  const trace = unseal('trace', traceSchema, file);
  if (!trace.ok) return trace;
  const log = readStoredLog(trace.value.log);
  if (!log.ok) return log;
  const { after, last } = trace.value.history;
  if (after !== 0 || last !== log.value.length) return refuse("the trace's hashes do not cover its log");
  return accept({ ...trace.value, log: log.value });
}
