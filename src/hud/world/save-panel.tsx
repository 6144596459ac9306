/** The save itself: export, import, what has been set aside, and anything that stops it being stored. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../result.ts';
import { Button } from '../kit/button.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { download } from '../kit/download.ts';
import { FileDrop } from '../kit/file-drop.tsx';
import { Panel } from '../kit/panel.tsx';
import { report, type Desk, type KeptSave } from './desk.ts';

export function SaveTrouble({ guild }: { guild: Desk }): JSX.Element | null {
  const trouble = guild.trouble.value;
  if (!trouble) return null;
  if (trouble.kind === 'unstored') {
    return (
      <p class="panel bad" role="alert" id="save-trouble">
        This browser could not store your save ({trouble.cause}). Export it below before you close this tab.
      </p>
    );
  }
  return (
    <div class="panel stack" role="alert" id="save-trouble">
      <p class="bad">
        Your save was not opened: {trouble.cause}. It has been left untouched. Meanwhile you are in a stand-in world
        that is not saved.
      </p>
      <div class="row">
        <Button onClick={() => download('riftstep-unreadable-save', 'json', trouble.text)}>Download it</Button>
        <Button id="set-aside" onClick={() => void report(guild.startAnew())}>
          Set it aside, and keep this world
        </Button>
      </div>
    </div>
  );
}

/** A run that was left, or is still being played in another tab. */
export function UnfinishedRun({ guild }: { guild: Desk }): JSX.Element | null {
  const fights = guild.world.value.save.pending[0]?.outcome?.nodes.length;
  if (!fights) return null;
  return (
    <div class="panel row spread" id="unfinished-run">
      <p>
        A run is unfinished after {fights} {fights === 1 ? 'fight' : 'fights'}. Rejoin it by its invite, or take its
        deeds and half its ore now.
      </p>
      <Button size="small" onClick={() => void guild.giveUp()}>
        Give it up and collect
      </Button>
    </div>
  );
}

export function SavePanel({ guild }: { guild: Desk }): JSX.Element {
  const world = guild.world.value;
  const [kept, setKept] = useState<readonly KeptSave[]>([]);
  const [error, setError] = useState<string | null>(null);
  const [isConfirming, setConfirming] = useState(false);
  useEffect(() => void guild.keptSaves().then(setKept), [world]);
  const replace = async (request: Promise<Result<unknown>>): Promise<void> => {
    setConfirming(false);
    const result = await request;
    setError(result.ok ? null : result.error);
    if (result.ok) await report(request, 'Done. The save that it replaced is kept below.');
  };
  return (
    <Panel title="Your save" class="world-save">
      <p class="small muted">
        It lives in this browser, for this address only. Export it as a backup, or to move house.
      </p>
      <div class="row">
        <Button
          id="export-save"
          onClick={() => download(`riftstep-save-day-${world.tick}`, 'json', guild.exportSave())}
        >
          Export
        </Button>
        <Button kind="quiet" onClick={() => setConfirming(true)}>
          Begin a new world
        </Button>
      </div>
      <FileDrop onFiles={([file]) => void replace(guild.importSave(file))}>Drop a save here to import it.</FileDrop>
      {error && (
        <p class="small bad" role="alert">
          {error}
        </p>
      )}
      {kept.toReversed().map(({ text, replacedAtMs }, index) => (
        <div key={index} class="row small world-kept">
          <span class="grow muted">Set aside {new Date(replacedAtMs).toLocaleString()}</span>
          <Button size="small" onClick={() => void replace(guild.importSave(new Blob([text])))}>
            Restore
          </Button>
          <Button size="small" onClick={() => download('riftstep-earlier-save', 'json', text)}>
            Download
          </Button>
        </div>
      ))}
      {isConfirming && (
        <Confirm
          title="Begin a new world?"
          verb="Begin"
          onConfirm={() => void replace(guild.startAnew())}
          onClose={() => setConfirming(false)}
        >
          You start again with one echo. This world is set aside, and can be restored.
        </Confirm>
      )}
    </Panel>
  );
}
