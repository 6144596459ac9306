import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inputOf } from '../../src/match/input.ts';
import { constant } from '../../src/sim/core/formula.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { editRules } from '../support/short-rules.ts';
import { riftstep } from '../tools/desync/scratch-copy.ts';
import { scratchDirectory, startBrowser, startServer, until } from './harness/index.ts';
import { openPlayer, rulesFlags, type Player } from './harness/player.ts';

const SMALL = { width: 480, height: 300 };

async function give({ page }: Player, ...paths: string[]) {
  await (await page.waitForSelector('input[type=file]')).uploadFile(...paths);
}

function fieldRows({ page }: Player) {
  return page.$$eval('#desync-fields tbody tr', (rows) =>
    rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)),
  );
}

test('a desync between two browsers goes from the notice to the saved report to the inspector', async () => {
  // Nobody fights here, and the run must outlast the test.
  const harmless = editRules(({ horde, objectives }) => {
    horde.attack = [constant(1)];
    Object.assign(objectives.breach, { goal: constant(1_000_000), clockTicks: 18_000 });
  });
  const [server, chromium, firefox] = await Promise.all([
    startServer(rulesFlags(harmless)),
    startBrowser(),
    startBrowser('firefox'),
  ]);
  const directory = scratchDirectory();
  const downloadBehavior = { policy: 'allow', downloadPath: directory } as const;
  const host = await openPlayer(await chromium.createBrowserContext({ downloadBehavior }), server.url, SMALL);
  const guest = await openPlayer(firefox, (await host.host()).replace('#', '?inject=150:heroes.hp#'), SMALL);
  await guest.ready();
  await host.start(2);
  const both = [host, guest];
  await host.page.locator('.toast ::-p-text(Save report)').click();
  const file = join(directory, 'desync-at-tick-150.riftreport');
  await until('the download', () => existsSync(file));
  for (const player of both) {
    await until('a report', async () => (await player.incidents()).length > 0);
    expect(await player.incidents()).toMatchObject([{ tick: 150, checkpoint: 'entry', peer: 1, outcome: 'healed' }]);
  }

  // Nothing that one player does to their own screen may touch the run.
  await host.page.setViewport({ width: 360, height: 520, deviceScaleFactor: 1.5 });
  await host.page.keyboard.press('Escape');
  await host.click('#settings');
  await host.sees('dialog input[type=range]');
  await host.page.$$eval('dialog input[type=range]', (sliders) => {
    for (const slider of sliders) Object.assign(slider, { value: '0' }).dispatchEvent(new Event('input'));
  });
  await host.reaches((await host.tick()) + 30);
  const hashes = await host.hashes();
  await guest.reaches(hashes.length);
  expect((await guest.hashes()).slice(0, hashes.length)).toEqual(hashes);
  const { setup, ticks } = await host.log();
  const headless = (await loadSim())(setup.run);
  for (const tick of ticks.slice(0, hashes.length - 1)) headless.step(inputOf(tick));
  expect(headless.checkpoints.chain.toString(16)).toBe(hashes.at(-1));
  expect(await host.incidents()).toHaveLength(1);

  // The guest saved nothing, and finds its own copy after the run has gone.
  await Promise.all(both.map(({ page }) => page.goto('about:blank')));
  await guest.page.goto(`${server.lanUrl}#inspect`);
  await guest.click('.desync-shelved a');
  await host.page.goto(`${server.url}#inspect`);
  await give(host, file);
  const { json } = riftstep(['explain', file, '--json']);
  expect(json).toMatchObject({ kind: 'outside-write', tick: 150, checkpoint: 'entry', peer: 1, checkout: null });
  expect(json.witnesses.map(({ engine }) => /Firefox|Chrome/.exec(engine)?.[0])).toEqual(['Chrome', 'Firefox']);
  for (const player of both) {
    expect(await player.text('#desync-headline')).toBe('Tick 150 (0:05), at entry, on seat 1');
    expect(await fieldRows(player)).toEqual([['heroes.hp', '0', ...json.fields[0].values.map(String)]]);
    expect(player.page.errors).toEqual([]);
  }
});

test('the inspector compares two traces, rings what differs, and says what is wrong with a bad file', async () => {
  const [server, chromium] = await Promise.all([startServer(), startBrowser()]);
  const [good, bad, cut] = ['good', 'bad', 'cut'].map((name) => join(scratchDirectory(), name));
  riftstep(['run', '--ticks', '200', '--trace', good]);
  riftstep(['run', '--ticks', '200', '--trace', bad, '--inject', '120:enemies.x']);
  writeFileSync(cut, readFileSync(good).subarray(0, 2000));
  const player = await openPlayer(chromium, `${server.url}#inspect`);
  await give(player, cut);
  expect(await player.text('[role=alert]')).toMatch(/^cut: the trace is cut short/);
  await give(player, good);
  await player.sees('p[role=status]');
  await until('the first trace', async () => (await player.text('p[role=status]')).includes('is open'));
  await give(player, bad);
  expect(await player.text('#desync-headline')).toBe('Tick 120 (0:04), at entry');
  const [[field, , ours, theirs], ...others] = await fieldRows(player);
  expect([field, Number(theirs) - Number(ours), others]).toEqual(['enemies.x', 1, []]);
  const isRinged = () =>
    player.page.$eval('canvas', (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff6b6bff);
    });
  await until('a ring', isRinged);
  expect(player.page.errors).toEqual([]);
});
