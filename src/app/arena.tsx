/** A run on screen, live or replayed: the stage, the HUD over it, and the frame loop that drives both. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Controls } from '../hud/controls/controls.ts';
import { FightHud } from '../hud/fight/fight-hud.tsx';
import { News } from '../hud/fight/news.ts';
import type { Projection } from '../hud/fight/pointers.tsx';
import { settings } from '../hud/settings/settings.ts';
import type { Frame } from '../render/frame.ts';
import { createStage, type Stage } from '../render/stage.ts';
import type { RiftView } from '../sim/rift/view.ts';

/** What the owner of a sim holds, to tell an arena of the ticks between its frames. */
export class ArenaFeed {
  /** Null until the picture is ready, and for good without WebGL. */
  stage: Stage | null = null;
  readonly news = new News();

  /** Call after each tick that should be seen and heard. */
  show(view: RiftView): void {
    this.stage?.feed(view);
    this.news.note(view);
  }

  /** Call after a seek, a rewind or a change of run. */
  reset(): void {
    this.stage?.reset();
    this.news.clear();
  }
}

interface ArenaProps {
  readonly feed: ArenaFeed;
  /** Asked on every animation frame. With null the last picture stays and the HUD goes. */
  readonly frame: (nowMs: number) => Frame | null;
  readonly controls?: Controls;
  readonly hidesHud?: boolean;
  /** The stage has been made, or has failed with this message. */
  readonly onSettled?: (error: string | null) => void;
  /** Lies between the picture and the HUD. */
  readonly children?: ComponentChildren;
}

const HUD_PERIOD_MS = 64;

/** Fills its positioned parent. The HUD shows the hero that the frame follows. */
export function Arena(props: ArenaProps): JSX.Element {
  const { feed, controls, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const size = useRef({ width: 1, height: 1 });
  const [shown, setShown] = useState<Frame | null>(null);
  const [error, setError] = useState<string>();

  useEffect(() => {
    let isGone = false;
    let hudDueMs = 0;
    let request = requestAnimationFrame(function draw() {
      request = requestAnimationFrame(draw);
      const nowMs = performance.now();
      const frame = latest.current.frame(nowMs);
      if (frame) feed.stage?.draw(frame);
      if (nowMs < hudDueMs) return;
      hudDueMs = nowMs + HUD_PERIOD_MS;
      setShown(frame && { ...frame });
    });
    void createStage(element.current!, settings.peek()).then((made) => {
      if (isGone) return void (made.ok && made.value.destroy());
      if (made.ok) feed.stage = made.value;
      else setError(made.error);
      latest.current.onSettled?.(made.ok ? null : made.error);
    });
    const stopConfiguring = settings.subscribe((current) => feed.stage?.configure(current));
    const measuring = new ResizeObserver(([{ contentRect }]) => (size.current = contentRect));
    measuring.observe(element.current!);
    return () => {
      isGone = true;
      cancelAnimationFrame(request);
      stopConfiguring();
      measuring.disconnect();
      feed.stage?.destroy();
      feed.stage = null;
    };
  }, [feed]);

  const { stage, news } = feed;
  const project: Projection = (x, y) => {
    const { width, height } = size.current;
    const place = stage!.toScreen(x, y);
    return { x: (2 * place.x) / width - 1, y: (2 * place.y) / height - 1, aspect: width / height };
  };
  return (
    <div class="arena">
      <div ref={element} class="arena-stage" />
      {error && (
        <p class="no-picture panel" role="alert">
          {error}
        </p>
      )}
      {children}
      {shown && !props.hidesHud && (
        <FightHud
          view={shown.view}
          seat={typeof shown.follow === 'number' ? shown.follow : null}
          names={Array.from(shown.names ?? [], (name) => name ?? '')}
          news={news}
          project={stage ? project : undefined}
          controls={controls}
        />
      )}
    </div>
  );
}
