/** Opens a session, and shows whichever of its screens is due. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { Waiting } from '../../hud/kit/screen.tsx';
import { Refusal } from '../../hud/room/refusal.tsx';
import type { Run } from '../../match/run.ts';
import { ticketLink } from '../../net/invite.ts';
import type { Entry } from '../../net/room-types.ts';
import { loadSim } from '../../sim/rift/sim.ts';
import { rewriteAddress } from '../address.ts';
import { recall, remember } from '../memory.ts';
import type { Server } from '../server-gate.tsx';
import { forgetUnfinished, unfinishedRun } from '../unfinished.ts';
import { recordRun } from '../watch/record.ts';
import { openGuild } from '../world/guild.ts';
import { becomeAnotherPlayer } from './seat-secret.ts';
import { Session } from './session.ts';
import { profileOf, type Stay } from './stay.ts';
import { StayScreen } from './stay-screen.tsx';

interface RoomScreenProps {
  readonly entry: Entry;
  /** Absent when solo. */
  readonly server?: Server;
}

declare global {
  /** The open session, for the browser's console and for tests. */
  var riftstep: Session | undefined;
}

/** The invite of the room that this tab last hosted. */
const HOSTED_KEY = 'riftstep-hosted';

/** Resolves to null if the screen was left meanwhile. */
async function openStay({ entry, server }: RoomScreenProps, leaving: AbortSignal): Promise<Stay | null> {
  const [startSim, guild] = await Promise.all([loadSim(), openGuild()]);
  if (leaving.aborted) return null;
  const onRun = (run: Run): void => {
    recordRun(run);
    guild.follow(run);
  };
  const session = new Session({ entry, config: server?.config ?? null, profile: profileOf(guild), startSim, onRun });

  globalThis.riftstep = session;
  leaving.addEventListener('abort', () => {
    session.close();
    globalThis.riftstep = undefined;
  });
  return { session, guild, server };
}

export function RoomScreen(props: RoomScreenProps): JSX.Element {
  const [attempt, setAttempt] = useState(props);
  const [stay, setStay] = useState<Stay | null | Error>(null);
  useEffect(() => {
    const leaving = new AbortController();
    openStay(attempt, leaving.signal).then(setStay, setStay);
    return () => leaving.abort();
  }, [attempt]);
  if (stay instanceof Error) throw stay;

  const { invite, error, phase } = stay?.session.status.value ?? {};
  const retry = (entry: Entry): void => {
    setStay(null);
    setAttempt({ ...attempt, entry });
  };
  // From now on a reload finds the same room, and the same seat in it.
  useEffect(() => {
    if (!invite) return;
    rewriteAddress(ticketLink('', { type: 'join', code: invite }) + props.server?.linkSuffix);
    if (attempt.entry.type === 'host') remember('sessionStorage', HOSTED_KEY, invite);
  }, [invite]);
  const unfinished = unfinishedRun();
  const alone = unfinished?.way === location.hash ? unfinished.alone : undefined;
  // A host who reloads while alone finds nobody, but friends may already hold the invite.
  const reopens = error?.code === 'nobody-there' && !alone && invite === recall('sessionStorage', HOSTED_KEY);
  useEffect(() => void (reopens && retry({ type: 'host', invite: invite! })), [reopens]);

  useEffect(() => {
    if (phase === 'lobby' || error?.code === 'kicked') forgetUnfinished(location.hash);
  }, [phase]);

  if (!stay || phase === 'connecting' || reopens) {
    return (
      <Waiting title={attempt.entry.type === 'join' ? 'Finding the room' : 'Opening the rift'}>
        <Button kind="quiet" href="#">
          Cancel
        </Button>
      </Waiting>
    );
  }
  if (phase !== 'closed') return <StayScreen {...stay} />;

  const again = (): void =>
    retry(invite && attempt.entry.type !== 'host' ? { type: 'join', code: invite } : attempt.entry);
  const asAnother = (): void => {
    becomeAnotherPlayer();
    retry({ type: 'join', code: invite! });
  };
  const message = error?.message ?? stay.session.match.error ?? '';
  return <Refusal code={error?.code} message={message} alone={alone} onRetry={again} onJoinAsAnother={asAnother} />;
}
