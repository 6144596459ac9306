import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CLANS } from '../../sim/rules/vocabulary.ts';
import { clanName } from '../../sim/world/chronicle.ts';
import { makeOffer } from '../../sim/world/offer.ts';
import { bandOf, strengthAt } from '../../sim/world/strength.ts';
import { Button } from '../kit/button.tsx';
import { Panel } from '../kit/panel.tsx';
import { Screen } from '../kit/screen.tsx';
import { report, type Desk } from './desk.ts';
import { BandTag, tinted } from './parts.tsx';
import { RiftCard } from './rift-card.tsx';
import { UnfinishedRun } from './save-panel.tsx';
import { WarMap } from './war-map.tsx';

const PLAYBACK_STEP_MS = 110;

export function MapScreen({ guild }: { guild: Desk }): JSX.Element {
  const world = guild.world.value;
  const { strength: curve } = world.weights;
  const offer = makeOffer(world);
  const span = Math.min(world.tick, curve.decayTicks);
  const [ticksAgo, setTicksAgo] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const tick = Math.max(0, world.tick - ticksAgo);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => (ticksAgo > 0 ? setTicksAgo(ticksAgo - 1) : setPlaying(false)), PLAYBACK_STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, ticksAgo]);
  const show = (ago: number, plays = false): void => {
    setTicksAgo(ago);
    setPlaying(plays);
  };
  const choose = (site: number): void => {
    show(0);
    void report(guild.order({ type: 'choose', choices: { site } }));
  };
  return (
    <Screen title="War map" actions={<span class="muted">Day {world.tick}. Each fight you finish is a day.</span>}>
      <UnfinishedRun guild={guild} />
      <div class="world-split">
        <div class="stack">
          <WarMap world={world} tick={tick} chosen={offer.site} onChoose={choose} />
          <div class="row">
            <Button id="play-war" size="small" onClick={() => show(ticksAgo || span, !isPlaying)}>
              {isPlaying ? 'Pause' : 'Replay the war'}
            </Button>
            <input
              class="grow"
              type="range"
              aria-label="Day shown"
              min={world.tick - span}
              max={world.tick}
              value={tick}
              onInput={({ currentTarget }) => show(world.tick - currentTarget.valueAsNumber)}
            />
            <b class="number world-day">{ticksAgo === 0 ? 'Today' : `Day ${tick}`}</b>
          </div>
          <p class="small muted">
            Strong clans push their borders out. The dashed line is where equal clans would meet, and hatched land has
            changed hands.
          </p>
        </div>
        <div class="stack">
          <Panel>
            <RiftCard offer={offer} guild={guild} />
            <div class="row world-fill">
              <Button kind="primary" href="#solo">
                Fight solo
              </Button>
              <Button href="#host">Host friends</Button>
            </div>
          </Panel>
          <Panel>
            <ul class="stack tight world-list">
              {CLANS.map((clan) => {
                const strength = strengthAt(world.shocks[clan], tick, curve);
                return (
                  <li key={clan} class="row spread" style={tinted(clan)}>
                    <a class="world-clan" href={`#clans=${clan}`}>
                      {clanName(clan)}
                    </a>
                    <BandTag band={bandOf(strength, curve)} strength={strength} />
                  </li>
                );
              })}
            </ul>
          </Panel>
        </div>
      </div>
    </Screen>
  );
}
