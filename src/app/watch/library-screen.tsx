import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Confirm } from '../../hud/kit/dialog.tsx';
import { download } from '../../hud/kit/download.ts';
import { FileDrop } from '../../hud/kit/file-drop.tsx';
import { Screen } from '../../hud/kit/screen.tsx';
import { toast } from '../../hud/kit/toast.tsx';
import { ReplayList, type ListedReplay } from '../../hud/watch/replay-list.tsx';
import { replayFileTitle, replayTitle } from '../../hud/watch/words.ts';
import { REPLAY_EXTENSION } from '../../match/replay/format.ts';
import { go } from '../address.ts';
import { deleteReplay, loadReplay, storedEntries, unsavedEntries } from './library.ts';
import { importFile } from './open.ts';

function complain(): void {
  toast('This browser’s storage cannot be reached.', { tone: 'bad' });
}

async function listReplays(): Promise<ListedReplay[]> {
  const stored = await storedEntries().catch(() => (complain(), []));
  const unsaved = unsavedEntries().map((entry) => ({ ...entry, isUnsaved: true }));
  const byId = new Map([...stored, ...unsaved].map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((a, b) => b.savedAtMs - a.savedAtMs);
}

async function exportReplay(replay: ListedReplay): Promise<void> {
  const bytes = await loadReplay(replay.id);
  if (bytes) download(replayFileTitle(replay), REPLAY_EXTENSION, bytes);
}

export function LibraryScreen(): JSX.Element {
  const [replays, setReplays] = useState<ListedReplay[] | null>(null);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<ListedReplay | null>(null);
  const refresh = (): void => void listReplays().then(setReplays);
  useEffect(refresh, []);
  // Whoever is here is about to watch something, and a download that fails now is tried again then.
  useEffect(() => void Promise.allSettled([import('./replay-screen.tsx'), import('../../render/theatre.ts')]), []);

  async function take(files: File[]): Promise<void> {
    const refused: string[] = [];
    for (const file of files) {
      const id = await importFile(file);
      if (!id.ok) refused.push(`${file.name}: ${id.error}.`);
      else if (files.length === 1) return go(`#replay=${id.value}`);
    }
    setRefusals(refused);
    refresh();
  }

  function remove({ id }: ListedReplay): void {
    setDoomed(null);
    void deleteReplay(id).catch(complain).then(refresh);
  }

  return (
    <Screen title="Replays">
      <FileDrop multiple onFiles={take}>
        Drop a replay file here to watch it.
      </FileDrop>
      {refusals.map((refusal) => (
        <p key={refusal} class="bad watch-refusal" role="alert">
          {refusal}
        </p>
      ))}
      {replays && (
        <ReplayList
          replays={replays}
          onExport={(replay) => exportReplay(replay).catch(complain)}
          onDelete={setDoomed}
        />
      )}
      {doomed && (
        <Confirm
          title="Delete this replay?"
          verb="Delete"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {replayTitle(doomed)} will be gone from this browser. A file that you exported is not touched.
        </Confirm>
      )}
    </Screen>
  );
}
