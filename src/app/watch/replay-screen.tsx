import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { download } from '../../hud/kit/download.ts';
import { Failure, Waiting } from '../../hud/kit/screen.tsx';
import { LinkDialog } from '../../hud/watch/link-dialog.tsx';
import { ReplayStatus } from '../../hud/watch/replay-status.tsx';
import { capitalised, replayFileTitle, replayTitle } from '../../hud/watch/words.ts';
import { REPLAY_EXTENSION } from '../../match/replay/format.ts';
import { seatNames, summarise } from '../../match/replay/summary.ts';
import { ReplayIndex, type Finding } from '../../match/watch/indexer.ts';
import { Viewer } from '../../match/watch/viewer.ts';
import type { Result } from '../../result.ts';
import { SIM_VERSION } from '../../sim/rift/sim.ts';
import { rewriteAddress, type ScreenProps } from '../address.ts';
import type { IndexJob } from './index-worker.ts';
import { noteResult } from './library.ts';
import { openStored, type StoredReplay } from './open.ts';
import { startPractice } from './practice.tsx';
import { Theatre, useRefresh } from './theatre.tsx';

/** Returns the call that stops it. */
function indexInBackground(
  bytes: Uint8Array,
  onFinding: (finding: Finding) => void,
  onError: (message: string) => void,
): () => void {
  const worker = new Worker(new URL('./index-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Finding>) => {
    if (data.result !== null) worker.terminate();
    onFinding(data);
  };
  worker.onerror = ({ message }) => onError(message ?? 'part of the viewer did not load');
  worker.postMessage({ bytes, pageUrl: location.href } satisfies IndexJob);
  return () => worker.terminate();
}

function Unplayable({ cause }: { cause: string }): JSX.Element {
  return (
    <Failure title="This replay cannot be played" message={`${capitalised(cause)}.`}>
      <Button href="#replays">Replays</Button>
    </Failure>
  );
}

function Watching({ id, replay, startTick }: { id: string; replay: StoredReplay; startTick: number }): JSX.Element {
  const { log, setup, complete, simVersion, bytes } = replay;
  const [index] = useState(() => new ReplayIndex(log));
  const [names] = useState(() => seatNames(log));
  const [summary] = useState(() => summarise(log, setup, { ticks: log.length, complete, result: null }));
  const [viewer] = useState(() => {
    const made = new Viewer(replay.startSim(), index);
    if (startTick > 0) made.pauseAt(startTick);
    return made;
  });
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    const gather = (finding: Finding): void => {
      index.add(finding);
      // The list is only the poorer for a result that could not be stored.
      if (finding.result && !finding.mismatch) noteResult(id, finding.result).catch(() => {});
    };
    return indexInBackground(bytes, gather, setError);
  }, []);
  useRefresh();
  const [link, setLink] = useState<string | null>(null);

  const markPlace = (): string => {
    rewriteAddress(`#replay=${id}&tick=${viewer.tick}`);
    return location.href;
  };
  const takeOver = (seat: number): void => {
    markPlace();
    startPractice(viewer, seat);
  };
  if (error) return <Unplayable cause={error} />;
  const { mismatch } = index;
  return (
    <Theatre
      {...{ viewer, names, mismatch }}
      title={replayTitle(summary)}
      status={
        <ReplayStatus
          {...{ complete, mismatch }}
          checkedTicks={index.timeline.ticks}
          lengthTicks={log.length}
          frozenVersion={simVersion === SIM_VERSION ? null : simVersion}
        />
      }
      actions={
        <>
          <Button id="copy-link" kind="quiet" size="small" onClick={() => setLink(markPlace())}>
            Link
          </Button>
          {link && <LinkDialog link={link} onClose={() => setLink(null)} />}
          <Button
            id="export"
            kind="quiet"
            size="small"
            onClick={() => download(replayFileTitle(summary), REPLAY_EXTENSION, bytes)}
          >
            Export
          </Button>
        </>
      }
      onTakeOver={simVersion === SIM_VERSION ? takeOver : null}
    />
  );
}

export function ReplayScreen({ params }: ScreenProps): JSX.Element {
  const id = (params.get('replay') ?? '').trim();
  const [replay, setReplay] = useState<Result<StoredReplay> | null>(null);
  useLayoutEffect(() => void openStored(id).then(setReplay), []);
  if (!replay) return <Waiting title="Opening the replay" />;
  if (replay.ok) return <Watching id={id} replay={replay.value} startTick={Number(params.get('tick'))} />;
  return <Unplayable cause={replay.error} />;
}
