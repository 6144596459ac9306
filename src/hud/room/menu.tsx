import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomStatus } from '../../net/room-types.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { Button } from '../kit/button.tsx';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import { InvitePanel, type Invitation } from '../lobby/invite-panel.tsx';
import type { Seated } from '../lobby/roster.tsx';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import { BuildSheet } from './build-sheet.tsx';
import { NetworkPanel } from './network.tsx';

interface MenuProps {
  readonly view: RiftView;
  readonly status: RoomStatus;
  readonly seated: readonly Seated[];
  /** Absent when solo. */
  readonly invitation?: Invitation;
  readonly onClose: () => void;
  readonly onPause: () => void;
  readonly onLeave: () => void;
  /** Only for the host. */
  readonly onLock?: (locked: boolean) => void;
  readonly onKick?: (seat: number) => void;
}

export function Menu({
  view,
  status,
  seated,
  invitation,
  onClose,
  onPause,
  onLeave,
  onLock,
  onKick,
}: MenuProps): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);
  const isPaused = status.pausedBy !== null;
  return (
    <Dialog title={isPaused ? 'Paused' : 'The fight goes on'} wide onClose={onClose}>
      <div class="row menu-actions">
        <Button id="back" kind="primary" autofocus onClick={onClose}>
          Back to the fight
        </Button>
        {invitation && (
          <Button id="pause" onClick={onPause}>
            {isPaused ? 'Resume for all' : 'Pause for all'}
          </Button>
        )}
        <SettingsButton />
        {document.fullscreenEnabled && !document.fullscreenElement && (
          <Button kind="quiet" onClick={() => void document.documentElement.requestFullscreen().then(onClose, onClose)}>
            Full screen
          </Button>
        )}
        <span class="grow" />
        <Button id="leave" kind="danger" onClick={() => setLeaving(true)}>
          Leave the run
        </Button>
      </div>
      {invitation && <NetworkPanel seated={seated} spectators={status.spectators} onKick={onKick} />}
      {status.seat !== null && <BuildSheet view={view} seat={status.seat} />}
      {invitation && <InvitePanel invitation={invitation} onLock={onLock} />}
      {isLeaving && (
        <Confirm title="Leave the run?" verb="Leave" onConfirm={onLeave} onClose={() => setLeaving(false)}>
          {invitation && 'A bot takes over your hero. '}The nodes that you have finished still count.
        </Confirm>
      )}
    </Dialog>
  );
}
