import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DEFAULT_RULES } from '../../sim/rules/defaults.ts';
import { CHAMPION_RANKS, CLANS, type ClanId } from '../../sim/rules/vocabulary.ts';
import { byGrudge, grudgeFrom, type Champion } from '../../sim/world/champions.ts';
import { clanName } from '../../sim/world/chronicle.ts';
import { describeEvent } from '../../sim/world/lines.ts';
import { foeOf, makeOffer } from '../../sim/world/offer.ts';
import { bandOf, weightOf } from '../../sim/world/strength.ts';
import type { World } from '../../sim/world/world.ts';
import { Panel } from '../kit/panel.tsx';
import { Screen } from '../kit/screen.tsx';
import type { Desk } from './desk.ts';
import { Face } from './face.tsx';
import { BandTag, GrudgeMeter, tinted } from './parts.tsx';
import { StrengthPlot } from './strength-plot.tsx';
import './clans.css';

const FALLEN_SHOWN = 10;

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function Dossier({ world, champion }: { world: World; champion: Champion }): JSX.Element {
  const foe = foeOf(world, champion);
  const { grudge } = world.weights;
  return (
    <Panel class="world-dossier">
      <div class="world-dossier-head" data-gone={!champion.isLiving}>
        <Face of={foe} />
        <div class="stack tight grow">
          <span class="world-kicker">{champion.isLiving ? champion.rank : `Once ${champion.rank}`}</span>
          <h3>{champion.name}</h3>
          {champion.isLiving && <GrudgeMeter foe={foe} />}
        </div>
      </div>
      {champion.isLiving && <q class="world-taunt">{foe.taunt}</q>}
      <ol class="world-history world-list small">
        {champion.history.toReversed().map((event, index) => {
          const [wrong, weight] = [grudgeFrom(event, world.weights), weightOf(event, world.weights.strength)];
          return (
            <li key={index}>
              <span class="muted">Day {event.tick}</span>
              <p>{describeEvent(world, event)}</p>
              {wrong !== 0 && <span class="warn">{signed(wrong)} grudge</span>}
              {weight !== 0 && <span class="muted">{signed(weight)} strength</span>}
            </li>
          );
        })}
      </ol>
      <p class="small muted">
        An escape adds {grudge.fled} to a grudge, mercy {grudge.spared}, and a clanmate’s execution {grudge.kinExecuted}
        . At {grudge.hunting} a champion hunts you, and raids your forge.
      </p>
    </Panel>
  );
}

function ClanTabs({
  world,
  shown,
  onShow,
}: {
  world: World;
  shown: ClanId;
  onShow: (clan: ClanId) => void;
}): JSX.Element {
  return (
    <div class="world-tabs">
      {CLANS.map((clan) => {
        const living = world.roster.living[clan];
        const hunters = living.filter(({ huntingSince }) => huntingSince !== null).length;
        return (
          <button
            key={clan}
            class="world-card"
            style={tinted(clan)}
            aria-pressed={clan === shown}
            onClick={() => onShow(clan)}
          >
            <b class="world-clan">{clanName(clan)}</b>
            <BandTag band={bandOf(world.strengths[clan], world.weights.strength)} strength={world.strengths[clan]} />
            {hunters > 0 && <span class="small bad">{hunters} hunting you</span>}
          </button>
        );
      })}
    </div>
  );
}

/** `focus` is from the address: a clan's id or a champion's. */
export function ClansScreen({ guild, focus }: { guild: Desk; focus: string }): JSX.Element {
  const world = guild.world.value;
  const { champions, living } = world.roster;
  const bitterest = (clan: ClanId): number => living[clan].toSorted(byGrudge)[0].id;
  const [id, setId] = useState(() =>
    /^\d+$/.test(focus) ? Number(focus) : bitterest(CLANS.find((clan) => clan === focus) ?? makeOffer(world).clan),
  );
  const dossier = useRef<HTMLDivElement>(null);
  const chosen = champions[id] ?? champions[0];
  const { clan } = chosen;
  const fallen = champions
    .filter((other) => other.clan === clan && !other.isLiving)
    .sort((a, b) => b.history.at(-1)!.tick - a.history.at(-1)!.tick)
    .slice(0, FALLEN_SHOWN);

  const card = (champion: Champion): JSX.Element => {
    const foe = foeOf(world, champion);
    const open = (): void => {
      setId(champion.id);
      dossier.current!.firstElementChild!.firstElementChild!.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
    };
    return (
      <button
        key={champion.id}
        class="world-card world-champion"
        data-gone={!champion.isLiving}
        title={champion.isLiving ? foe.taunt : champion.name}
        aria-pressed={champion === chosen}
        onClick={open}
      >
        <Face of={foe} />
        {champion.isLiving && (
          <span class="stack tight grow">
            <b>{champion.name}</b>
            <GrudgeMeter foe={foe} />
          </span>
        )}
      </button>
    );
  };
  return (
    <Screen title="The clans">
      <ClanTabs world={world} shown={clan} onShow={(other) => setId(bitterest(other))} />
      <div class="world-split" style={tinted(clan)}>
        <Panel class="world-pyramid">
          <p class="small muted">{DEFAULT_RULES.clans[CLANS.indexOf(clan)].text}</p>
          {CHAMPION_RANKS.toReversed().map((rank) => (
            <div key={rank} class="world-rank" data-rank={rank}>
              <span class="world-kicker">{rank === 'apex' ? rank : `${rank}s`}</span>
              <div>{living[clan].filter((champion) => champion.rank === rank).map(card)}</div>
            </div>
          ))}
          {fallen.length > 0 && (
            <div class="world-rank" data-rank="fallen">
              <span class="world-kicker">The fallen</span>
              <div>{fallen.map(card)}</div>
            </div>
          )}
        </Panel>
        <div ref={dossier}>
          <Dossier world={world} champion={chosen} />
        </div>
      </div>
      <Panel title="Strength">
        <StrengthPlot world={world} focus={clan} />
      </Panel>
    </Screen>
  );
}
