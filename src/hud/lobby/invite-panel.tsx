import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Reach } from '../../net/links/reach.ts';
import type { RoomStatus } from '../../net/room-types.ts';
import { Button } from '../kit/button.tsx';
import { LinkField } from '../kit/link-field.tsx';
import { Panel } from '../kit/panel.tsx';

export interface Invitation extends Pick<RoomStatus, 'door' | 'locked'> {
  readonly code: string;
  readonly link: string;
  readonly watchLink: string;
  readonly reach: Reach;
}

const REACH_NOTES: Readonly<Record<Reach, string>> = {
  'this-machine': 'This invite works only on this machine: the server is not on a network.',
  lan: 'This invite works only on your own network. For friends elsewhere, start the server with --public-url.',
  internet: '',
};

function QrCode({ text }: { text: string }): JSX.Element {
  return useMemo(() => {
    const { data, size } = encode(text, { border: 3 });
    const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return (
      <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The invite as a QR code">
        <path d={modules.join('')} />
      </svg>
    );
  }, [text]);
}

interface InvitePanelProps {
  readonly invitation: Invitation;
  /** Only for the host. */
  readonly onLock?: (locked: boolean) => void;
}

export function InvitePanel({
  invitation: { code, link, watchLink, reach, door, locked },
  onLock,
}: InvitePanelProps): JSX.Element {
  const lock = onLock && (
    <Button id="lock" size="small" pressed={locked} onClick={() => onLock(!locked)}>
      {locked ? 'Unlock' : 'Lock the room'}
    </Button>
  );
  return (
    <Panel title="Invite friends" actions={lock}>
      <div class="invite" data-door={door}>
        <QrCode text={link} />
        <div class="stack tight grow">
          <code id="invite-code">{code}</code>
          <LinkField id="invite-link" label="Invite" link={link} />
          <LinkField id="watch-link" label="Watch link" link={watchLink} />
        </div>
      </div>
      {door === 'broker-down' && (
        <p id="door-note" class="bad small" role="alert">
          The server that introduces players is not answering, so nobody can join. Retrying.
        </p>
      )}
      {locked && <p class="warn small">The room is locked. Nobody new can take a seat.</p>}
      {reach !== 'internet' && (
        <p id="reach-note" class="muted small">
          {REACH_NOTES[reach]}
        </p>
      )}
    </Panel>
  );
}
