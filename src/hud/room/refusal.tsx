import type { JSX } from 'preact';
import type { RoomErrorCode } from '../../net/room-types.ts';
import { Button } from '../kit/button.tsx';
import { Failure } from '../kit/screen.tsx';

const TITLES: Readonly<Record<RoomErrorCode, string>> = {
  'broker-down': 'The server is not answering',
  'nobody-there': 'Nobody is there',
  'no-route': 'No way through',
  version: 'Another version',
  full: 'The room is full',
  locked: 'The room is locked',
  kicked: 'You were removed',
  'own-invite': 'That is your own invite',
  'other-tab': 'Already in this room',
};

interface RefusalProps {
  readonly code: RoomErrorCode | undefined;
  readonly message: string;
  /** The address that carries on the player's unfinished run in that room, with bots. */
  readonly alone?: string;
  readonly onRetry: () => void;
  readonly onJoinAsAnother: () => void;
}

/** Why the player is not in the room, with whatever can be done about it. */
export function Refusal({ code, message, alone, onRetry, onJoinAsAnother }: RefusalProps): JSX.Element {
  const isSecondTab = code === 'own-invite' || code === 'other-tab';
  const canRetry = code !== 'kicked' && code !== 'version';
  return (
    <Failure title={code ? TITLES[code] : 'The room has closed'} message={message}>
      {code === 'version' && (
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      )}
      {canRetry && (
        <Button id="retry" kind="primary" onClick={onRetry}>
          Retry
        </Button>
      )}
      {isSecondTab && (
        <Button id="join-as-another" onClick={onJoinAsAnother}>
          Join as another player
        </Button>
      )}
      {canRetry && !isSecondTab && alone && (
        <Button id="carry-on" href={alone}>
          Carry on with bots
        </Button>
      )}
    </Failure>
  );
}
