import type { ReadonlyTable } from '../core/tables.ts';
import type { Book } from './book.ts';
import type { Events } from './events.ts';
import type { State } from './fields.ts';
import type { RunSetup } from './setup.ts';

/** What screens, sound and bots may read: every table but the random streams, and nothing writable. */
export type RiftView = { readonly [Name in Exclude<keyof State, 'rng'>]: ReadonlyTable<State[Name]> } & {
  readonly setup: RunSetup;
  readonly book: Book;
  readonly events: Events;
};
