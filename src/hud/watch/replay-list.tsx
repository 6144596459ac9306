import type { JSX } from 'preact';
import type { ReplaySummary } from '../../match/replay/summary.ts';
import { Button } from '../kit/button.tsx';
import { clockText, sizeText } from '../kit/format.ts';
import './watch.css';
import { replayTitle } from './words.ts';

export interface ListedReplay extends ReplaySummary {
  readonly id: string;
  readonly savedAtMs: number;
  readonly sizeBytes: number;
  readonly isUnsaved?: boolean;
}

interface ReplayListProps {
  readonly replays: readonly ListedReplay[];
  readonly onExport: (replay: ListedReplay) => void;
  readonly onDelete: (replay: ListedReplay) => void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Tags({ replay }: { replay: ListedReplay }): JSX.Element {
  const { result, complete, isPractice, isUnsaved } = replay;
  return (
    <>
      {result === 'won' && <span class="tag good">Victory</span>}
      {result === 'routed' && <span class="tag bad">Rout</span>}
      {result === 'playing' && complete && <span class="tag muted">Left early</span>}
      {!complete && <span class="tag warn">Incomplete</span>}
      {isPractice && <span class="tag muted">Practice</span>}
      {isUnsaved && <span class="tag bad">Not saved: export it</span>}
    </>
  );
}

export function ReplayList({ replays, onExport, onDelete }: ReplayListProps): JSX.Element {
  if (replays.length === 0) return <p class="muted">No replays yet. Every run that you play is recorded here.</p>;
  return (
    <>
      <ul class="watch-list panel">
        {replays.map((replay) => (
          <li key={replay.id} class="row" data-replay={replay.id}>
            <div class="stack tight grow">
              <div class="row">
                <h3>{replayTitle(replay)}</h3>
                <Tags replay={replay} />
              </div>
              <span class="name">{replay.names.join(' · ')}</span>
              <span class="muted small">
                {WHEN.format(replay.savedAtMs)} · {clockText(replay.ticks)} · {sizeText(replay.sizeBytes)}
              </span>
            </div>
            <div class="row">
              <Button href={`#replay=${replay.id}`}>Watch</Button>
              <Button kind="quiet" size="small" onClick={() => onExport(replay)}>
                Export
              </Button>
              <Button kind="quiet" size="small" onClick={() => onDelete(replay)}>
                Delete
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <p class="muted small">
        {sizeText(replays.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0))} in this browser, for this address. Export
        any that you want to keep elsewhere.
      </p>
    </>
  );
}
