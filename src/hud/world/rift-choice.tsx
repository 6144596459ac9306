import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readOffer } from '../../sim/world/offer.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { report, type Desk } from './desk.ts';
import { RiftCard } from './rift-card.tsx';
import { WarMap } from './war-map.tsx';

interface RiftChoiceProps {
  readonly guild: Desk;
  /** As the host has published it. */
  readonly offer: string;
  readonly canChoose: boolean;
}

/** The lobby's view of the next rift. The host can pick another from the map. */
export function RiftChoice({ guild, offer: text, canChoose }: RiftChoiceProps): JSX.Element {
  const [isMapOpen, setMapOpen] = useState(false);
  const offer = useMemo(() => readOffer(text), [text]);
  if (!offer) return <p class="muted">The host is choosing a rift.</p>;
  const world = guild.world.value;
  const choose = (site: number): void => {
    setMapOpen(false);
    void report(guild.order({ type: 'choose', choices: { site } }));
  };
  return (
    <div class="stack">
      <RiftCard offer={offer} guild={canChoose ? guild : undefined} />
      {canChoose && (
        <Button id="choose-rift" size="small" onClick={() => setMapOpen(true)}>
          Choose another rift on the map
        </Button>
      )}
      {canChoose && isMapOpen && (
        <Dialog wide title="Choose a rift" onClose={() => setMapOpen(false)}>
          <WarMap world={world} tick={world.tick} chosen={offer.site} onChoose={choose} />
        </Dialog>
      )}
    </div>
  );
}
