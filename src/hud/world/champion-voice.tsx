/** In the fight: a champion says what it remembers as it arrives, and when it kneels, each verdict shows its price. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Rank, Stage } from '../../sim/rift/codes.ts';
import { ROLES } from '../../sim/rift/setup.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import { checkOffer, type Foe } from '../../sim/world/offer.ts';
import { DEFAULT_WEIGHTS } from '../../sim/world/weights.ts';
import { Face } from './face.tsx';
import { GrudgeMeter, tinted } from './parts.tsx';

const SPEECH_TICKS = 7 * TICKS_PER_SECOND;
const POLL_MS = 200;

/** The role of the champion who has the floor, and whether it kneels. */
function cueOf({ run, enemies, bosses }: RiftView): readonly [role: number, isKneeling: boolean] {
  const isKneeling = run.stage === Stage.Verdict;
  const isArriving = run.stage === Stage.Fight && run.stageTicks < SPEECH_TICKS;
  const isThere = run.bossCount > 0 && enemies.rank[0] === Rank.Champion;
  return [isThere && (isKneeling || isArriving) ? bosses.role[0] : -1, isKneeling];
}

function Stakes({ foe }: { foe: Foe }): JSX.Element {
  const { strength, grudge } = DEFAULT_WEIGHTS;
  const wouldHunt = foe.grudge + grudge.spared >= grudge.hunting;
  return (
    <ul class="world-list small">
      <li>
        <b>Kill</b> Clan strength −{-strength.kill}
      </li>
      <li>
        <b>Execute</b> −{-strength.execution}, and angers the kin
      </li>
      <li class={wouldHunt ? 'bad' : ''}>
        <b>Spare</b> {wouldHunt ? 'It will hunt you' : `Grudge +${grudge.spared}`}
      </li>
    </ul>
  );
}

/** `world` is the run's own, as its host sent it. */
export function ChampionVoice({ view, world }: { view: RiftView; world: unknown }): JSX.Element | null {
  const offer = useMemo(() => checkOffer(world), [world]);
  const [role, setRole] = useState(-1);
  const [isKneeling, setKneeling] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => {
      const cue = cueOf(view);
      setRole(cue[0]);
      setKneeling(cue[1]);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [view]);
  const foe = offer?.foes[ROLES[role]];
  if (!foe) return null;
  return (
    <div class="world-voice world-foe" style={tinted(foe.clan)} role="status">
      <Face of={foe} />
      <div class="grow">
        <h3>{foe.name}</h3>
        {isKneeling ? <Stakes foe={foe} /> : <q>{foe.taunt}</q>}
        {!isKneeling && foe.grudge > 0 && <GrudgeMeter foe={foe} />}
      </div>
    </div>
  );
}
