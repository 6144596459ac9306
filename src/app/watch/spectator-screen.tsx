/** Watching a room by its watch link, from run to run. */
import { signal, type Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { Meter } from '../../hud/kit/meter.tsx';
import { Failure, Waiting } from '../../hud/kit/screen.tsx';
import { replayTitle } from '../../hud/watch/words.ts';
import { decodeProfile, distinctNames, STRANGER } from '../../match/profile.ts';
import { seatNames } from '../../match/replay/summary.ts';
import type { Run } from '../../match/run.ts';
import { Viewer } from '../../match/watch/viewer.ts';
import { parseTicket, watchKeyOf, type Ticket } from '../../net/invite.ts';
import type { ServerConfig } from '../../net/links/config.ts';
import type { RoomStatus } from '../../net/room-types.ts';
import { loadSim } from '../../sim/rift/sim.ts';
import type { ScreenProps } from '../address.ts';
import { DesyncNotices } from '../desync/notices.tsx';
import { Session } from '../play/session.ts';
import { ServerGate } from '../server-gate.tsx';
import { startPractice } from './practice.tsx';
import { recordRun } from './record.ts';
import { Theatre, useRefresh } from './theatre.tsx';

interface Broadcast {
  readonly run: Run;
  readonly viewer: Viewer;
}

interface Gallery {
  readonly session: Session;
  /** The room's latest run. It stays while the players are back in the lobby. */
  readonly latest: Signal<Broadcast | null>;
}

async function openGallery(entry: Ticket, config: ServerConfig): Promise<Gallery> {
  const startSim = await loadSim();
  const latest = signal<Broadcast | null>(null);
  const onRun = (run: Run): void =>
    void (latest.value = { run, viewer: Viewer.ofLiveRun(startSim(run.setup.run), run) });
  return { session: new Session({ entry, config, profile: STRANGER, startSim, onRun }), latest };
}

function noticeOf(
  { phase, reconnecting, pausedBy, catchingUp }: RoomStatus,
  names: readonly string[],
): ComponentChildren {
  if (phase === 'closed') return 'The room has closed.';
  if (reconnecting) return 'Reconnecting…';
  if (catchingUp) {
    return (
      <>
        Catching up…
        <Meter share={catchingUp.ranTick / catchingUp.targetTick} label="Catching up" />
      </>
    );
  }
  if (phase === 'lobby') return 'The players are in the lobby. Their next run will show here.';
  return pausedBy === null ? null : `${names[pausedBy]} paused the game.`;
}

function Watching({ session, newest }: { session: Session; newest: Broadcast }): JSX.Element {
  useRefresh();
  const [chosen, setChosen] = useState(newest);
  const [kept, setKept] = useState<Run | null>(null);
  // A new run does not interrupt someone who has rewound the last one.
  const shown = chosen.viewer.isLive ? newest : chosen;
  useEffect(() => setChosen(shown), [shown]);
  const { run, viewer } = shown;
  const names = useMemo(() => seatNames(run.log), [run.members]);
  const status = session.status.value;
  const { scenario, tier } = run.setup.run;
  const keep = (): void => {
    recordRun(run);
    setKept(run);
  };
  return (
    <>
      <Theatre
        {...{ viewer, names }}
        title={replayTitle({ clanName: run.view.book.clan.name, scenario, tier })}
        mismatch={null}
        status={
          <>
            <span class="tag muted">Spectating</span>
            {shown !== newest && <span class="gold">A new run has begun.</span>}
          </>
        }
        actions={
          <Button id="keep" kind="quiet" size="small" disabled={kept === run} onClick={keep}>
            {kept === run ? 'Kept in Replays' : 'Keep replay'}
          </Button>
        }
        notice={viewer.isLive && noticeOf(status, names)}
        onTakeOver={(seat) => startPractice(viewer, seat)}
      />
      <DesyncNotices incidents={session.incidents.value} nameOf={(seat) => names[seat]} />
    </>
  );
}

function Spectating({ ticket, config }: { ticket: Ticket; config: ServerConfig }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const [gallery, setGallery] = useState<Gallery | null>(null);
  useEffect(() => {
    const opening = openGallery(ticket, config);
    setGallery(null);
    void opening.then((opened) => {
      globalThis.riftstep = opened.session;
      setGallery(opened);
    });
    return () =>
      void opening.then(({ session }) => {
        session.close();
        if (riftstep === session) globalThis.riftstep = undefined;
      });
  }, [attempt]);

  const leave = (
    <Button kind="quiet" href="#">
      Leave
    </Button>
  );
  if (!gallery || gallery.session.status.value.phase === 'connecting')
    return <Waiting title="Finding the room">{leave}</Waiting>;
  const { session, latest } = gallery;
  if (latest.value) return <Watching session={session} newest={latest.value} />;
  const { phase, error, members } = session.status.value;
  if (phase === 'closed') {
    return (
      <Failure title="That room cannot be watched" message={error?.message ?? session.match.error ?? ''}>
        <Button
          id="retry"
          kind="primary"
          onClick={() => (error?.code === 'version' ? location.reload() : setAttempt(attempt + 1))}
        >
          {error?.code === 'version' ? 'Reload' : 'Retry'}
        </Button>
      </Failure>
    );
  }
  return (
    <Waiting title="Waiting for the run to start">
      <p id="watched-names">{distinctNames(members.map(({ profile }) => decodeProfile(profile).name)).join(' · ')}</p>
      {leave}
    </Waiting>
  );
}

export function SpectatorScreen({ params }: ScreenProps): JSX.Element {
  const parsed = parseTicket([...params.values()][0]);
  if (!parsed.ok) return <Failure title="That watch link is not right" message={parsed.error} />;
  const { type, code } = parsed.value;
  const ticket: Ticket = { type: 'watch', code: type === 'join' ? watchKeyOf(code) : code };
  return (
    <ServerGate isPublic={params.has('public')}>
      {({ config }) => <Spectating ticket={ticket} config={config} />}
    </ServerGate>
  );
}
