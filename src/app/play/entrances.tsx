/** The three ways into a room. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../hud/kit/screen.tsx';
import { settings } from '../../hud/settings/settings.ts';
import { parseTicket, ticketLink } from '../../net/invite.ts';
import type { Entry } from '../../net/room-types.ts';
import type { ScreenProps } from '../address.ts';
import { ServerGate } from '../server-gate.tsx';
import { RoomScreen } from './room-screen.tsx';

export function SoloScreen(): JSX.Element {
  return <RoomScreen entry={{ type: 'solo' }} />;
}

function Online({ entry, isPublic }: { entry: Entry; isPublic: boolean }): JSX.Element {
  return <ServerGate isPublic={isPublic}>{(server) => <RoomScreen entry={entry} server={server} />}</ServerGate>;
}

export function HostScreen(): JSX.Element {
  const [isPublic] = useState(settings.peek().usesPublicService);
  return <Online entry={{ type: 'host' }} isPublic={isPublic} />;
}

export function JoinScreen({ params }: ScreenProps): JSX.Element | null {
  const ticket = parseTicket([...params.values()][0]);
  if (!ticket.ok) return <Failure title="That invite is not right" message={ticket.error} />;
  const isPublic = params.has('public');
  if (ticket.value.type === 'join') return <Online entry={ticket.value} isPublic={isPublic} />;
  location.replace(ticketLink('', ticket.value) + (isPublic ? '&public' : ''));
  return null;
}
