import type { JSX } from 'preact';
import { settings } from '../hud/settings/settings.ts';
import { Title } from '../hud/title/title.tsx';
import { parseTicket, ticketLink } from '../net/invite.ts';
import { go } from './address.ts';
import { unfinishedRun } from './unfinished.ts';

/** Returns what is wrong with the invite, if anything. */
function join(typed: string): string | undefined {
  const ticket = parseTicket(typed);
  if (!ticket.ok) return ticket.error;
  // A link says where its room meets. A bare code does not, so the player's own setting decides.
  const isPublic = typed.includes('=') ? /&public/i.test(typed) : settings.peek().usesPublicService;
  go(ticketLink('', ticket.value) + (isPublic ? '&public' : ''));
  return undefined;
}

export function TitleScreen(): JSX.Element {
  return <Title onJoin={join} unfinished={unfinishedRun()?.way} />;
}
