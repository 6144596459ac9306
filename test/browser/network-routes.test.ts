import { afterEach, expect, test } from 'vitest';
import { PRIVATE_ADDRESS } from '../../tools/browsers/namespace.ts';
import { oneNodeRules } from '../support/short-rules.ts';
import { closeAll, needs, startBrowser, startServer } from './harness/index.ts';
import { openPlayer, rulesFlags } from './harness/player.ts';
import { dropPackets } from './network/faults.ts';
import { expectRoutes, finishTogether, joinRoom, openRoom, SMALL, startBot } from './network/party.ts';
import { startCoturn, startStaticHost, startStockBroker } from './network/servers.ts';

afterEach(closeAll);

async function twoPlayers(flags: string[] = []) {
  const [server, browser] = await Promise.all([startServer([...rulesFlags(oneNodeRules()), ...flags]), startBrowser()]);
  const { host, invite } = await openRoom(browser, server.url);
  return { server, invite, host, guest: await joinRoom(browser, invite) };
}

test('with UDP blocked the run plays over the relay, and the HUD says so', async (context) => {
  needs(context, 'namespace', 'nft');
  dropPackets('meta l4proto udp');
  const { host, guest, invite } = await twoPlayers();
  const bot = startBot(invite);
  await host.start(3);
  expect(await guest.text('#network')).toContain('relay');
  for (const player of [host, guest]) await expectRoutes(player, ['relay', 'relay']);
  await finishTogether([host, guest], { bots: [bot] });
});

test("a run plays through coturn alone, and goes on when the game's server stops", async (context) => {
  needs(context, 'namespace', 'turnserver');
  const { server, host, guest } = await twoPlayers([...(await startCoturn()), '--turn-only']);
  await host.start(2);
  await guest.reaches(2);
  for (const player of [host, guest]) await expectRoutes(player, ['turn']);
  await server.stop();
  await finishTogether([host, guest], { browserSays: /WebSocket connection to .* failed/ });
});

test('the static build uses the public services, here stand-ins, only once each player agrees', async (context) => {
  needs(context, 'namespace', 'turnserver');
  const [broker, browser] = await Promise.all([startStockBroker(), startBrowser(), startCoturn()]);
  const url = await startStaticHost({ version: 1, publicService: { broker, stun: `stun:${PRIVATE_ADDRESS}:3478` } });
  const host = await openPlayer(browser, url, SMALL);
  await host.click('#host');
  await host.click('#allow-public');
  await host.sees('.invite[data-door=open]');
  const invite = await host.text('#invite-link');

  const unwilling = startBot(invite);
  expect([await unwilling.exited, unwilling.stderr]).toEqual([2, expect.stringContaining('--public-broker')]);
  const guest = await openPlayer(browser, invite, SMALL);
  await guest.sees('#allow-public');
  expect(await host.routes()).toEqual([]);
  await guest.click('#allow-public');
  startBot(invite, ['--public-broker']);
  await expectRoutes(guest, ['direct', 'direct']);
});
