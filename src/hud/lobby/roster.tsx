import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../match/profile.ts';
import type { MemberStatus } from '../../net/room-types.ts';
import type { Rules } from '../../sim/rules/schema.ts';
import { ARCHETYPES } from '../../sim/rules/vocabulary.ts';
import { Button } from '../kit/button.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { HeroPortrait } from '../kit/hero-portrait.tsx';

export type Seated = MemberStatus & Profile;

export const ROUTE_NAMES = { direct: 'direct', turn: 'via TURN', relay: 'via relay' } as const;

/** A player is kept out for good, so that is asked about first. */
export function KickButton({ member, onKick }: { member: Seated; onKick: (seat: number) => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const kick = (): void => {
    setAsking(false);
    onKick(member.seat);
  };
  return (
    <>
      <Button
        id={`kick-${member.seat}`}
        kind="quiet"
        size="small"
        label={`Remove ${member.name}`}
        onClick={member.isBot ? kick : () => setAsking(true)}
      >
        ✕
      </Button>
      {isAsking && (
        <Confirm title={`Remove ${member.name}?`} verb="Remove" onConfirm={kick} onClose={() => setAsking(false)}>
          Their browser cannot come back to this room. Lock the room as well if they might use another.
        </Confirm>
      )}
    </>
  );
}

function Standing({ isBot, isHost, ready, presence }: Seated): JSX.Element {
  if (isBot) return <span class="tag muted">Bot</span>;
  if (presence !== 'here') return <span class="tag warn">Away</span>;
  if (isHost) return <span class="tag gold">Host</span>;
  return ready ? <span class="tag good">Ready</span> : <span class="tag muted">Not ready</span>;
}

interface RosterProps {
  readonly seated: readonly Seated[];
  readonly rules: Rules;
  /** Only for the host. */
  readonly onKick?: (seat: number) => void;
}

export function Roster({ seated, rules, onKick }: RosterProps): JSX.Element {
  return (
    <ul class="roster">
      {seated.map((member, index) => (
        <li key={member.seat}>
          {/* Seats close up at the start, so a place in this list is the colour in the run. */}
          <HeroPortrait archetype={member.archetype} seat={index} />
          <div class="grow">
            <b class="name">{member.name}</b>
            <small class="muted">
              Level {member.level} {rules.archetypes[ARCHETYPES.indexOf(member.archetype)].name}
              {member.isSelf && ' · you'}
              {member.link && ` · ${member.link.pingMs} ms ${ROUTE_NAMES[member.link.route]}`}
            </small>
          </div>
          <Standing {...member} />
          {onKick && !member.isSelf && <KickButton member={member} onKick={onKick} />}
        </li>
      ))}
    </ul>
  );
}
