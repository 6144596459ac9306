import { launchBrowser } from '../browsers/launch.ts';
import { median, type Measure } from './measure.ts';
import { installRig } from './stage-page.ts';
import type { RigWindow } from './stage-rig.ts';

const VIEWPORT = { width: 960, height: 540 };

/** Each zoom shows the whole arena. With none, the swarm is seen as it is played. */
const CASES = [
  { name: 'JavaScript a frame, 2,000 enemies on screen', enemies: 2_000, zoom: 0.5, atMost: 2 },
  { name: 'JavaScript a frame, 20,000 enemies on screen', enemies: 20_000, zoom: 0.25, atMost: 5 },
  { name: 'JavaScript a frame, playing a swarm of 100,000', enemies: 100_000, zoom: undefined, atMost: 5 },
];

/** Runs in the page. Each tick is drawn twice, as at 60 Hz. Only `draw` is timed, with pixi.js's own work in it. */
async function timeFrames(
  swarmEnemies: number,
  zoom: number | undefined,
): Promise<{ frameMs: number[]; onScreen: number }> {
  const [warmUpTicks, timedTicks] = [40, 40];
  const { sim, stage, step, draw } = await (window as unknown as RigWindow).openRig({
    scenario: 'swarm',
    swarmEnemies,
  });
  const follow = zoom === undefined ? 0 : { x: sim.view.book.arenaTiles << 11, y: sim.view.book.arenaTiles << 11 };
  const frameMs: number[] = [];
  for (let tick = 0; tick < warmUpTicks + timedTicks; tick++) {
    step();
    for (const fraction of [0.5, 1]) {
      await new Promise(requestAnimationFrame);
      const startMs = performance.now();
      draw({ fraction, follow, zoom });
      if (tick >= warmUpTicks) frameMs.push(performance.now() - startMs);
    }
  }
  const { enemies } = sim.view;
  let onScreen = 0;
  for (let row = 0; row < enemies.count; row++) {
    const { x, y } = stage.toScreen(enemies.x[row], enemies.y[row]);
    if (x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight) onScreen++;
  }
  stage.destroy();
  return { frameMs, onScreen };
}

export async function measureRender(): Promise<Measure[]> {
  const browser = await launchBrowser('chromium', { protocolTimeout: 600_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport(VIEWPORT);
    await installRig(page);
    const rows: Measure[] = [];
    for (const { name, enemies, zoom, atMost } of CASES) {
      const { frameMs, onScreen } = await page.evaluate(timeFrames, enemies, zoom);
      const note = `median of ${frameMs.length} frames; ${onScreen} enemies on screen, and the swarm's shots`;
      rows.push({ name, value: median(frameMs), unit: 'ms', atMost, note });
    }
    return rows;
  } finally {
    await browser.close();
  }
}
