/** Each player's build and controls at the tick shown. A card is also the way to follow that player. */
import type { JSX } from 'preact';
import { SEAT_COLOURS } from '../../render/palette.ts';
import { aimOf, Control, isUsing, moveOf, Press } from '../../sim/rift/command.ts';
import { damageDealt } from '../../sim/rift/outcome.ts';
import { isSeated, rankOf } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { countText } from '../kit/format.ts';
import { SeatBadge } from '../kit/seat-badge.tsx';

interface SquadProps {
  readonly view: RiftView;
  readonly names: readonly string[];
  /** By seat, a bit for each kind of press in the last moments. One tick would be too brief to see. */
  readonly presses: readonly number[];
  readonly followed: number | null;
  readonly onFollow: (seat: number) => void;
}

const SHOWN_PRESSES = [
  ['Dash', Press.Dash],
  ['Skill', Press.Signature],
  ['Use', Press.Use],
] as const;

function Dial({ label, angle }: { label: string; angle: number }): JSX.Element {
  return (
    <span class={angle < 0 ? 'watch-dial' : 'watch-dial on'}>
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <circle r="9" />
        {angle >= 0 && <path d="M-4 -4.5 7 0 -4 4.5 -2 0Z" transform={`rotate(${(angle * 360) / 256})`} />}
      </svg>
      {label}
    </span>
  );
}

function Inputs({ held, pressed }: { held: number; pressed: number }): JSX.Element {
  return (
    <span class="watch-inputs">
      <Dial label="Move" angle={moveOf(held)} />
      <Dial label="Aim" angle={aimOf(held)} />
      {SHOWN_PRESSES.map(([label, kind]) => (
        <kbd key={kind} class={pressed & (1 << kind) || (kind === Press.Use && isUsing(held)) ? 'on' : ''}>
          {label}
        </kbd>
      ))}
    </span>
  );
}

function Upgrades({ view, seat }: { view: RiftView; seat: number }): JSX.Element {
  return (
    <span class="watch-build">
      {view.setup.rules.upgrades.map(({ name, text }, number) => {
        const rank = rankOf(view, seat, view.book.firstUpgrade + number);
        return (
          rank > 0 && (
            <span key={number} title={text}>
              {name}
              {rank > 1 && <b> ×{rank}</b>}
            </span>
          )
        );
      })}
    </span>
  );
}

export function Squad({ view, names, presses, followed, onFollow }: SquadProps): JSX.Element {
  const { heroes, stats, setup } = view;
  return (
    <aside class="watch-squad" aria-label="Players">
      {names.map(
        (name, seat) =>
          isSeated(view, seat) && (
            <button
              key={seat}
              type="button"
              class="watch-hero"
              style={{ '--seat': SEAT_COLOURS[seat] }}
              aria-pressed={seat === followed}
              onClick={() => onFollow(seat)}
            >
              <span class="watch-who">
                <SeatBadge seat={seat} />
                <b class="name grow">{name}</b>
                {heroes.control[seat] === Control.Bot && <span class="tag muted">bot</span>}
                <span class="muted small">
                  {setup.rules.archetypes[heroes.archetype[seat]].name} {heroes.level[seat]}
                </span>
              </span>
              <span class="muted small">
                Power {countText(stats.attack[seat])} · Defence {countText(stats.defence[seat])} · Dealt{' '}
                {countText(damageDealt(view, seat))}
              </span>
              <Inputs held={heroes.held[seat]} pressed={presses[seat]} />
              <Upgrades view={view} seat={seat} />
            </button>
          ),
      )}
    </aside>
  );
}
