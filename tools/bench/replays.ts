/** Replays: their size, and how fast they open, index and seek. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { Playback } from '../../src/match/playback.ts';
import { indexReplay, ReplayIndex } from '../../src/match/watch/indexer.ts';
import { TICK_MS } from '../../src/net/limits.ts';
import { below, createStream } from '../../src/sim/core/random.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { openReplayFile } from '../replay/file.ts';
import { playSample, type Sample } from '../replay/sample.ts';
import { median, type Measure } from './measure.ts';
import { tabMegabytes, withTabs } from './tabs.ts';

const TEN_MINUTES_TICKS = 18_000;
const SEEDS = [1, 2, 3];
const SEEKS = 200;

async function indexAndSeek({ bytes, chains }: Sample): Promise<{ timesRealTime: number; longestSeekMs: number }> {
  const replay = await openReplayFile('the sample', bytes);
  const index = new ReplayIndex(replay.log);
  const startMs = performance.now();
  for (const finding of indexReplay(replay)) index.add(finding);
  const timesRealTime = (replay.log.length * TICK_MS) / (performance.now() - startMs);
  const cursor = new Playback(replay.startSim(), replay.log, index.keyframes);
  const stream = createStream(1, 'seeks');
  const seeksMs = Array.from({ length: SEEKS }, () => {
    const tick = below(stream, replay.log.length + 1);
    const seekStartMs = performance.now();
    cursor.seek(tick);
    if (cursor.sim.checkpoints.chain !== chains[tick]) throw new Error(`seeking tick ${tick} gave another hash`);
    return performance.now() - seekStartMs;
  });
  return { timesRealTime, longestSeekMs: Math.max(...seeksMs) };
}

/** Runs in the page. Clicks Watch, and times the first WebGL draw on the viewer's canvas and the end of indexing. */
async function watchFirstReplay(): Promise<{ firstFrameMs: number; indexedMs: number }> {
  const drawn = new Promise<number>((resolve) => {
    const { prototype } = WebGL2RenderingContext;
    const { drawElements } = prototype;
    prototype.drawElements = function (...call) {
      drawElements.apply(this, call);
      if (this.canvas instanceof Element && this.canvas.closest('#viewer')) resolve(performance.now());
    };
  });
  const indexed = new Promise<number>((resolve) => {
    new MutationObserver(() => document.querySelector('#viewer-status .good') && resolve(performance.now())).observe(
      document.body,
      { subtree: true, attributeFilter: ['class'] },
    );
  });
  const startMs = performance.now();
  document.querySelector<HTMLElement>('[data-replay] a')!.click();
  return { firstFrameMs: (await drawn) - startMs, indexedMs: (await indexed) - startMs };
}

async function watchInTab(page: Page, url: string, { bytes, log }: Sample): Promise<[number, number, number]> {
  const directory = await mkdtemp(join(tmpdir(), 'riftstep-'));
  const path = join(directory, 'sample.riftstep');
  await writeFile(path, bytes);
  await page.goto(`${url}#replays`);
  await (await page.waitForSelector('input[type=file]'))!.uploadFile(path);
  await page.waitForSelector('#viewer').finally(() => rm(directory, { recursive: true }));
  await page.goto(`${url}#replays`);
  await page.reload({ waitUntil: 'networkidle0' });
  const { firstFrameMs, indexedMs } = await page.evaluate(watchFirstReplay);
  return [firstFrameMs, (log.length * TICK_MS) / indexedMs, await tabMegabytes(page)];
}

export async function measureReplays(): Promise<Measure[]> {
  const startSim = await loadSim();
  const tenMinutes = playSample(startSim, scenarioSetup({ scenario: 'endless' }), TEN_MINUTES_TICKS);
  const samples = SEEDS.map((seed) => playSample(startSim, scenarioSetup({ seed }), 2 * TEN_MINUTES_TICKS));
  const headless = [];
  for (const sample of samples) headless.push(await indexAndSeek(sample));
  const inTabs = await withTabs(samples, watchInTab);
  const [firstFrameMs, tabTimesRealTime, megabytes] = [0, 1, 2].map((at) => median(inTabs.map((row) => row[at])));
  return [
    { name: 'Replay of ten minutes, four mice', value: tenMinutes.bytes.length / 1000, unit: 'kB', atMost: 100 },
    { name: 'Replay: from the click to the first frame', value: firstFrameMs, unit: 'ms', atMost: 500 },
    {
      name: 'Replay: longest seek',
      value: Math.max(...headless.map(({ longestSeekMs }) => longestSeekMs)),
      unit: 'ms',
      atMost: 50,
      note: `of ${SEEKS * SEEDS.length} in Node, each checked against the hash of straight playback`,
    },
    {
      name: 'Replay: indexing a tier 1 run',
      value: median(headless.map(({ timesRealTime }) => timesRealTime)),
      unit: '× real time',
      atLeast: 300,
      note: `in Node; ${Math.round(tabTimesRealTime)}× in Chromium, from the click, while it also loads and draws`,
    },
    { name: 'Replay: the tab’s memory once indexed', value: megabytes, unit: 'MB', atMost: 150 },
  ];
}
