/** One side of a divergence: a peer, a trace or an engine, with what it saw of the tick in question. */
import * as z from 'zod/mini';
import type { Build } from '../../build.ts';
import { MAX_SEATS } from '../../net/limits.ts';
import { seatSchema, whole } from '../../net/tick.ts';
import { deriveSeed } from '../../sim/core/random.ts';
import type { RunSetup } from '../../sim/rift/setup.ts';
import { History, historySchema } from './history.ts';
import { stateSchema, type State } from './state.ts';

export interface Identity {
  readonly build: Build;
  /** A browser's user agent, or the name and version of another engine. */
  readonly engine: string;
}

const textSchema = z.string().check(z.maxLength(1000));

export const identitySchema = z.object({ build: z.object({ id: textSchema, commit: textSchema }), engine: textSchema });

const seatInputSchema = z.object({
  control: z.number(),
  command: z.object({ held: z.number(), presses: z.readonly(z.array(z.number())) }),
  joins: z.optional(z.object({ archetype: textSchema, level: z.number() })),
});

/** All but the states, which a report stores once however many witnesses share them. */
export const accountSchema = z.object({
  /** What the sim was told in the tick, when that is known. */
  input: z.nullable(
    z.object({ paused: z.boolean(), seats: z.readonly(z.array(seatInputSchema).check(z.maxLength(MAX_SEATS))) }),
  ),
  /** Its re-run differed from its own record, so it was wrong, and it went on from the re-run. */
  isHealed: z.boolean(),
  /** False when its states had left the ring, and come from a re-run that gave the same hashes. */
  isLive: z.boolean(),
});

export const testimonySchema = z.extend(accountSchema, {
  /** As the tick before ended. */
  before: z.nullable(stateSchema),
  /** As the tick began. Only when that was not `before`. */
  entry: z.nullable(stateSchema),
  after: z.nullable(stateSchema),
});

export interface Testimony extends Readonly<z.output<typeof accountSchema>> {
  readonly before: State | null;
  readonly entry: State | null;
  readonly after: State | null;
}

export const NO_TESTIMONY: Testimony = {
  input: null,
  isHealed: false,
  isLive: false,
  before: null,
  entry: null,
  after: null,
};

export const historyReader = z.pipe(historySchema, z.transform(History.from));

export const depositionSchema = z.extend(identitySchema, {
  seat: z.nullable(seatSchema),
  name: textSchema,
  setupHash: whole(2 ** 32),
  history: historyReader,
});

/** Who a witness is, and its hashes. */
export type Deposition = Readonly<z.output<typeof depositionSchema>>;

export type Witness = Deposition & Testimony;

export function setupHashOf(setup: RunSetup): number {
  return deriveSeed(JSON.stringify(setup));
}
