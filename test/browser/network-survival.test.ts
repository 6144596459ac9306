import { expect, test } from 'vitest';
import { Stage } from '../../src/sim/rift/codes.ts';
import { Control } from '../../src/sim/rift/command.ts';
import { startBrowser, startServer, until } from './harness/index.ts';
import { rulesFlags, type Player } from './harness/player.ts';
import { expectRoutes, finishTogether, joinRoom, openRoom, startBot } from './network/party.ts';
import { patientRules } from './network/rules.ts';

const stageOf = (player: Player) => player.page.evaluate(() => riftstep!.match.run!.view.run.stage);
const sequencerOf = async (player: Player) =>
  (await player.status()).members.find((member) => member.isSequencer)?.seat;

test('Chromium, Firefox and a Node bot play through a hidden host, a reload and the death of the host', async () => {
  const [server, chromium, firefox] = await Promise.all([
    startServer(rulesFlags(patientRules())),
    startBrowser('chromium'),
    startBrowser('firefox'),
  ]);
  const { host, invite } = await openRoom(chromium, server.url);

  // The host goes to another tab to share the link.
  const chat = await host.page.browserContext().newPage();
  const hideHost = async () => {
    await chat.bringToFront();
    await until('the host to be hidden', () => host.page.evaluate(() => document.hidden));
  };
  await hideHost();
  const guest = await joinRoom(firefox, invite);
  const bot = startBot(invite);
  for (const player of [host, guest]) await expectRoutes(player, ['direct', 'direct']);
  await host.page.bringToFront();
  await host.start(3);

  await hideHost();
  await guest.reaches((await host.tick()) + 150);
  expect(await sequencerOf(guest)).toBe(0);
  expect((await guest.status()).members[0].presence).toBe('here');

  await guest.page.reload();
  await guest.fights();
  await until('the seat to come back', async () => {
    return (await guest.status()).seat !== null && (await guest.hero()).control === Control.Human;
  });
  expect(await guest.status()).toMatchObject({ seat: 1, members: { length: 3 } });
  await expectRoutes(guest, ['direct', 'direct']);

  await host.page.bringToFront();
  await until('the camp', async () => (await stageOf(host)) === Stage.Camp);
  for (const player of [host, guest]) await player.page.keyboard.press('KeyE');
  await until('the second fight', async () => (await stageOf(host)) === Stage.Fight);
  const hostHashes = await host.hashes();
  expect(host.page.errors).toEqual([]);
  chromium.process()!.kill('SIGKILL');

  await until('the guest to take over', async () => (await sequencerOf(guest)) === 1);
  await expectRoutes(guest, ['direct']);
  const [report] = await finishTogether([guest], { bots: [bot], browserSays: /WebRTC: ICE failed/ });
  expect(report.routes).toEqual(['direct']);
  expect(report.runs[0].ticks).toBeGreaterThan(hostHashes.length);
  expect((await guest.hashes()).slice(0, hostHashes.length)).toEqual(hostHashes);
});
