/** Small pieces that several of the world's screens share. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CLAN_COLOURS } from '../../render/palette.ts';
import { paintHero } from '../../render/portraits.ts';
import { ONE } from '../../sim/core/scaled.ts';
import { DEFAULT_RULES } from '../../sim/rules/defaults.ts';
import { ARCHETYPES, type ArchetypeId, type ClanId } from '../../sim/rules/vocabulary.ts';
import type { Echo } from '../../sim/world/echoes.ts';
import { quote, type Order } from '../../sim/world/forge.ts';
import type { Foe } from '../../sim/world/offer.ts';
import { DEFAULT_WEIGHTS, type Band, type Weights } from '../../sim/world/weights.ts';
import { Button } from '../kit/button.tsx';
import { countText } from '../kit/format.ts';
import { Meter } from '../kit/meter.tsx';
import { report, type Desk } from './desk.ts';
import './world.css';

/** A style that sets `--clan` for everything inside. */
export function tinted(clan: ClanId): Record<string, string> {
  return { '--clan': CLAN_COLOURS[clan] };
}

export function archetypeName(archetype: ArchetypeId): string {
  return DEFAULT_RULES.archetypes[ARCHETYPES.indexOf(archetype)].name;
}

export function renownText(scaled: number): string {
  return countText(Math.floor(scaled / ONE));
}

export function Ore({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="world-ore">
      <svg viewBox="0 0 12 12" role="img" aria-label="Ore">
        <path d="M3 1h6l3 4-6 7-6-7z" fill="#e8862e" />
        <path d="M3 1h6l-1 4h-4zM4 5h4l-2 7z" fill="#ffd98a" />
      </svg>
      {countText(amount)}
    </span>
  );
}

const BAND_MARKS: Readonly<Record<Band, string>> = { broken: '▼▼', weakened: '▼', standing: '◆', ascendant: '▲' };

export function BandTag({ band, strength }: { band: Band; strength: number }): JSX.Element {
  return (
    <span
      class="tag world-band"
      data-band={band}
      title="The clan's strength. Strong clans field more elites and pay more."
    >
      <i aria-hidden="true">{BAND_MARKS[band]}</i> {band} {Math.floor(strength)}
    </span>
  );
}

export function GrudgeMeter({ foe }: { foe: Pick<Foe, 'grudge' | 'isHunting'> }): JSX.Element {
  const { hunting } = DEFAULT_WEIGHTS.grudge;
  const text = foe.isHunting ? 'Hunting you' : foe.grudge > 0 ? `Grudge ${foe.grudge} of ${hunting}` : 'No grudge';
  return (
    <div class="world-grudge" data-hunting={foe.isHunting}>
      <Meter share={foe.grudge / hunting} label="Grudge" colour={foe.isHunting ? 'var(--bad)' : 'var(--warn)'} />
      <span>{text}</span>
    </div>
  );
}

export function ExperienceMeter({ echo, weights }: { echo: Echo; weights: Weights }): JSX.Element {
  const [from, to] = weights.experience.levels.slice(echo.level - 1);
  if (to === undefined) return <span class="small gold">At the highest level</span>;
  return (
    <div class="stack tight small muted">
      <Meter share={(echo.experience - from) / (to - from)} label="Experience" colour="var(--rift)" />
      <span>
        {echo.experience < to ? `${countText(echo.experience)} of ${countText(to)}` : 'Enough'} experience for level{' '}
        {echo.level + 1}
      </span>
    </div>
  );
}

export function EchoFigure({ archetype }: { archetype: ArchetypeId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintHero(canvas.current!, archetype, ARCHETYPES.indexOf(archetype)), [archetype]);
  return <canvas ref={canvas} class="world-figure" width={160} height={160} aria-hidden="true" />;
}

interface BuyProps {
  readonly guild: Desk;
  readonly order: Extract<Order, { type: 'forge' | 'guild' | 'level' }>;
  readonly children: string;
}

/** A price, and under it the reason when it cannot be paid. Nothing at all once there is nothing higher. */
export function Buy({ guild, order, children }: BuyProps): JSX.Element | null {
  const { ore, obstacle } = quote(guild.world.value, order);
  if (ore === null) return null;
  return (
    <div class="row" data-buy={order.type}>
      <Button
        size="small"
        kind={obstacle ? undefined : 'primary'}
        disabled={obstacle !== null}
        onClick={() => void report(guild.order(order))}
      >
        {children} <Ore amount={ore} />
      </Button>
      {obstacle && <span class="small muted">{obstacle}</span>}
    </div>
  );
}
