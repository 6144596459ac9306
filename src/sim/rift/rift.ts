/** A run as its phases see it: the state, what follows from the setup, and scratch that no tick inherits. */
import type { Stream } from '../core/random.ts';
import type { Book } from './book.ts';
import type { TickInput } from './command.ts';
import type { EventBuffer } from './events.ts';
import type { State } from './fields.ts';
import type { Scratch } from './scratch.ts';
import type { RunSetup } from './setup.ts';

export interface Rift extends Omit<State, 'rng'> {
  readonly setup: RunSetup;
  readonly book: Book;
  readonly events: EventBuffer;
  readonly scratch: Scratch;
  /** Adds a labelled checkpoint of any values, to narrow a search: `rift.probe('aim', seat, angle)`. */
  readonly probe: (label: string, ...values: number[]) => void;
}

/** A phase's type says which stream it may draw from. */
export interface AiRift extends Rift {
  readonly rng: { readonly ai: Stream<'ai'> };
}

export interface SimRift extends Rift {
  readonly rng: { readonly sim: Stream<'sim'> };
}

export type Phase = (rift: AiRift & SimRift, input: TickInput) => void;
