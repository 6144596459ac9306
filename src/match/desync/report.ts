/** A desync report: all that is needed to explain one divergence, whichever player it comes from. */
import * as z from 'zod/mini';
import { MAX_SEATS } from '../../net/limits.ts';
import type { Log } from '../../net/log.ts';
import { seatSchema, whole } from '../../net/tick.ts';
import { accept, refuse, type Result } from '../../result.ts';
import { seal, unseal } from './envelope.ts';
import { labelSchema, tickSchema, type Divergence } from './history.ts';
import { stateSchema, type State } from './state.ts';
import { storedLogSchema, readStoredLog, storeLog } from './stored-log.ts';
import { accountSchema, depositionSchema, type Witness } from './witness.ts';

export const REPORT_EXTENSION = 'riftreport';

/** How many ticks of hashes a report keeps on either side of the divergence. */
export const CONTEXT_TICKS = 30;

/** `compared` is for runs that were set side by side afterwards, where nobody was playing. */
const OUTCOMES = ['healed', 'benched', 'compared'] as const;

export interface Report extends Divergence {
  /** The seat of the one peer that was wrong. Null on a tie, or when several were. */
  readonly peer: number | null;
  readonly outcome: (typeof OUTCOMES)[number];
  /** Its setup and ticks, at least up to the one in question. */
  readonly log: Log;
  readonly witnesses: readonly Witness[];
}

const stateNumber = z.nullable(whole(3 * MAX_SEATS));
const storedWitnessSchema = z.object({
  ...depositionSchema.shape,
  ...accountSchema.shape,
  before: stateNumber,
  entry: stateNumber,
  after: stateNumber,
});

const reportSchema = z.object({
  tick: tickSchema.check(z.minimum(1)),
  checkpoint: labelSchema,
  peer: z.nullable(seatSchema),
  outcome: z.enum(OUTCOMES),
  log: storedLogSchema,
  witnesses: z.array(storedWitnessSchema).check(z.minLength(1), z.maxLength(MAX_SEATS)),
  states: z.array(stateSchema),
});

export function writeReport({ tick, checkpoint, peer, outcome, log, witnesses }: Report): Uint8Array {
  const texts: string[] = [];
  const states: State[] = [];
  const numberOf = (state: State | null): number | null => {
    if (!state) return null;
    const text = JSON.stringify(state);
    if (!texts.includes(text)) states[texts.push(text) - 1] = state;
    return texts.indexOf(text);
  };
  const stored = witnesses.map((witness) => ({
    ...witness,
    history: witness.history.slice(tick - CONTEXT_TICKS - 1, tick + CONTEXT_TICKS),
    before: numberOf(witness.before),
    entry: numberOf(witness.entry),
    after: numberOf(witness.after),
  }));
  return seal('report', { tick, checkpoint, peer, outcome, log: storeLog(log, tick), witnesses: stored, states });
}

export function readReport(file: Uint8Array): Result<Report> {
  const opened = unseal('report', reportSchema, file);
  if (!opened.ok) return opened;
  const { states, ...report } = opened.value;
  const log = readStoredLog(report.log);
  if (!log.ok) return log;
  if (log.value.length < report.tick) return refuse(`the report's log ends before tick ${report.tick}`);
  const stateOf = (number: number | null): State | null => states[number ?? -1] ?? null;
  const witnesses = report.witnesses.map((witness) => {
    return {
      ...witness,
      before: stateOf(witness.before),
      entry: stateOf(witness.entry),
      after: stateOf(witness.after),
    };
  });
  return accept({ ...report, log: log.value, witnesses });
}
