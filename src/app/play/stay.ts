/** What every screen inside a room is handed, and what they all read from it. */
import type { Invitation } from '../../hud/lobby/invite-panel.tsx';
import type { Seated } from '../../hud/lobby/roster.tsx';
import { settings } from '../../hud/settings/settings.ts';
import { checkName, decodeProfile, distinctNames, type Profile } from '../../match/profile.ts';
import { formatCode, ticketLink } from '../../net/invite.ts';
import { inviteBase } from '../../net/links/reach.ts';
import type { RoomStatus } from '../../net/room-types.ts';
import type { Server } from '../server-gate.tsx';
import type { Guild } from '../world/guild.ts';
import type { Session } from './session.ts';

export interface Stay {
  readonly session: Session;
  readonly guild: Guild;
  /** Absent when solo. */
  readonly server?: Server;
}

export function profileOf(guild: Guild): Profile {
  const typed = checkName(settings.value.name);
  return { name: typed.ok ? typed.value : guild.world.value.echo.name, ...guild.hero.value };
}

export function seatedOf({ members }: RoomStatus): Seated[] {
  const profiles = members.map(({ profile }) => decodeProfile(profile));
  const names = distinctNames(profiles.map(({ name }) => name));
  return members.map((member, index) => ({ ...member, ...profiles[index], name: names[index] }));
}

export function invitationOf({ session, server }: Stay): Invitation | undefined {
  const { invite, watchKey, door, locked } = session.status.value;
  if (!server || !invite || !watchKey) return undefined;
  const { url, reach } = inviteBase(server.config);
  return {
    code: formatCode(invite),
    link: ticketLink(url, { type: 'join', code: invite }) + server.linkSuffix,
    watchLink: ticketLink(url, { type: 'watch', code: watchKey }) + server.linkSuffix,
    reach,
    door,
    locked,
  };
}
