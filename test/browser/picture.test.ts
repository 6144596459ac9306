import { beforeAll, expect, test } from 'vitest';
import { DANGER_COLOUR } from '../../src/render/palette.ts';
import { botInput } from '../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { CLANS, NODE_KINDS } from '../../src/sim/rules/vocabulary.ts';
import { installRig } from '../../tools/bench/stage-page.ts';
import { editRules, shortRules } from '../support/short-rules.ts';
import { openPage, startBrowser, type WatchedPage } from './harness/index.ts';

const SMALL = { width: 240, height: 160 };
let page: WatchedPage;

beforeAll(async () => {
  page = await openPage(await startBrowser(), 'about:blank', SMALL);
  await installRig(page);
  await page.evaluate(() => {
    // A WebGL canvas can be read only in the task that drew it.
    window.pixels = () => {
      const canvas = document.querySelector('canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    window.differing = (a, b) => a.filter((value, at) => value !== b[at]).length;
    // A busy machine would otherwise change the size of the canvas between two pictures.
    const { openRig } = window;
    window.openRig = (options, settings) => openRig(options, { adaptsSharpness: false, ...settings });
  });
});

test('a log drawn zero, one and several times a tick, with sound on and off, gives identical checkpoints', async () => {
  const options = { seed: 7, players: 2, rules: shortRules() };
  const ticks = 150;
  const sim = (await loadSim())(scenarioSetup(options));
  const headless = Array.from({ length: ticks }, () => (sim.step(botInput(2)), String(sim.checkpoints.chain)));
  expect(sim.view.run.kills).toBeGreaterThan(5);

  await page.mouse.click(5, 5);
  for (const volume of [0, 1]) {
    for (const draws of [0, 1, 3]) {
      const { chains, sounds } = await page.evaluate(
        async (options, ticks, draws, volume) => {
          const { start } = AudioBufferSourceNode.prototype;
          let sounds = 0;
          AudioBufferSourceNode.prototype.start = function (...when) {
            sounds++;
            start.apply(this, when);
          };
          const rig = await openRig(options, { effectsVolume: volume, musicVolume: volume });
          // The audio device opens in its own time.
          for (let tries = 0; volume > 0 && sounds === 0 && tries < 600; tries++) {
            rig.draw();
            await new Promise((done) => setTimeout(done, 50));
          }
          sounds = 0;
          const chains = [];
          for (let tick = 0; tick < ticks; tick++) {
            rig.step();
            for (let draw = 1; draw <= draws; draw++) rig.draw({ fraction: draw / draws, follow: draw % 2 });
            chains.push(String(rig.sim.checkpoints.chain));
          }
          rig.stage.destroy();
          AudioBufferSourceNode.prototype.start = start;
          return { chains, sounds };
        },
        options,
        ticks,
        draws,
        volume,
      );
      expect(chains).toEqual(headless);
      expect(sounds > 0).toBe(volume > 0);
    }
  }
  expect(page.errors).toEqual([]);
});

test('a moment looks the same however many frames led up to it, and frames between ticks differ', async () => {
  const { acrossRates, withinTick } = await page.evaluate(async () => {
    const pictures = [];
    for (const draws of [1, 5]) {
      const rig = await openRig({ seed: 3 }, { musicVolume: 0 });
      const follow = { x: rig.sim.view.heroes.x[0], y: rig.sim.view.heroes.y[0] };
      rig.draw({ follow });
      for (let tick = 0; tick < 150; tick++) {
        rig.step();
        for (let draw = 1; tick > 135 && draw <= draws; draw++) rig.draw({ follow, fraction: draw / draws });
      }
      pictures.push(pixels());
      rig.draw({ follow, fraction: 0.8 });
      pictures.push(pixels());
      rig.stage.destroy();
    }
    return { acrossRates: differing(pictures[0], pictures[2]), withinTick: differing(pictures[2], pictures[3]) };
  });
  expect(acrossRates).toBe(0);
  expect(withinTick).toBeGreaterThan(100);
});

test('the sim runs on while WebGL is lost, and the picture returns', async () => {
  const { colours, changed, tick } = await page.evaluate(async () => {
    const rig = await openRig({ seed: 3 });
    const canvas = document.querySelector('canvas');
    const switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((done) => canvas.addEventListener(name, () => setTimeout(done), { once: true }));
    const loseAndRestore = async (meanwhile) => {
      switcher.loseContext();
      await event('webglcontextlost');
      meanwhile();
      switcher.restoreContext();
      await event('webglcontextrestored');
    };
    rig.draw();
    await loseAndRestore(() => Array.from({ length: 30 }, () => (rig.step(), rig.draw())));
    rig.stage.reset();
    rig.draw();
    const before = pixels();
    await loseAndRestore(() => {});
    rig.draw();
    const changed = differing(before, pixels());
    rig.stage.destroy();
    return { colours: new Set(new Uint32Array(before.buffer)).size, changed, tick: rig.sim.tick };
  });
  expect({ changed, tick }).toEqual({ changed: 0, tick: 30 });
  expect(colours).toBeGreaterThan(1_000);
  expect(page.errors).toEqual([]);
});

test('at 150% scaling the canvas has every pixel, and a danger is drawn where the stage says', async () => {
  await page.setViewport({ width: 800, height: 500, deviceScaleFactor: 1.5 });
  const { size, before, ahead, later } = await page.evaluate(async (danger) => {
    const rig = await openRig({ seed: 3, scenario: 'endless', clan: 'grove' });
    const { shots, zones } = rig.sim.view;
    const hostile = ({ seat, count }) => seat.subarray(0, count).filter((owner) => owner < 0).length;
    while (rig.sim.tick < 9_000 && (hostile(zones) > 0 || hostile(shots) !== 1)) rig.step();
    const row = shots.seat.indexOf(-1);
    const follow = { x: shots.x[row], y: shots.y[row] };
    /** Whether there is pure danger colour at the shot's place some ticks on. */
    const isDrawn = (ticksAhead, atTicks) => {
      rig.stage.reset();
      rig.draw({ follow, local: { seat: 0, preview: { x: 0, y: 0, vx: 0, vy: 0, heading: 0, rush: 0, ticksAhead } } });
      const { x, y } = rig.stage.toScreen(follow.x + shots.vx[row] * atTicks, follow.y + shots.vy[row] * atTicks);
      const data = pixels();
      return Array.from(
        { length: 144 },
        (_, near) => (Math.round(y * 1.5) + Math.floor(near / 12) - 6) * 1_200 + Math.round(x * 1.5) + (near % 12) - 6,
      ).some(
        (at) =>
          `#${[...data.subarray(at * 4, at * 4 + 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}` ===
          danger,
      );
    };
    const found = { before: isDrawn(0, 0), later: isDrawn(0, 10), ahead: isDrawn(10, 10) };
    const { width, height } = document.querySelector('canvas');
    rig.stage.destroy();
    return { size: [width, height], ...found };
  }, DANGER_COLOUR);
  await page.setViewport(SMALL);
  expect({ size, before, ahead, later }).toEqual({ size: [1_200, 750], before: true, ahead: true, later: false });
});

test('twenty runs of every clan and node in one tab leave no context open, and the heap levels off', async () => {
  const heapBytes = [];
  for (let run = 0; run < 20; run++) {
    const isReleased = await page.evaluate(
      async (options) => {
        const rig = await openRig(options);
        const context = document.querySelector('canvas').getContext('webgl2');
        for (let tick = 0; tick < 360; tick++) {
          rig.step();
          if (tick % 30 === 0) rig.draw({ names: ['<b>Ash</b>', '🦊狐'.repeat(40)] });
        }
        rig.stage.destroy();
        return context.isContextLost() && !document.querySelector('canvas');
      },
      {
        seed: run,
        clan: CLANS[run % CLANS.length],
        rules: editRules((rules) => (rules.run.nodes = [NODE_KINDS[run % NODE_KINDS.length]]), shortRules()),
      },
    );
    expect(isReleased).toBe(true);
    if (run !== 9 && run !== 19) continue;
    const session = await page.createCDPSession();
    await session.send('HeapProfiler.collectGarbage');
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    heapBytes.push(usedSize + backingStorageSize);
  }
  // One stage that was kept would hold more than this.
  expect(heapBytes[1] - heapBytes[0]).toBeLessThan(700_000);
  expect(page.errors).toEqual([]);
});

test('with no WebGL there is a plain message', async () => {
  const message = await page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    return openRig({}).catch((error) => error.message);
  });
  expect(message).toMatch(/^This browser cannot draw the game, because WebGL/);
});
