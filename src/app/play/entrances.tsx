/** The three ways into a room. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toast } from '../../hud/kit/toast.tsx';
import { Failure, Waiting } from '../../hud/kit/screen.tsx';
import { settings } from '../../hud/settings/settings.ts';
import { parseTicket, ticketLink } from '../../net/invite.ts';
import type { Entry } from '../../net/room-types.ts';
import { SIM_VERSION } from '../../sim/rift/sim.ts';
import type { ScreenProps } from '../address.ts';
import { ServerGate } from '../server-gate.tsx';
import { forgetUnfinished } from '../unfinished.ts';
import { RoomScreen } from './room-screen.tsx';

/** Alone, the only copy of the log is the run's replay, so play goes on from the last of it that was stored. */
async function resumeSolo(runId: string, seat: number): Promise<Entry> {
  const { openStored } = await import('../watch/open.ts');
  const replay = await openStored(runId);
  const log = replay.ok && replay.value.simVersion === SIM_VERSION ? replay.value.log : undefined;
  if (log?.length && log.at(log.length).seats[seat]) return { type: 'solo', from: { log, seat } };
  forgetUnfinished(location.hash);
  toast('That run cannot be picked up again. The nodes that you finished still count.');
  return { type: 'solo' };
}

export function SoloScreen({ params }: ScreenProps): JSX.Element {
  const runId = params.get('solo');
  const [entry, setEntry] = useState<Entry | null>(runId ? null : { type: 'solo' });
  useEffect(() => void (runId && resumeSolo(runId, Number(params.get('seat'))).then(setEntry)), []);
  return entry ? <RoomScreen entry={entry} /> : <Waiting title="Finding your run" />;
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
