/** What lies over the arena during a live run: the player's input, the room's notices and the menu. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { listenToPlayer } from '../../hud/controls/listen.ts';
import { Button } from '../../hud/kit/button.tsx';
import { Glyph } from '../../hud/kit/glyph.tsx';
import { toast } from '../../hud/kit/toast.tsx';
import type { Seated } from '../../hud/lobby/roster.tsx';
import { Menu } from '../../hud/room/menu.tsx';
import { NetworkBadge } from '../../hud/room/network.tsx';
import { CatchingUp, RoomNotices } from '../../hud/room/notices.tsx';
import { ChampionVoice } from '../../hud/world/index.ts';
import type { Run } from '../../match/run.ts';
import { isPractice } from '../../match/watch/practice.ts';
import { go, rewriteAddress } from '../address.ts';
import { forgetUnfinished, noteUnfinished } from '../unfinished.ts';
import { invitationOf, seatedOf, type Stay } from './stay.ts';

const PRESENCE_NEWS: Readonly<Record<Seated['presence'], string>> = {
  here: 'is in the fight.',
  away: 'lost touch. A bot stands in.',
  left: 'left. A bot stands in.',
};

function usePresenceNews(seated: readonly Seated[], isCurrent: boolean): void {
  const known = useRef<readonly Seated[] | null>(null);
  useEffect(() => {
    for (const { seat, name, presence, isSelf, isBot } of known.current ? seated : []) {
      const before = known.current!.find((member) => member.seat === seat);
      if (!isSelf && !isBot && before?.presence !== presence) toast(`${name} ${PRESENCE_NEWS[presence]}`);
    }
    known.current = isCurrent ? seated : null;
  });
}

/** Once a run is over or given up, neither the title nor a reload leads back into it. */
function closeWayBack(fragment: string): void {
  forgetUnfinished(fragment);
  if (location.hash.startsWith('#solo=')) rewriteAddress('#solo');
}

export function FightScreen({ run, ...stay }: Stay & { run: Run }): JSX.Element {
  const { session, guild, server } = stay;
  const status = session.status.value;
  const seated = seatedOf(status);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const setPaused = (paused: boolean): void => session.tell((room) => room.setPaused(paused));
  const togglePause = (): void => setPaused(session.status.peek().pausedBy === null);
  // Alone there is nobody to keep waiting, so the menu pauses, and so does looking away.
  const showMenu = (isOpen: boolean): void => {
    setMenuOpen(isOpen);
    if (!server) setPaused(isOpen);
  };
  useEffect(() => {
    if (isMenuOpen) return undefined;
    const onHide = (): void => void (document.hidden && !server && showMenu(true));
    document.addEventListener('visibilitychange', onHide);
    const stop = listenToPlayer(session.controls, {
      menu: () => showMenu(true),
      pointed: (place) => (session.pointer = place),
      acted: (action) => action === 'pause' && togglePause(),
    });
    return () => {
      document.removeEventListener('visibilitychange', onHide);
      stop();
    };
  }, [isMenuOpen]);
  usePresenceNews(seated, !status.catchingUp && status.seat !== null);

  useEffect(() => {
    if (isPractice(run.setup.runId) || status.seat === null) return undefined;
    const alone = `#solo=${run.setup.runId}&seat=${status.seat}`;
    if (!server) rewriteAddress(alone);
    const way = location.hash;
    noteUnfinished({ way, alone });
    return () => void (run.isOver && closeWayBack(way));
  }, [run, status.seat]);

  const leave = (): void => {
    closeWayBack(location.hash);
    if (run.setup.world !== null) void guild.giveUp();
    go('#');
  };
  // A slow machine can fall behind at any time, which must not close a menu under the player's hand.
  const isBehind = status.catchingUp !== null || status.seat === null;
  return (
    <div id={isBehind ? undefined : 'fight'}>
      {!isBehind && <RoomNotices status={status} seated={seated} onResume={() => setPaused(false)} />}
      {!isBehind && <ChampionVoice view={run.view} world={run.setup.world} />}
      <div class="room-tools">
        {server && <NetworkBadge seated={seated} onClick={() => showMenu(true)} />}
        <Button id="menu" size="small" label="Menu (Esc)" onClick={() => showMenu(true)}>
          <Glyph name="menu" />
        </Button>
      </div>
      {isBehind && <CatchingUp progress={status.catchingUp} />}
      {isMenuOpen && (
        <Menu
          view={run.view}
          status={status}
          seated={seated}
          invitation={invitationOf(stay)}
          onClose={() => showMenu(false)}
          onPause={togglePause}
          onLock={status.isHost ? (locked) => session.tell((room) => room.setLocked(locked)) : undefined}
          onKick={status.isHost ? (seat) => session.tell((room) => room.kick(seat)) : undefined}
          onLeave={leave}
        />
      )}
    </div>
  );
}
