/** The row of playback controls. */
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../kit/button.tsx';
import { clockText } from '../kit/format.ts';

interface TransportProps {
  readonly tick: number;
  readonly lengthTicks: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly speeds: readonly number[];
  readonly onToggle: () => void;
  readonly onStep: (ticks: number) => void;
  readonly onMarker: (direction: number) => void;
  readonly onSpeed: (speed: number) => void;
  /** At the far end of the row. */
  readonly children: ComponentChildren;
}

const ICONS = {
  play: 'M3 1 14 8 3 15Z',
  pause: 'M3 1h4v14H3ZM9 1h4v14H9Z',
  step: 'M2 3h2.5v10H2ZM6.5 3 14 8 6.5 13Z',
  marker: 'M0 3 6.5 8 0 13ZM6.5 3 13 8 6.5 13ZM13 3h2v10h-2Z',
} as const;

function Icon({ name, isBack }: { name: keyof typeof ICONS; isBack?: boolean }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} transform={isBack ? 'matrix(-1 0 0 1 16 0)' : undefined} />
    </svg>
  );
}

export function Transport(props: TransportProps): JSX.Element {
  const { tick, lengthTicks, isPlaying, speed, speeds, onToggle, onStep, onMarker, onSpeed, children } = props;
  return (
    <div class="row spread">
      <div class="row">
        <Button kind="quiet" size="small" label="Previous marker" onClick={() => onMarker(-1)}>
          <Icon name="marker" isBack />
        </Button>
        <Button kind="quiet" size="small" label="One tick back" onClick={() => onStep(-1)}>
          <Icon name="step" isBack />
        </Button>
        <Button id="play" size="small" label={isPlaying ? 'Pause' : 'Play'} onClick={onToggle}>
          <Icon name={isPlaying ? 'pause' : 'play'} />
        </Button>
        <Button kind="quiet" size="small" label="One tick forward" onClick={() => onStep(1)}>
          <Icon name="step" />
        </Button>
        <Button kind="quiet" size="small" label="Next marker" onClick={() => onMarker(1)}>
          <Icon name="marker" />
        </Button>
        <select
          id="speed"
          aria-label="Speed"
          value={speed}
          onChange={({ currentTarget }) => onSpeed(Number(currentTarget.value))}
        >
          {speeds.map((option) => (
            <option key={option} value={option}>
              {option}×
            </option>
          ))}
        </select>
        <span class="watch-clock">
          <b>{clockText(tick)}</b> / {clockText(lengthTicks)} <span class="muted small">tick {tick}</span>
        </span>
      </div>
      <div class="row">{children}</div>
    </div>
  );
}
