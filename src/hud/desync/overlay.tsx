import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Side } from '../../match/desync/findings.ts';
import type { Difference } from '../../match/desync/state.ts';
import { Button } from '../kit/button.tsx';
import { Panel } from '../kit/panel.tsx';
import { paintOverlay, placeOf, SIDE_COLOURS } from './overlay-paint.ts';

interface OverlayProps {
  readonly sides: readonly Side[];
  /** At least one. */
  readonly differences: readonly Difference[];
  readonly focus: Difference | null;
  readonly onUnfocus: () => void;
}

const CANVAS_PIXELS = 1200;

export function Overlay({ sides, differences, focus, onUnfocus }: OverlayProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { values } = focus ?? differences[0];
  const [ours, theirs] = [sides[0], sides[values.findIndex((value) => value !== values[0])] ?? sides[1]];
  const centre = focus ? (placeOf(ours.state, focus) ?? placeOf(theirs.state, focus)) : undefined;
  useEffect(() => paintOverlay(canvas.current!, [ours.state, theirs.state], differences, centre), [sides, focus]);
  const zoomOut = centre && (
    <Button size="small" onClick={onUnfocus}>
      Whole arena
    </Button>
  );
  return (
    <Panel title="Both states" actions={zoomOut}>
      <canvas
        ref={canvas}
        class="desync-overlay"
        width={CANVAS_PIXELS}
        height={CANVAS_PIXELS}
        role="img"
        aria-label="The arena in both states, with the entities that differ ringed"
      />
      <p class="row small">
        <span style={{ color: SIDE_COLOURS[0] }}>● {ours.name}</span>
        <span style={{ color: SIDE_COLOURS[1] }}>○ {theirs.name}</span>
        <span class="muted">Large rings mark what differs. Choose a field to zoom in on it.</span>
      </p>
    </Panel>
  );
}
