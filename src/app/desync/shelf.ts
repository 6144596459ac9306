/** This browser's desync reports. One that storage refuses is kept for as long as the tab lives. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { DBSchema } from 'idb';
import type { ShelvedReport } from '../../hud/desync/report-list.tsx';
import { download } from '../../hud/kit/download.ts';
import type { Divergence } from '../../match/desync/history.ts';
import { REPORT_EXTENSION } from '../../match/desync/report.ts';
import { databaseNamed } from '../database.ts';

interface Stores extends DBSchema {
  reports: { key: string; value: ShelvedReport };
}

const unsaved = new Map<string, ShelvedReport>();

const withDatabase = databaseNamed<Stores>('riftstep-desyncs', (created) => {
  created.createObjectStore('reports', { keyPath: 'id' });
});

/** Rejects when storage is full or forbidden. */
export async function shelve({ tick, checkpoint }: Divergence, bytes: Uint8Array): Promise<void> {
  const report = { id: bytesToHex(sha256(bytes)).slice(0, 12), savedAtMs: Date.now(), tick, checkpoint, bytes };
  unsaved.set(report.id, report);
  await withDatabase((database) => database.put('reports', report));
  unsaved.delete(report.id);
}

/** The newest first. */
export async function shelvedReports(): Promise<ShelvedReport[]> {
  const stored = await withDatabase((database) => database.getAll('reports')).catch(() => []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()].sort(
    (a, b) => b.savedAtMs - a.savedAtMs,
  );
}

export async function discard(id: string): Promise<void> {
  if (!unsaved.delete(id)) await withDatabase((database) => database.delete('reports', id));
}

export function downloadReport(tick: number, bytes: Uint8Array): void {
  download(`desync-at-tick-${tick}`, REPORT_EXTENSION, bytes);
}
