import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { constant } from '../../src/sim/core/formula.ts';
import { PAGE_DIRECTORY } from '../../tools/build/identity.ts';
import { startServer as servePage } from '../../tools/server/server.ts';
import { editRules, oneNodeRules } from '../support/short-rules.ts';
import { freezeOtherSim, OTHER_VERSION } from '../support/other-sim.ts';
import {
  onClose,
  RIFTSTEP,
  scratchDirectory,
  startBrowser,
  startProcess,
  startServer,
  until,
} from './harness/index.ts';
import { openPlayer, rulesFlags } from './harness/player.ts';

// The Breach cannot be won, so the run lasts as long as its clock however slow the machine is.
const rules = editRules(({ objectives }) => {
  Object.assign(objectives.breach, { goal: constant(100_000), clockTicks: 420 });
}, oneNodeRules());
const server = await startServer(rulesFlags(rules));
const chromium = await startBrowser('chromium');
const SMALL = { width: 640, height: 440 };

async function shown({ page }) {
  const { tick, hash } = await page.$eval('#viewer', (viewer) => ({ ...viewer.dataset }));
  return { tick: Number(tick), hash: BigInt(`0x${hash}`).toString(16) };
}

const shows = (viewer, tick) => until(`tick ${tick} in the viewer`, async () => (await shown(viewer)).tick === tick);
const says = (viewer, selector, text) => until(text, async () => (await viewer.text(selector)).includes(text));

async function drop({ page }, bytes) {
  const path = join(scratchDirectory(), 'dropped.riftstep');
  writeFileSync(path, bytes);
  await page.evaluate(() => void (location.hash = '#replays'));
  await (await page.waitForSelector('input[type=file]')).uploadFile(path);
}

test('a spectator joins mid-run, rewinds and returns; the replay opens in Firefox and in verify', async () => {
  const downloads = scratchDirectory();
  const context = await chromium.createBrowserContext({
    downloadBehavior: { policy: 'allow', downloadPath: downloads },
  });
  const host = await openPlayer(context, server.lanUrl, SMALL);
  const spectator = await openPlayer(await startBrowser('firefox'), server.lanUrl, SMALL);
  await host.host();
  const watchLink = await host.text('#watch-link');
  await host.start();
  await host.reaches(170);
  await host.page.evaluate(() => riftstep.tell((room) => room.setPaused(true)));
  await spectator.page.goto(watchLink);
  await says(spectator, '.watch-notice', 'paused the game');
  expect((await host.status()).members).toHaveLength(1);
  await host.click('#resume');

  for (const key of [' ', 'Home', '.', '.', 'ArrowRight']) await spectator.page.keyboard.press(key);
  await shows(spectator, 152);
  const result = await host.results();
  const hashes = await host.hashes();
  expect(await shown(spectator)).toEqual({ tick: 152, hash: hashes[152] });
  await spectator.click('#live');
  await shows(spectator, await host.tick());
  expect((await shown(spectator)).hash).toBe((await host.hashes()).at(-1));

  const replayLink = await host.page.$eval('#watch-replay', (link) => link.href);
  await host.click('#again');
  await says(spectator, '.watch-notice', 'lobby');
  await host.start();
  await until('the next run', async () => (await shown(spectator)).tick < 300);
  await host.page.goto(replayLink);
  await says(host, '#viewer-status', 'Verified');
  await host.click('#export');
  const file = join(
    downloads,
    await until('the file', () => readdirSync(downloads).find((name) => name.endsWith('.riftstep'))),
  );
  const verify = startProcess([...RIFTSTEP, 'verify', file, '--json']);
  expect(await verify.exited).toBe(0);
  const verdict = JSON.parse(verify.stdout);
  expect(verdict).toMatchObject({ ok: true, complete: true, outcome: { result } });
  expect(verdict.outcome.nodes[0].heroes[0].slain).toBeGreaterThan(0);

  await drop(spectator, readFileSync(file));
  await says(spectator, '#viewer-status', 'Verified');
  await spectator.page.keyboard.press('End');
  await shows(spectator, verdict.ticks);
  expect((await shown(spectator)).hash).toBe(hashes[verdict.ticks]);
  expect([...host.page.errors, ...spectator.page.errors]).toEqual([]);
  await spectator.page.browser().close();

  // The same tab, from a link to a tick, plays on from there.
  await host.page.goto(`${replayLink}&tick=120`);
  await host.sees('#viewer[data-tick="120"]');
  await host.click('#take-over');
  await host.click('#take-seat-0');
  await host.sees('#paused');
  expect((await host.hashes())[120]).toBe(hashes[120]);
  expect((await host.log()).setup.world).toBeNull();
  await host.click('#resume');
  await host.page.keyboard.down('KeyD');
  await until('the hero to obey', async () => (await host.hero()).held !== 0);
  expect(host.page.errors).toEqual([]);
  await context.close();
});

test('the library plays another version on its own build, and tells of cut, damaged and unknown files', async () => {
  const other = await freezeOtherSim(scratchDirectory());
  const bytes = other.replayAs(OTHER_VERSION);
  // The test's build stands in the place of one that a release would ship.
  const pageDirectory = scratchDirectory();
  cpSync(PAGE_DIRECTORY, pageDirectory, { recursive: true });
  mkdirSync(join(pageDirectory, 'sims'), { recursive: true });
  writeFileSync(join(pageDirectory, 'sims', `sim-${OTHER_VERSION}.js`), other.code);
  const release = await servePage({ host: '127.0.0.1', port: 0, pageDirectory });
  onClose(() => release.close());
  const viewer = await openPlayer(chromium, `http://127.0.0.1:${release.address.port}/#replays`, SMALL);
  await drop(viewer, bytes.with(-30, bytes.at(-30) ^ 1));
  await says(viewer, '.watch-refusal', 'fails its checksum');
  await drop(viewer, other.replayAs(778));
  await says(viewer, '.watch-refusal', 'sim version 778');
  viewer.page.errors.length = 0;

  await drop(viewer, bytes.subarray(0, -5));
  await says(viewer, '#viewer-status', 'Verified');
  expect(await viewer.text('#viewer-status')).toMatch(/Incomplete.*0:10.*version 777/);
  await viewer.page.keyboard.press('End');
  await shows(viewer, 300);
  expect((await shown(viewer)).hash).toBe(other.hash.toString(16));

  await viewer.click('a[href="#replays"]');
  await viewer.click('[data-replay=earlier] button:last-child');
  await viewer.click('#confirm');
  await says(viewer, 'main', 'No replays yet');
  expect(viewer.page.errors).toEqual([]);
});
