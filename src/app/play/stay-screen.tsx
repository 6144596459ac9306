import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { device } from '../../hud/controls/labels.tsx';
import { Thumbs } from '../../hud/controls/thumbs.tsx';
import { toast } from '../../hud/kit/toast.tsx';
import '../../hud/room/room.css';
import { encodeProfile } from '../../match/profile.ts';
import { Arena } from '../arena.tsx';
import { DesyncNotices } from '../desync/notices.tsx';
import { FightScreen } from './fight-screen.tsx';
import { LobbyScreen } from './lobby-screen.tsx';
import { ResultsScreen } from './results-screen.tsx';
import { profileOf, seatedOf, type Stay } from './stay.ts';

/** The arena is made once, behind the lobby, so that the first tick of a run already has a picture. */
export function StayScreen(stay: Stay): JSX.Element {
  const { session, guild } = stay;
  const [picture, setPicture] = useState<{ error: string | null }>();
  const [run, finished] = [session.run.value, session.finished.value];
  const profile = encodeProfile(profileOf(guild));
  useEffect(() => session.tell((room) => room.setProfile(profile)), [profile]);
  useEffect(() => void (picture?.error && toast(picture.error, { tone: 'bad' })), [picture]);

  const nameOf = (seat: number): string =>
    seatedOf(session.status.peek()).find((member) => member.seat === seat)?.name ?? `Player ${seat + 1}`;
  return (
    <>
      <div class={run || finished ? 'room' : 'room unseen'}>
        <Arena
          feed={session.feed}
          frame={(nowMs) => session.frame(nowMs)}
          controls={session.controls}
          onSettled={(error) => setPicture({ error })}
        >
          {device.value === 'touch' && <Thumbs controls={session.controls} />}
        </Arena>
        {run && !finished && <FightScreen {...stay} run={run} />}
        {finished && <ResultsScreen {...stay} run={finished} />}
      </div>
      {!run && !finished && <LobbyScreen {...stay} isSettled={picture !== undefined} />}
      <DesyncNotices incidents={session.incidents.value} nameOf={nameOf} />
    </>
  );
}
