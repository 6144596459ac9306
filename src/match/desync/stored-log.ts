/** A log inside JSON, in the encoding that it travels in. */
import * as z from 'zod/mini';
import { Log } from '../../net/log.ts';
import { appendEncodedTicks, encodeTicks } from '../../net/tick-codec.ts';
import { accept, type Result } from '../../result.ts';
import { COMMAND_CODEC } from '../../sim/rift/command.ts';
import { base64Schema, fromBase64, toBase64 } from './envelope.ts';

export const storedLogSchema = z.object({ setup: base64Schema, ticks: base64Schema });

type StoredLog = z.output<typeof storedLogSchema>;

export function storeLog(log: Log, through: number): StoredLog {
  return { setup: toBase64(log.setup), ticks: toBase64(encodeTicks(log, 0, through)) };
}

export function readStoredLog({ setup, ticks }: StoredLog): Result<Log> {
  const log = new Log(fromBase64(setup));
  const appended = appendEncodedTicks(log, fromBase64(ticks), COMMAND_CODEC);
  return appended.ok ? accept(log) : appended;
}
