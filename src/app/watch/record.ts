/** Keeps a run's replay in the library as it is played. */
import { toast } from '../../hud/kit/toast.tsx';
import { recordReplay } from '../../match/replay/record.ts';
import { summarise } from '../../match/replay/summary.ts';
import type { ReplayWriter } from '../../match/replay/write.ts';
import type { Run } from '../../match/run.ts';
import { randomId } from '../random-id.ts';
import { storeReplay } from './library.ts';

const NOT_SAVED =
  'The replay could not be saved: storage is full or blocked. Export it from Replays before you close this tab.';

/** A save that fails warns once, and the next one makes up for it if it can. */
export function recordRun(run: Run, warn = (text: string): void => toast(text, { tone: 'bad' })): void {
  const author = randomId();
  let stored: readonly Uint8Array[] = [];
  let saving = Promise.resolve();
  let isQueued = false;
  let hasWarned = false;

  async function save({ ticks, isClosed, parts: current }: ReplayWriter): Promise<void> {
    isQueued = false;
    if (ticks === 0 || ticks > run.log.length) return;
    const parts = [...current];
    const summary = summarise(run.log, run.setup, { ticks, complete: isClosed, result: run.outcome().result });
    const entry = { ...summary, id: run.setup.runId, savedAtMs: Date.now(), author };
    const storedParts = parts.findLastIndex((part, index) => part === stored[index]) + 1;
    try {
      await storeReplay({ entry, parts, storedParts });
      stored = parts;
    } catch {
      if (!hasWarned) warn(NOT_SAVED);
      hasWarned = true;
    }
  }

  // Catching up makes chunks faster than they can be stored, so one save takes all that have gathered.
  recordReplay(run, (writer) => {
    if (!isQueued) saving = saving.then(() => save(writer));
    isQueued = true;
  });
}
