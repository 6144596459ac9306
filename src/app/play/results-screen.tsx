import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { Results } from '../../hud/room/results.tsx';
import { RunGains } from '../../hud/world/index.ts';
import type { Run } from '../../match/run.ts';
import { isPractice } from '../../match/watch/practice.ts';
import { PracticeActions } from '../watch/practice.tsx';
import { namesOf } from './session.ts';
import type { Stay } from './stay.ts';

/** Long enough to see the last blow land, and for fingers to stop pressing what would now be a button. */
const LINGER_MS = 1_800;

export function ResultsScreen({ session, guild, server, run }: Stay & { run: Run }): JSX.Element | null {
  const { isHost, phase } = session.status.value;
  const { runId, world } = run.setup;
  const outcome = useMemo(() => run.outcome(), [run]);
  const [isShown, setShown] = useState(false);
  const [wantsMore, setWantsMore] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown((session.isCovered = true)), LINGER_MS);
    return () => {
      clearTimeout(timer);
      session.isCovered = false;
    };
  }, []);
  useEffect(() => {
    if (!wantsMore) return;
    if (phase === 'lobby') session.finished.value = null;
    else if (isHost) session.tell((room) => room.again());
  }, [wantsMore, phase, isHost]);

  if (!isShown) return null;
  const actions = isPractice(runId) ? (
    <PracticeActions />
  ) : (
    <>
      <Button kind="quiet" href="#">
        Leave
      </Button>
      {/* With friends it opens in a new tab, so that the player keeps their place in the room. */}
      <a id="watch-replay" class="button" href={`#replay=${runId}`} target={server && '_blank'}>
        Watch the replay
      </a>
      <Button id="again" kind="primary" size="large" disabled={wantsMore} onClick={() => setWantsMore(true)}>
        {wantsMore && !isHost ? 'Waiting for the host' : 'Go again'}
      </Button>
    </>
  );
  return (
    <Results view={run.view} outcome={outcome} names={namesOf(run)} actions={actions}>
      {world !== null && <RunGains guild={guild} offer={world} runId={runId} outcome={outcome} members={run.members} />}
    </Results>
  );
}
