import type { JSX } from 'preact';
import { isSeated } from '../../sim/rift/queries.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { clockText } from '../kit/format.ts';
import { SeatBadge } from '../kit/seat-badge.tsx';

interface TakeOverProps {
  readonly view: RiftView;
  readonly names: readonly string[];
  readonly followed: number | null;
  readonly onTake: (seat: number) => void;
  readonly onClose: () => void;
}

export function TakeOverDialog({ view, names, followed, onTake, onClose }: TakeOverProps): JSX.Element {
  return (
    <Dialog title={`Play from ${clockText(view.run.tick)}`} onClose={onClose}>
      <p class="muted">
        Take any seat, and bots take the others. This is practice: it earns nothing, and changes nothing.
      </p>
      {names.map(
        (name, seat) =>
          isSeated(view, seat) && (
            <Button key={seat} id={`take-seat-${seat}`} autofocus={seat === followed} onClick={() => onTake(seat)}>
              <SeatBadge seat={seat} />
              <span class="name">{name}</span>
              <span class="muted">{view.setup.rules.archetypes[view.heroes.archetype[seat]].name}</span>
            </Button>
          ),
      )}
    </Dialog>
  );
}
