import type { JSX } from 'preact';
import type { RoomStatus } from '../../net/room-types.ts';
import { Hint } from '../controls/labels.tsx';
import { Button } from '../kit/button.tsx';
import { clockText } from '../kit/format.ts';
import { Meter } from '../kit/meter.tsx';
import type { Seated } from '../lobby/roster.tsx';

export function CatchingUp({ progress }: { progress: RoomStatus['catchingUp'] }): JSX.Element {
  return (
    <div id="catching-up" class="centred catching-up">
      <h2>{progress ? 'Catching up with the fight' : 'Taking your seat'}</h2>
      <Meter share={progress ? progress.ranTick / progress.targetTick : 1} label="Catching up" colour="var(--rift)" />
      <p class="muted">{progress && `${clockText(progress.ranTick)} of ${clockText(progress.targetTick)}`}</p>
      <Button kind="quiet" href="#">
        Leave
      </Button>
    </div>
  );
}

interface RoomNoticesProps {
  readonly status: RoomStatus;
  readonly seated: readonly Seated[];
  readonly onResume: () => void;
}

export function RoomNotices({ status: { reconnecting, pausedBy }, seated, onResume }: RoomNoticesProps): JSX.Element {
  const pauser = seated.find(({ seat }) => seat === pausedBy);
  const benched = seated.find(({ isSelf }) => isSelf)?.benched;
  return (
    <div class="room-notices" role="status">
      {reconnecting && (
        <p id="reconnecting" class="panel row">
          <span class="spinner" /> Reconnecting. Bots stand in.
        </p>
      )}
      {benched && <p class="panel">A bot plays your hero for the rest of this run: {benched}</p>}
      {pauser && (
        <div id="paused" class="panel row">
          <h2>
            {pauser.isSelf ? (
              'Paused'
            ) : (
              <>
                <bdi>{pauser.name}</bdi> paused the game
              </>
            )}
          </h2>
          <Button id="resume" kind="primary" onClick={onResume}>
            <Hint action="pause" /> Resume
          </Button>
        </div>
      )}
    </div>
  );
}
