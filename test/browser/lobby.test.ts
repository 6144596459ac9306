import { expect, it } from 'vitest';
import { closeAll, startBrowser, startServer, until } from './harness/index.ts';
import { openPlayer } from './harness/player.ts';

let server, host, link, guest;

// Each step starts where the last one ended, so they are one test, which can only be tried again from the top.
const steps: [name: string, run: () => Promise<void>][] = [];
const step = (name: string, run: () => Promise<void>) => steps.push([name, run]);

function rosterOf(player: typeof host) {
  return player.page.$$eval('.roster .name', (names) => names.map((name) => name.textContent));
}

step('says that an invite is for the LAN, and keeps it through a reload of a host who is alone', async () => {
  expect(await host.text('#reach-note')).toMatch(/only on (your own network|this machine)/);
  await host.page.reload();
  await host.sees('.invite[data-door=open]');
  expect(await host.text('#invite-link')).toBe(link);
});

step('names a mistyped, an expired and an own invite, and needs no reload after them', async () => {
  await guest.join('ABCD-EFGH');
  expect(await guest.text('#code-error')).toMatch(/16 characters/);
  await guest.join('ABCD-EFGH-ABCD-EFGH');
  expect(await guest.text('#failure')).toMatch(/Nobody is in that room/);
  await guest.click('#failure a');

  const otherTab = await openPlayer(host.page.browserContext(), link.replace(server.lanUrl, server.url));
  expect(await otherTab.text('#failure')).toMatch(/your own invite/);
  await otherTab.click('#join-as-another');
  await otherTab.click('#leave');
  await otherTab.page.close();
  await host.page.bringToFront();
});

step('keeps a guest out while the room is locked', async () => {
  await host.click('#lock');
  await host.sees('#lock[aria-pressed=true]');
  await guest.join(`come play! ${link}`);
  expect(await guest.text('#failure')).toMatch(/locked/);
  await host.click('#lock');
  await host.sees('#lock[aria-pressed=false]');
  await guest.click('#retry');
  await guest.sees('#lobby');
});

step('shows names as text, numbers a duplicate, and refuses a bad one with its reason', async () => {
  const name = '<b>灰/烬</b> 🔥';
  await host.type('#name', name);
  await guest.type('#name', name);
  await until('both names', async () => (await rosterOf(host)).join() === `${name},${name} (2)`);
  await guest.type('#name', '   ');
  expect(await guest.text('#name-error')).toMatch(/visible character/);
  // Pasted whole. Typed, its first 24 characters would be a good name.
  await guest.page.keyboard.sendCharacter('x'.repeat(500));
  expect(await guest.text('#name-error')).toMatch(/at most 24/);
  expect(await rosterOf(guest)).toEqual([name, `${name} (2)`]);
});

step('plays the swarm that the host chose, and says plainly that there is no WebGL', async () => {
  await host.click('#mode-swarm');
  await host.click('#swarm-2000');
  await until('the plan', async () => (await guest.text('#lobby')).includes('2,000 enemies at once, for 90 seconds'));
  await guest.ready();
  await host.start(2);
  await guest.reaches(30);
  expect(await guest.page.evaluate(() => riftstep!.match.run!.view.enemies.count)).toBeGreaterThan(1_900);
  expect(await guest.text('.no-picture')).toMatch(/WebGL/);
});

step('lets one player pause and another resume', async () => {
  await guest.page.keyboard.press('KeyP');
  expect(await host.text('#paused')).toMatch(/\(2\) paused the game/);
  await host.click('#resume');
  await until('play to go on', async () => !(await guest.has('#paused')));
});

step('shows each link in the menu, and removes a player for good', async () => {
  await host.page.keyboard.press('Escape');
  // So that the swarm outlasts these tests, however slow the machine.
  await host.click('#pause');
  await guest.sees('#paused');
  expect(await host.text('#network-panel')).toMatch(/\d+ ms\d+%direct/);
  await host.click('#kick-1');
  await host.click('#confirm');
  expect(await guest.text('#failure')).toMatch(/removed you/);
  await guest.page.reload();
  expect(await guest.text('#failure')).toMatch(/removed you/);
  expect([...host.page.errors, ...guest.page.errors]).toEqual([]);
});

step('lets the last player of a room carry on with bots after a reload', async () => {
  await host.reaches(400);
  await host.page.reload();
  await host.click('#carry-on');
  await host.click('#resume');
  expect(await host.tick()).toBeGreaterThan(100);
  expect(await host.text('.party')).toMatch(/\(2\)bot/);
  await host.page.close();
});

step('offers Retry when the server is gone', async () => {
  await guest.click('#failure a');
  await server.stop();
  await guest.click('#host');
  expect(await guest.text('#failure')).toMatch(/does not answer.*Retry/);
  await guest.click('#failure a');
  await guest.solo();
  await guest.start();
  await guest.reaches(10);
});

it('takes a host and a guest through a lobby, a swarm, a removal and the loss of the server', async () => {
  await closeAll();
  server = await startServer();
  // The lobby needs no picture, so this file also plays without one.
  const browser = await startBrowser('chromium', { args: ['--disable-3d-apis'] });
  host = await openPlayer(browser, server.url);
  link = await host.host();
  guest = await openPlayer(browser, server.url);
  for (const [name, run] of steps) {
    await run().catch((error) => {
      error.message = `${name}: ${error.message}`;
      throw error;
    });
  }
});
