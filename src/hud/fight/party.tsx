import type { JSX } from 'preact';
import { SEAT_COLOURS } from '../../render/palette.ts';
import { ONE } from '../../sim/core/scaled.ts';
import { Stage } from '../../sim/rift/codes.ts';
import { Control } from '../../sim/rift/command.ts';
import { alphaSeat, isSeated, isUp, seatsWhere } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { Glyph } from '../kit/glyph.tsx';
import { Meter } from '../kit/meter.tsx';
import { SeatBadge } from '../kit/seat-badge.tsx';

export function Party({ view, names }: { view: RiftView; names: readonly string[] }): JSX.Element {
  const { heroes, stats, run } = view;
  return (
    <ul class="party">
      {seatsWhere(view, isSeated).map((seat) => (
        <li key={seat} class={isUp(view, seat) ? '' : 'down'}>
          <SeatBadge seat={seat} />
          <span class="party-name">
            <span class="name">{names[seat]}</span>
            {seat === alphaSeat(view) && (
              <span class="gold">
                <Glyph name="alpha" />
              </span>
            )}
            {heroes.control[seat] === Control.Bot && <small>bot</small>}
            {run.stage === Stage.Camp && heroes.ready[seat] > 0 && (
              <span class="good">
                <Glyph name="done" />
              </span>
            )}
            {!isUp(view, seat) && <Glyph name="down" />}
          </span>
          {isUp(view, seat) ? (
            <Meter share={heroes.hp[seat] / stats.maxHp[seat]} label="Health" colour={SEAT_COLOURS[seat]} />
          ) : (
            <Meter share={heroes.revival[seat] / ONE} label="Revival" colour="var(--muted)" />
          )}
        </li>
      ))}
    </ul>
  );
}
