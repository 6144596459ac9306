/** The screen that replays and spectators share: picture, players, bar and controls. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { Meter } from '../../hud/kit/meter.tsx';
import { HelpDialog } from '../../hud/watch/help.tsx';
import { Scrubber } from '../../hud/watch/scrubber.tsx';
import { Squad } from '../../hud/watch/squad.tsx';
import { TakeOverDialog } from '../../hud/watch/take-over.tsx';
import { Transport } from '../../hud/watch/transport.tsx';
import '../../hud/watch/watch.css';
import { hashText } from '../../match/desync/history.ts';
import type { Mismatch } from '../../match/replay/verify.ts';
import { SPEEDS, type Viewer } from '../../match/watch/viewer.ts';
import { isOver } from '../../sim/rift/queries.ts';
import { Camera } from './camera.ts';
import { Picture } from './picture.tsx';
import { pressShortcut, SHORTCUTS, type Controls } from './shortcuts.ts';

interface TheatreProps {
  readonly viewer: Viewer;
  readonly title: string;
  readonly names: readonly string[];
  readonly mismatch: Mismatch | null;
  /** Tags and sentences beside the title. */
  readonly status: ComponentChildren;
  readonly actions: ComponentChildren;
  /** Shown over the picture. */
  readonly notice?: ComponentChildren;
  /** Null where this run cannot be played on. */
  readonly onTakeOver: ((seat: number) => void) | null;
}

const REFRESH_MS = 66;
const ROOM_FOR_SQUAD = '(min-width: 900px)';

/** Re-renders the caller often enough for figures that are read from a running sim. */
export function useRefresh(): void {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
}

/** A button that was clicked would keep the focus, and with it the space bar. */
function releaseFocus({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
}

export function Theatre({
  viewer,
  title,
  names,
  mismatch,
  status,
  actions,
  notice,
  onTakeOver,
}: TheatreProps): JSX.Element {
  const camera = useMemo(() => new Camera(), []);
  const [showsSquad, setShowsSquad] = useState(() => matchMedia(ROOM_FOR_SQUAD).matches);
  const [hidesHud, setHidesHud] = useState(false);
  const [dialog, setDialog] = useState<'help' | 'take-over' | null>(null);
  const canTakeOver = (): boolean => onTakeOver !== null && !viewer.isBusy && !isOver(viewer.sim.view);
  const controls: Controls = {
    viewer,
    camera,
    toggleSquad: () => setShowsSquad((shows) => !shows),
    toggleHud: () => setHidesHud((hides) => !hides),
    showHelp: () => setDialog('help'),
    takeOver() {
      if (!canTakeOver()) return;
      viewer.pauseAt(viewer.tick);
      setDialog('take-over');
    },
  };
  useEffect(() => {
    const press = (event: KeyboardEvent): void => pressShortcut(event, controls);
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [viewer]);

  const { sim, tick, lengthTicks, timeline } = viewer;
  const { view } = sim;
  const followed = camera.followedSeat(view);
  const close = (): void => setDialog(null);
  return (
    <main
      class="watch"
      id="viewer"
      data-tick={sim.tick}
      data-hash={hashText(sim.checkpoints.chain)}
      onClick={releaseFocus}
    >
      <header class="watch-top row">
        <Button kind="quiet" size="small" href={viewer.liveRun ? '#' : '#replays'}>
          {viewer.liveRun ? '‹ Leave' : '‹ Replays'}
        </Button>
        <h1>{title}</h1>
        <div class="watch-status row small" id="viewer-status">
          {status}
        </div>
        {actions}
        <Button kind="quiet" size="small" label="Keys and help" onClick={controls.showHelp}>
          ?
        </Button>
      </header>
      <Picture viewer={viewer} camera={camera} names={names} hidesHud={hidesHud}>
        {tick > timeline.ticks ? (
          <div class="watch-notice panel stack tight">
            Running the log up to there…
            <Meter share={timeline.ticks / tick} label="Progress" />
          </div>
        ) : (
          notice && <div class="watch-notice panel stack tight">{notice}</div>
        )}
      </Picture>
      {showsSquad && (
        <Squad
          view={view}
          names={names}
          presses={viewer.recentPresses()}
          followed={followed}
          onFollow={(seat) => camera.followSeat(seat)}
        />
      )}
      <footer class="watch-deck">
        <Scrubber {...{ timeline, tick, lengthTicks, names, followed, mismatch }} onSeek={(to) => viewer.seek(to)} />
        <Transport
          {...{ tick, lengthTicks }}
          isPlaying={viewer.isPlaying}
          speed={viewer.speed}
          speeds={SPEEDS}
          onToggle={() => viewer.togglePlaying()}
          onStep={(ticks) => viewer.stepBy(ticks)}
          onMarker={(direction) => viewer.seekMarker(direction)}
          onSpeed={(speed) => viewer.setSpeed(speed)}
        >
          {viewer.liveRun && (
            <Button
              id="live"
              size="small"
              kind={viewer.isLive ? undefined : 'primary'}
              pressed={viewer.isLive}
              onClick={() => viewer.goLive()}
            >
              {viewer.isLive ? '● Live' : 'Back to live'}
            </Button>
          )}
          <Button id="free-camera" size="small" pressed={followed === null} onClick={() => camera.toggleFree(view)}>
            Free camera
          </Button>
          <Button id="squad" size="small" pressed={showsSquad} onClick={controls.toggleSquad}>
            Players
          </Button>
          <Button id="take-over" size="small" disabled={!onTakeOver || isOver(view)} onClick={controls.takeOver}>
            Play from here
          </Button>
        </Transport>
      </footer>
      {dialog === 'help' && <HelpDialog shortcuts={SHORTCUTS} onClose={close} />}
      {dialog === 'take-over' && onTakeOver && (
        <TakeOverDialog {...{ view, names, followed }} onTake={onTakeOver} onClose={close} />
      )}
    </main>
  );
}
