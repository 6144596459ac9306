import type { JSX } from 'preact';
import { below, createStream, deriveSeed } from '../../sim/core/random.ts';
import type { Foe } from '../../sim/world/offer.ts';
import { CROWN, INK, KINDREDS, REGALIA, SCARS, type Mark } from './face-art.ts';
import { tinted } from './parts.tsx';

export type Likeness = Pick<Foe, 'id' | 'name' | 'clan' | 'rank' | 'scars' | 'isHunting'>;

const SHOULDERS = 'M0 18H11L14 31Q38 35 43 52H0';
const HUNTING_GLOW = '#ff4a3d';

/** Both halves, with the right one in shadow. */
function Mirrored({ marks }: { marks: readonly Mark[] }): JSX.Element {
  const half = marks.map(([d, colour, width], index) =>
    width ? (
      <path key={index} d={d} fill="none" stroke={colour} stroke-width={width} />
    ) : (
      <path key={index} d={d} fill={colour} />
    ),
  );
  return (
    <>
      <g transform="translate(.2) scale(-1 1)">{half}</g>
      <g class="world-face-shade">{half}</g>
    </>
  );
}

/** The same champion always has the same face. Its history adds scars, regalia and a hunter's eyes. */
export function Face({ of: { id, name, clan, rank, scars, isHunting } }: { of: Likeness }): JSX.Element {
  const stream = createStream(deriveSeed(id, name), 'draw');
  const pick = <T,>(options: readonly T[]): T => options[below(stream, options.length)];
  const { skins, cloth, glow, behind, heads, features, eyes } = KINDREDS[clan];
  const [skin, adornment, head, eye] = [pick(skins), pick(behind), pick(heads), pick(eyes)];
  const marks = features.flatMap(pick);
  const build = `scale(${0.94 + below(stream, 15) / 100} ${0.96 + below(stream, 9) / 100})`;
  const light = isHunting ? HUNTING_GLOW : glow;
  return (
    <svg class="world-face" viewBox="-50 -50 100 100" style={tinted(clan)} data-hunting={isHunting} aria-hidden="true">
      <Mirrored marks={[[SHOULDERS, cloth], ...REGALIA[rank]]} />
      <g transform={rank === 'whelp' ? `translate(0 5) scale(.88) ${build}` : build}>
        <Mirrored marks={adornment} />
        <Mirrored marks={[[head, INK, 2.6]]} />
        <Mirrored marks={[[head, skin], ...marks, ...(rank === 'apex' ? [[CROWN[0], INK, 2] as const, CROWN] : [])]} />
        {SCARS.slice(0, scars).map((d) => (
          <path key={d} d={d} fill="none" stroke="#ff8a80" stroke-width={1.3} />
        ))}
        <g fill={light} style={{ filter: `drop-shadow(0 0 2px ${light})` }}>
          <path d={eye} />
          <path d={eye} transform="scale(-1 1)" />
        </g>
      </g>
    </svg>
  );
}
