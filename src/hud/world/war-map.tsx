import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CLAN_COLOURS } from '../../render/palette.ts';
import { CLANS } from '../../sim/rules/vocabulary.ts';
import { territoryOf, type Site } from '../../sim/world/atlas.ts';
import { clanName } from '../../sim/world/chronicle.ts';
import { holderOf, reachesAt, type World } from '../../sim/world/world.ts';
import { dashedBorders, outline, scenery, SPOTS } from './map-shapes.ts';
import { tinted } from './parts.tsx';
import './map.css';

interface WarMapProps {
  readonly world: World;
  /** The world tick whose borders are drawn. */
  readonly tick: number;
  readonly chosen: number;
  readonly onChoose: (site: number) => void;
}

const WIDTH = 696;
const KEEP = 'M-8 6V-6h3.2v3h3.2v-6h3.2v6h3.2v-3H8V6Z';
const RIFT = 'M0-7.5L5.5 0 0 7.5-5.5 0Z';
const RIPPLE_WIDTHS = [34, 20, 8];

function SiteMark(props: { site: Site; territory: Int8Array; isChosen: boolean; onChoose: () => void }): JSX.Element {
  const { site, territory, isChosen, onChoose } = props;
  const holder = holderOf(territory, site);
  const isStranded = holder !== site.founder;
  const label = `${site.name}, held by ${clanName(holder)}${isStranded ? `, taken from ${clanName(site.founder)}` : ''}`;
  const press = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onChoose();
  };
  return (
    <g
      class="world-site"
      data-site={site.id}
      data-holder={holder}
      transform={`translate(${SPOTS[site.cell].join(' ')})`}
      style={tinted(holder)}
      role="button"
      tabindex={0}
      aria-label={label}
      aria-pressed={isChosen}
      onClick={onChoose}
      onKeyDown={press}
    >
      <title>{label}</title>
      <circle r={20} fill="transparent" />
      <circle class="world-site-ring" r={13} />
      <path d={site.isCapital ? KEEP : RIFT} fill="var(--clan)" stroke="#0b0a12" stroke-width={1.6} />
      {!site.isCapital && (
        <path d={RIFT} transform="scale(.42)" fill={isStranded ? CLAN_COLOURS[site.founder] : '#fff'} />
      )}
      <text y={site.isCapital ? 27 : 17}>{site.name}</text>
      {site.isCapital && (
        <text class="world-realm-name" y={18}>
          {clanName(holder)}
        </text>
      )}
    </g>
  );
}

export function WarMap({ world, tick, chosen, onChoose }: WarMapProps): JSX.Element {
  const { atlas } = world;
  const fixed = useMemo(() => ({ ...scenery(atlas), baseline: dashedBorders(atlas.baseline) }), [atlas]);
  const reaches = reachesAt(world, tick);
  const { territory, realms, conquests } = useMemo(() => {
    const owners = tick === world.tick ? world.territory : territoryOf(atlas, reaches);
    return {
      territory: owners,
      realms: CLANS.map((_, realm) => outline((cell) => owners[cell] === realm)),
      conquests: outline((cell) => owners[cell] !== atlas.baseline[cell]),
    };
  }, [atlas, reaches.join()]);
  const frame = useRef<HTMLDivElement>(null);
  // A narrow screen shows part of the map, so it opens on the chosen site.
  useLayoutEffect(() => {
    const { scrollWidth, clientWidth } = frame.current!;
    frame.current!.scrollLeft = (SPOTS[atlas.sites[chosen].cell][0] / WIDTH) * scrollWidth - clientWidth / 2;
  }, []);
  return (
    <div ref={frame} class="world-map">
      <svg viewBox={`0 -4 ${WIDTH} 444`} role="group" aria-label="The war map">
        <defs>
          <pattern id="world-hatch" width={4} height={4} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <rect width={0.8} height={4} fill="#ffffff26" />
          </pattern>
          {realms.map((d, realm) => (
            <clipPath key={realm} id={`world-realm-${realm}`}>
              <path d={d} />
            </clipPath>
          ))}
        </defs>
        {RIPPLE_WIDTHS.map((width) => (
          <path key={width} d={fixed.land} fill="none" stroke="#6f9fe0" stroke-opacity={0.06} stroke-width={width} />
        ))}
        <path d={fixed.land} fill="#1b1820" stroke="#05060b" stroke-width={3} />
        {realms.map((d, realm) => (
          <g
            key={realm}
            clip-path={`url(#world-realm-${realm})`}
            style={{ color: CLAN_COLOURS[CLANS[realm]] }}
            stroke="currentColor"
          >
            <path
              d={d}
              data-realm={CLANS[realm]}
              fill="currentColor"
              fill-opacity={0.2}
              stroke-opacity={0.1}
              stroke-width={26}
            />
            <path d={d} fill="none" stroke-opacity={0.18} stroke-width={10} />
            <path d={d} fill="none" stroke-width={2.4} />
          </g>
        ))}
        <path d={conquests} fill="url(#world-hatch)" />
        <path d={fixed.trees} fill="#07100bb0" />
        <path d={fixed.peaks} fill="#0d0b12c8" />
        <path d={fixed.slopes} fill="#ffffff38" />
        <path d={fixed.roads} fill="none" stroke="#f0c36a88" stroke-width={1.2} stroke-dasharray="0 3" />
        <path d={fixed.baseline} fill="none" stroke="#ffffffb0" stroke-width={1} />
        {atlas.sites.map((site) => (
          <SiteMark
            key={site.id}
            site={site}
            territory={territory}
            isChosen={site.id === chosen}
            onChoose={() => onChoose(site.id)}
          />
        ))}
      </svg>
    </div>
  );
}
