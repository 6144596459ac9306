import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { download } from '../../hud/kit/download.ts';
import { Failure, Waiting } from '../../hud/kit/screen.tsx';
import { LinkDialog } from '../../hud/watch/link-dialog.tsx';
import { ReplayStatus } from '../../hud/watch/replay-status.tsx';
import { capitalised, replayFileTitle, replayTitle } from '../../hud/watch/words.ts';
import { timeBudget } from '../../match/match.ts';
import { REPLAY_EXTENSION } from '../../match/replay/format.ts';
import { seatNames, summarise } from '../../match/replay/summary.ts';
import { Indexer } from '../../match/watch/indexer.ts';
import { Viewer } from '../../match/watch/viewer.ts';
import type { Result } from '../../result.ts';
import type { RunOutcome } from '../../sim/rift/outcome.ts';
import { SIM_VERSION } from '../../sim/rift/sim.ts';
import { rewriteAddress, type ScreenProps } from '../address.ts';
import { noteResult } from './library.ts';
import { openStored, type StoredReplay } from './open.ts';
import { startPractice } from './practice.tsx';
import { Theatre, useRefresh } from './theatre.tsx';

const SLICE_MS = 8;

/** Indexes in slices between frames. A message, unlike a timer, is not delayed. Returns the call that stops it. */
function indexInBackground(indexer: Indexer, onDone: () => void): () => void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    indexer.advance(timeBudget(SLICE_MS, () => performance.now()));
    if (indexer.isDone) onDone();
    else port2.postMessage(null);
  };
  port2.postMessage(null);
  return () => port1.close();
}

function Watching({ id, replay, startTick }: { id: string; replay: StoredReplay; startTick: number }): JSX.Element {
  const { log, setup, complete, simVersion, bytes } = replay;
  const { indexer, viewer, names, summary } = useMemo(() => {
    const leader = new Indexer(replay);
    const made = new Viewer(replay.startSim(), leader.playback, leader.timeline);
    if (startTick > 0) made.pauseAt(startTick);
    const progress = { ticks: log.length, complete, result: null };
    return { indexer: leader, viewer: made, names: seatNames(log), summary: summarise(log, setup, progress) };
  }, []);
  const result = (): RunOutcome['result'] => replay.outcomeOf(indexer.playback.sim.view).result;
  useEffect(() => {
    // The list is only the poorer for a result that could not be stored.
    return indexInBackground(indexer, () => indexer.check.mismatch ?? noteResult(id, result()).catch(() => {}));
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
  const { mismatch } = indexer.check;
  return (
    <Theatre
      {...{ viewer, names, mismatch }}
      title={replayTitle(summary)}
      status={
        <ReplayStatus
          {...{ complete, mismatch }}
          checkedTicks={indexer.timeline.ticks}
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
  useEffect(() => void openStored(id).then(setReplay), []);
  if (!replay) return <Waiting title="Opening the replay" />;
  if (replay.ok) return <Watching id={id} replay={replay.value} startTick={Number(params.get('tick'))} />;
  return (
    <Failure title="This replay cannot be played" message={`${capitalised(replay.error)}.`}>
      <Button href="#replays">Replays</Button>
    </Failure>
  );
}
