import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { needs, startBrowser, startServer, until } from '../browser/harness/index.ts';
import { rulesFlags } from '../browser/harness/player.ts';
import { expectRoutes, finishTogether, joinRoom, openRoom } from '../browser/network/party.ts';
import { startCoturn } from '../browser/network/servers.ts';
import { patientRules } from '../browser/network/rules.ts';
import { SERVER_ADDRESS, startHome, startInternet } from './homes.ts';

const OUTAGE_MS = 90_000;

test(
  'a home that loses its line for 90 s gets its seat back, by a direct route',
  { timeout: 600_000 },
  async (context) => {
    needs(context, 'namespace', 'nft', 'turnserver');
    startInternet();
    const home = await startHome();
    const [stun, address] = await startCoturn(SERVER_ADDRESS);
    await startServer(['--port', '8080', stun, address, ...rulesFlags(patientRules())]);
    const { host, invite } = await openRoom(await startBrowser(), `http://${SERVER_ADDRESS}:8080/`);
    const guest = await joinRoom(await home.startBrowser(), invite);
    await host.start(2);
    await guest.reaches(60);

    home.setOnline(false);
    await guest.sees('#reconnecting');
    await sleep(OUTAGE_MS);
    home.setOnline(true);
    const backMs = Date.now();
    await until('both to be here', async () => {
      const statuses = [await host.status(), await guest.status()];
      return statuses.every(({ members }) => members.every(({ presence }) => presence === 'here'));
    });
    await context.annotate(`Seated again after ${Date.now() - backMs} ms`);
    expect((await guest.status()).seat).toBe(1);
    await expectRoutes(guest, ['direct']);
    await finishTogether([host, guest], { browserSays: /WebSocket connection to .* failed/ });
  },
);
