import type { JSX } from 'preact';
import { Button } from '../kit/button.tsx';
import { SeatBadge } from '../kit/seat-badge.tsx';
import { KickButton, ROUTE_NAMES, type Seated } from '../lobby/roster.tsx';

const LAG_NAMES = { link: 'slow link', machine: 'slow machine' } as const;

function troubleOf({ benched, presence, lag }: Seated): string | null {
  if (benched !== null) return `a bot plays: ${benched}`;
  if (presence !== 'here') return presence === 'away' ? 'away' : 'left';
  return lag && LAG_NAMES[lag];
}

/** Always on screen: the link that decides how the game feels, and whoever lags. */
export function NetworkBadge({ seated, onClick }: { seated: readonly Seated[]; onClick: () => void }): JSX.Element {
  const links = seated.flatMap(({ link }) => link ?? []).sort((a, b) => b.pingMs - a.pingMs);
  const link = seated.find(({ isSequencer }) => isSequencer)?.link ?? links[0];
  const detour = links.find(({ route }) => route !== 'direct');
  return (
    <>
      <div class="laggards" role="status">
        {seated.map(
          ({ seat, lag, presence }) =>
            lag &&
            presence === 'here' && (
              <p key={seat}>
                <SeatBadge seat={seat} /> {LAG_NAMES[lag]}
              </p>
            ),
        )}
      </div>
      {link && (
        <Button id="network" size="small" onClick={onClick}>
          {link.pingMs} ms {detour && ROUTE_NAMES[detour.route]}
        </Button>
      )}
    </>
  );
}

interface NetworkPanelProps {
  readonly seated: readonly Seated[];
  readonly spectators: number;
  readonly onKick?: (seat: number) => void;
}

export function NetworkPanel({ seated, spectators, onKick }: NetworkPanelProps): JSX.Element {
  return (
    <div id="network-panel" class="scrolls">
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th class="number">Ping</th>
            <th class="number">Loss</th>
            <th>Route</th>
            <th>State</th>
            {onKick && <th />}
          </tr>
        </thead>
        <tbody>
          {seated
            .filter(({ isBot }) => !isBot)
            .map((member) => {
              const { seat, name, link, isSelf, isSequencer, presence } = member;
              const trouble = troubleOf(member);
              return (
                <tr key={seat}>
                  <td>
                    <SeatBadge seat={seat} /> <bdi>{name}</bdi>
                  </td>
                  <td class="number">{link && `${link.pingMs} ms`}</td>
                  <td class="number">{link && `${Math.round(link.lossShare * 100)}%`}</td>
                  <td>{isSelf ? 'you' : link ? ROUTE_NAMES[link.route] : 'no link'}</td>
                  <td class={trouble ? 'warn' : 'good'}>
                    {trouble ?? 'fine'}
                    {isSequencer && <span class="muted">, keeps the clock</span>}
                  </td>
                  {onKick && (
                    <td>{!isSelf && presence !== 'left' && <KickButton member={member} onKick={onKick} />}</td>
                  )}
                </tr>
              );
            })}
        </tbody>
      </table>
      {spectators > 0 && <p class="muted small">Spectators that you feed: {spectators}</p>}
    </div>
  );
}
