/** This browser's replays, in IndexedDB. Every call rejects when storage is full or forbidden. */
import { concatBytes } from '@noble/hashes/utils.js';
import type { DBSchema } from 'idb';
import type { ReplaySummary } from '../../match/replay/summary.ts';
import { databaseNamed } from '../database.ts';

interface LibraryEntry extends ReplaySummary {
  readonly id: string;
  readonly savedAtMs: number;
  readonly sizeBytes: number;
  /** Who wrote the parts. Two tabs can be recording one run, and must not mix theirs. */
  readonly author: string;
}

interface Stores extends DBSchema {
  entries: { key: string; value: LibraryEntry };
  /** By id and number. Joined in order, they are the file. */
  parts: { key: [string, number]; value: Uint8Array };
}

interface Draft {
  readonly entry: Omit<LibraryEntry, 'sizeBytes'>;
  readonly parts: readonly Uint8Array[];
  /** How many of the first parts this author has stored before. */
  readonly storedParts: number;
}

/** Replays that are not in storage, or not yet. They can be watched and exported for as long as this tab lives. */
const unsaved = new Map<string, Draft>();

const withDatabase = databaseNamed<Stores>('riftstep-replays', (created) => {
  created.createObjectStore('entries', { keyPath: 'id' });
  created.createObjectStore('parts');
});

function partsFrom(id: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, Infinity]);
}

function entryOf({ entry, parts }: Draft): LibraryEntry {
  return { ...entry, sizeBytes: parts.reduce((sum, part) => sum + part.length, 0) };
}

/** Another author's recording, such as this tab's before a reload, gives way only to one that has got further. */
function supersedes(entry: Draft['entry'], stored: LibraryEntry): boolean {
  return entry.ticks > stored.ticks || entry.result === 'won' || entry.result === 'routed';
}

/** All or nothing. Drafts of one replay are stored in the order given. */
export async function storeReplay(draft: Draft): Promise<void> {
  const { entry, parts, storedParts } = draft;
  unsaved.set(entry.id, draft);
  await withDatabase(async (database) => {
    const transaction = database.transaction(['entries', 'parts'], 'readwrite');
    const [entryStore, partStore] = [transaction.objectStore('entries'), transaction.objectStore('parts')];
    const write = async (): Promise<void> => {
      const stored = await entryStore.get(entry.id);
      const isOwn = stored?.author === entry.author;
      if (stored && !isOwn && !supersedes(entry, stored)) return;
      for (let index = isOwn ? storedParts : 0; index < parts.length; index++) {
        await partStore.put(parts[index], [entry.id, index]);
      }
      await partStore.delete(partsFrom(entry.id, parts.length));
      await entryStore.put(entryOf(draft));
    };
    await Promise.all([write(), transaction.done]);
  });
  if (unsaved.get(entry.id) === draft) unsaved.delete(entry.id);
}

export function unsavedEntries(): LibraryEntry[] {
  return [...unsaved.values()].map(entryOf);
}

export function storedEntries(): Promise<LibraryEntry[]> {
  return withDatabase((database) => database.getAll('entries'));
}

/** Null when there is none by that id. */
export async function loadReplay(id: string): Promise<Uint8Array | null> {
  const parts =
    unsaved.get(id)?.parts ?? (await withDatabase((database) => database.getAll('parts', partsFrom(id, 0))));
  return parts.length > 0 ? concatBytes(...parts) : null;
}

/** For an imported replay, whose result is known only once it has been run. */
export function noteResult(id: string, result: LibraryEntry['result']): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('entries', 'readwrite');
    const stored = await store.get(id);
    await Promise.all([stored?.result === null && store.put({ ...stored, result }), done]);
  });
}

export function deleteReplay(id: string): Promise<unknown> {
  unsaved.delete(id);
  return withDatabase((database) => {
    const transaction = database.transaction(['entries', 'parts'], 'readwrite');
    return Promise.all([
      transaction.objectStore('entries').delete(id),
      transaction.objectStore('parts').delete(partsFrom(id, 0)),
      transaction.done,
    ]);
  });
}
