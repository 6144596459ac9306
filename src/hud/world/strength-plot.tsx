import type { JSX } from 'preact';
import { CLAN_COLOURS } from '../../render/palette.ts';
import { CLANS, type ClanId } from '../../sim/rules/vocabulary.ts';
import { clanName } from '../../sim/world/chronicle.ts';
import { strengthAt } from '../../sim/world/strength.ts';
import { BANDS } from '../../sim/world/weights.ts';
import type { World } from '../../sim/world/world.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [28, 470, 6, 196];
const LABEL_GAP = 13;
const MARGIN = 6;

/** Every clan's strength over the time that still counts. With a `focus`, the others are faint. */
export function StrengthPlot({ world, focus }: { world: World; focus: ClanId | null }): JSX.Element {
  const { strength: curve } = world.weights;
  const first = Math.max(0, world.tick - curve.decayTicks);
  const ticks = Array.from({ length: world.tick - first + 1 }, (_, i) => first + i);
  const lines = CLANS.map((clan) => ({
    clan,
    values: ticks.map((tick) => strengthAt(world.shocks[clan], tick, curve)),
  }));
  const shown = [
    ...lines.flatMap(({ values }) => values),
    curve.bandFloors[0] - MARGIN,
    curve.bandFloors.at(-1)! + MARGIN,
  ];
  const [low, high] = [Math.min(...shown) - MARGIN, Math.max(...shown) + MARGIN];
  const x = (tick: number): number => LEFT + ((RIGHT - LEFT) * (tick - first)) / Math.max(1, world.tick - first);
  const y = (strength: number): number => BOTTOM - ((BOTTOM - TOP) * (strength - low)) / (high - low);
  const edges = [low, ...curve.bandFloors, high];

  // Each name sits by its line's end, pushed apart where lines end close together.
  const ranked = lines.toSorted((a, b) => world.strengths[b.clan] - world.strengths[a.clan]);
  let lastLabelY = TOP - LABEL_GAP / 2;
  const labelYs = ranked.map(({ clan }, place) => {
    const lowest = BOTTOM - LABEL_GAP * (ranked.length - 1 - place);
    return (lastLabelY = Math.min(lowest, Math.max(lastLabelY + LABEL_GAP, y(world.strengths[clan]))));
  });
  return (
    <div class="scrolls world-plot-frame">
      <svg class="world-plot" viewBox="0 0 600 214" role="img" aria-label={`Clan strength since day ${first}`}>
        {BANDS.map((band, index) => (
          <g key={band} class="world-band" data-band={band}>
            <rect
              x={LEFT}
              width={RIGHT - LEFT}
              y={y(edges[index + 1])}
              height={y(edges[index]) - y(edges[index + 1]) - 1}
            />
            <text x={LEFT + 5} y={y(edges[index + 1]) + 11}>
              {band}
            </text>
          </g>
        ))}
        {curve.bandFloors.map((floor) => (
          <text key={floor} x={LEFT - 5} y={y(floor) + 3} text-anchor="end">
            {floor}
          </text>
        ))}
        <text x={LEFT} y={BOTTOM + 13}>
          Day {first}
        </text>
        <text x={RIGHT} y={BOTTOM + 13} text-anchor="end">
          Today, day {world.tick}
        </text>
        {ranked.map(({ clan, values }, place) => (
          <g key={clan} style={{ color: CLAN_COLOURS[clan] }} opacity={focus === null || focus === clan ? 1 : 0.55}>
            <polyline
              points={values.map((value, i) => `${x(ticks[i]).toFixed(1)},${y(value).toFixed(1)}`).join(' ')}
              stroke-width={focus === clan ? 2.4 : 1.3}
            />
            <polyline
              points={`${RIGHT},${y(world.strengths[clan])} ${RIGHT + 10},${labelYs[place]}`}
              stroke-width={0.6}
            />
            <text x={RIGHT + 13} y={labelYs[place] + 3} style={{ fill: 'currentColor' }}>
              {Math.floor(world.strengths[clan])} {clanName(clan)}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
