import { accept, type Result } from '../result.ts';
import { PIXEL } from '../sim/core/geometry.ts';
import { arenaSize } from '../sim/rift/queries.ts';
import { Camera } from './camera.ts';
import type { StageSettings } from './frame.ts';
import type { Stage } from './stage.ts';

export async function openTheatre(element: HTMLElement, _settings: StageSettings): Promise<Result<Stage>> {
  const camera = new Camera();
  return accept<Stage>({
    feed() {},
    draw({ view, follow, zoom = 1 }) {
      const { x, y } = typeof follow === 'number' ? { x: view.heroes.x[follow], y: view.heroes.y[follow] } : follow;
      camera.width = element.clientWidth;
      camera.height = element.clientHeight;
      camera.follow(x / PIXEL, y / PIXEL, zoom, arenaSize(view) / PIXEL, 1);
    },
    reset: () => camera.reset(),
    toWorld: (x, y) => camera.toWorld(x, y),
    toScreen: (x, y) => camera.toScreen(x, y),
    heroOnScreen: () => ({ x: camera.width / 2, y: camera.height / 2 }),
    configure() {},
    destroy() {},
  });
}
