/** The arena as a viewer sees it, with a camera that the pointer can drag and zoom. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { timeBudget } from '../../match/match.ts';
import type { Viewer } from '../../match/watch/viewer.ts';
import type { Frame, Point } from '../../render/frame.ts';
import { Arena, ArenaFeed } from '../arena.tsx';
import type { Camera } from './camera.ts';

interface PictureProps {
  readonly viewer: Viewer;
  readonly camera: Camera;
  readonly names: readonly string[];
  readonly hidesHud: boolean;
  readonly children: ComponentChildren;
}

/** Long enough for any seek to finish in one frame, so that scrubbing does not flicker through keyframes. */
const SIM_BUDGET_MS = 50;
/** A hidden tab gets no frames. Playback waits for it, and does not leap when it returns. */
const LONGEST_FRAME_MS = 250;
/** Less than this is a click, which should not let go of the player being followed. */
const LEAST_DRAG_PIXELS = 4;

export function Picture({ viewer, camera, names, hidesHud, children }: PictureProps): JSX.Element {
  const feed = useMemo(() => new ArenaFeed(), []);
  const lastFrameMs = useRef<number | null>(null);
  const grip = useRef<Point | null>(null);
  useLayoutEffect(() => {
    viewer.screen = feed;
    feed.reset();
    return () => void (viewer.screen = null);
  }, [viewer]);

  function frame(nowMs: number): Frame {
    const elapsedMs = Math.min(nowMs - (lastFrameMs.current ?? nowMs), LONGEST_FRAME_MS);
    lastFrameMs.current = nowMs;
    viewer.advance(
      elapsedMs,
      timeBudget(SIM_BUDGET_MS, () => performance.now()),
    );
    const { view } = viewer.sim;
    return { view, names, fraction: viewer.fraction(nowMs), follow: camera.follow(view), zoom: camera.zoom };
  }

  function drag({ clientX: x, clientY: y, buttons, isPrimary }: PointerEvent): void {
    const from = grip.current;
    if (!from || !feed.stage || buttons === 0 || !isPrimary) return;
    const { view } = viewer.sim;
    if (camera.followedSeat(view) !== null && Math.hypot(x - from.x, y - from.y) < LEAST_DRAG_PIXELS) return;
    const [before, after] = [feed.stage.toWorld(from.x, from.y), feed.stage.toWorld(x, y)];
    camera.pan(view, before.x - after.x, before.y - after.y);
    grip.current = { x, y };
  }

  return (
    <div
      class="watch-picture"
      onPointerDown={({ clientX: x, clientY: y }) => (grip.current = { x, y })}
      onPointerMove={drag}
      onPointerLeave={() => (grip.current = null)}
      onWheel={({ deltaY }) => camera.zoomBy(Math.exp(-deltaY / 600))}
    >
      <Arena feed={feed} frame={frame} hidesHud={hidesHud} />
      {children}
    </div>
  );
}
