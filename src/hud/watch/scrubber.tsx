/** The bar under the picture: the damage graph, the markers, and a slider laid over both. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Mismatch } from '../../match/replay/verify.ts';
import type { Marker, Timeline } from '../../match/watch/timeline.ts';
import { SEAT_COLOURS } from '../../render/palette.ts';
import { TICKS_PER_SECOND } from '../../sim/rules/vocabulary.ts';
import { clockText, countText } from '../kit/format.ts';
import { momentText } from './words.ts';

interface ScrubberProps {
  readonly timeline: Timeline;
  readonly tick: number;
  readonly lengthTicks: number;
  readonly names: readonly string[];
  /** A party picks at much the same moments, so only the followed player's picks are marked. */
  readonly followed: number | null;
  readonly mismatch: Mismatch | null;
  readonly onSeek: (tick: number) => void;
}

const MOST_POINTS = 200;
/** An endless run has thousands of downs. The keys still reach every marker. */
const MOST_MARKERS = 400;
const SYMBOLS = { down: '✕', pick: '▴', champion: '◆' } as const;

function percent(share: number): string {
  return `${(100 * Math.min(1, share || 0)).toFixed(3)}%`;
}

function damageRate(damage: Timeline['damage'], second: number, spanSeconds: number, seat: number): number {
  const from = Math.max(0, second - spanSeconds);
  return (damage[second][seat] - damage[from][seat]) / Math.max(1, second - from);
}

/** Damage a second, with the seats stacked. One unit across is one second. */
function DamageGraph({ damage }: Pick<Timeline, 'damage'>): JSX.Element {
  const last = damage.length - 1;
  const stepSeconds = Math.ceil(damage.length / MOST_POINTS);
  const seconds = Array.from({ length: Math.ceil(last / stepSeconds) + 1 }, (_, at) =>
    Math.min(last, at * stepSeconds),
  );
  let heights = seconds.map(() => 0);
  const layers = damage[last].flatMap((total, seat) => {
    if (total === 0) return [];
    heights = heights.map((height, at) => height + damageRate(damage, seconds[at], 2 * stepSeconds, seat));
    return [{ seat, heights }];
  });
  const peak = Math.max(1, ...heights);
  return (
    <svg viewBox={`0 0 ${Math.max(1, last)} 100`} preserveAspectRatio="none" aria-hidden="true">
      {layers.reverse().map((layer) => {
        const points = layer.heights.map((height, at) => `${seconds[at]},${(100 - (95 * height) / peak).toFixed(1)}`);
        return (
          <polygon key={layer.seat} fill={SEAT_COLOURS[layer.seat]} points={`0,100 ${points.join(' ')} ${last},100`} />
        );
      })}
    </svg>
  );
}

function Markers({ timeline, lengthTicks, names, followed, onSeek }: ScrubberProps): JSX.Element {
  const every = Math.ceil(timeline.markers.length / MOST_MARKERS);
  const isShown = (marker: Marker, index: number): boolean => {
    if (marker.kind === 'pick') return followed === null || marker.seat === followed;
    return marker.kind !== 'down' || index % every === 0;
  };
  return (
    <>
      {timeline.markers.filter(isShown).map((marker) => (
        <button
          type="button"
          tabIndex={-1}
          class={`watch-marker ${marker.kind}`}
          style={{ left: percent(marker.tick / lengthTicks), color: 'seat' in marker ? SEAT_COLOURS[marker.seat] : '' }}
          title={`${clockText(marker.tick)} ${momentText(marker, names)}`}
          onClick={() => onSeek(marker.tick)}
        >
          {marker.kind === 'node' ? momentText(marker, names) : SYMBOLS[marker.kind]}
        </button>
      ))}
    </>
  );
}

function hoverText({ damage }: Timeline, tick: number): string {
  const second = Math.floor(tick / TICKS_PER_SECOND);
  if (second >= damage.length) return clockText(tick);
  const rate = damage[second].reduce((sum, _, seat) => sum + damageRate(damage, second, 2, seat), 0);
  return `${clockText(tick)} · ${countText(Math.round(rate))} damage a second`;
}

export function Scrubber(props: ScrubberProps): JSX.Element {
  const { timeline, tick, lengthTicks, mismatch, names, onSeek } = props;
  const [hoverShare, setHoverShare] = useState<number | null>(null);
  const { damage, markers } = timeline;
  // A live run grows with every tick, but these need move only once a second.
  const graph = useMemo(() => <DamageGraph damage={damage} />, [damage.at(-1)]);
  const marks = useMemo(() => <Markers {...props} />, [damage.at(-1), markers.at(-1), names, props.followed]);
  const graphShare = ((damage.length - 1) * TICKS_PER_SECOND) / lengthTicks;
  return (
    <div class="watch-scrubber">
      <div class="watch-graph" style={{ width: percent(graphShare) }}>
        {graph}
      </div>
      <i class="watch-ahead" style={{ left: percent(tick / lengthTicks) }} />
      <i class="watch-unread" style={{ left: percent(timeline.ticks / lengthTicks) }} />
      {mismatch && <i class="watch-astray" style={{ left: percent(mismatch.fromTick / lengthTicks) }} />}
      <input
        id="scrubber"
        type="range"
        aria-label="Position"
        aria-valuetext={clockText(tick)}
        min={0}
        max={lengthTicks}
        value={tick}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
        onPointerMove={({ offsetX, currentTarget }) => setHoverShare(Math.max(0, offsetX / currentTarget.clientWidth))}
        onPointerLeave={() => setHoverShare(null)}
      />
      {marks}
      {hoverShare !== null && (
        <span class="watch-hover" style={{ left: percent(hoverShare), translate: `-${percent(hoverShare)}` }}>
          {hoverText(timeline, Math.min(1, hoverShare) * lengthTicks)}
        </span>
      )}
    </div>
  );
}
