/**
 * The save in IndexedDB. A change is a function of the save, and runs inside the transaction that reads and writes it,
 * so two tabs never write over each other.
 */
import { signal, type Signal } from '@preact/signals';
import type { DBSchema } from 'idb';
import type { KeptSave, Trouble } from '../../hud/world/desk.ts';
import { accept, type Result } from '../../result.ts';
import { formatSave, parseSave, type Save } from '../../sim/world/save.ts';
import { databaseNamed, type WithDatabase } from '../database.ts';

export type Change = (save: Save) => Result<Save>;

interface Stores extends DBSchema {
  /** The text of an exported file. */
  save: { key: 'current'; value: string };
  /** Every save that another has replaced. */
  kept: { key: number; value: KeptSave };
}

export class Vault {
  readonly save: Signal<Save>;
  readonly trouble = signal<Trouble | null>(null);
  /** What storage held when this tab last looked. */
  private text: string | undefined;
  /** Changes that are in `save` but could not be stored. They are tried again with the next. */
  private unstored: Change[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private readonly withDatabase: WithDatabase<Stores>;
  private readonly tabs: BroadcastChannel;

  /** `fresh` is played until storage turns out to hold another. */
  constructor(name: string, fresh: Save) {
    this.withDatabase = databaseNamed<Stores>(name, (created) => {
      created.createObjectStore('save');
      created.createObjectStore('kept', { autoIncrement: true });
    });
    this.tabs = new BroadcastChannel(name);
    this.save = signal(fresh);
    this.tabs.addEventListener('message', () => void this.update(accept));
  }

  /** Never rejects. When storage fails, the change holds in this tab, and `trouble` says why. */
  update(change: Change): Promise<Result<Save>> {
    return this.inTurn(async () => {
      let changed: Result<Save> | undefined;
      try {
        await this.withDatabase(async (database) => {
          const { store, done } = database.transaction('save', 'readwrite');
          const write = async (): Promise<string | undefined> => {
            this.adopt(await store.get('current'));
            if (this.trouble.peek()?.kind === 'unreadable') return undefined;
            const before = this.save.peek();
            changed = change(before);
            const save = changed.ok ? changed.value : before;
            if (save === before && this.text !== undefined && this.unstored.length === 0) return undefined;
            const text = formatSave(save);
            await store.put(text, 'current');
            return text;
          };
          const [text] = await Promise.all([write(), done]);
          if (text !== undefined) this.stored(text);
        });
      } catch (error) {
        if (this.trouble.peek()?.kind !== 'unreadable') {
          this.trouble.value = { kind: 'unstored', cause: (error as Error).message || (error as Error).name };
        }
        this.unstored.push(change);
      }
      changed ??= change(this.save.peek());
      if (changed.ok) this.save.value = changed.value;
      return changed;
    });
  }

  /** Puts another save in this one's place, and keeps the old one, in one step. Rejects if it cannot do both. */
  replace(save: Save, nowMs: number): Promise<void> {
    const text = formatSave(save);
    return this.inTurn(() =>
      this.withDatabase(async (database) => {
        const transaction = database.transaction(['save', 'kept'], 'readwrite');
        const write = async (): Promise<void> => {
          const old = await transaction.objectStore('save').get('current');
          // While there is trouble, this tab has played on in a save that storage lacks.
          const unstored = this.trouble.peek() && save !== this.save.peek() ? formatSave(this.save.peek()) : undefined;
          for (const kept of new Set([old, unstored])) {
            if (kept !== undefined) await transaction.objectStore('kept').add({ text: kept, replacedAtMs: nowMs });
          }
          await transaction.objectStore('save').put(text, 'current');
        };
        await Promise.all([write(), transaction.done]);
        this.stored(text);
        this.save.value = save;
      }),
    );
  }

  /** Oldest first. */
  kept(): Promise<KeptSave[]> {
    return this.withDatabase((database) => database.getAll('kept'));
  }

  close(): void {
    this.tabs.close();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Catches up with what another tab, or an earlier visit, has stored. */
  private adopt(text: string | undefined): void {
    if (text === this.text) return;
    this.text = text;
    const parsed = text === undefined ? accept(this.save.peek()) : parseSave(text);
    if (!parsed.ok) {
      this.trouble.value = { kind: 'unreadable', cause: parsed.error, text: text! };
      return;
    }
    this.trouble.value = null;
    if (text === undefined) return;
    // What happened in one world means nothing in another.
    if (parsed.value.seed !== this.save.peek().seed) this.unstored = [];
    this.save.value = this.unstored.reduce((save, change) => {
      const redone = change(save);
      return redone.ok ? redone.value : save;
    }, parsed.value);
  }

  private stored(text: string): void {
    this.text = text;
    this.unstored = [];
    this.trouble.value = null;
    this.tabs.postMessage(null);
  }
}
