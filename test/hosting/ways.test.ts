/** Each way in docs/hosting.md, with that page's own samples. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { PRIVATE_ADDRESS } from '../../tools/browsers/namespace.ts';
import { findProgram } from '../../tools/browsers/programs.ts';
import {
  closeAll,
  needs,
  RIFTSTEP,
  scratchDirectory,
  startBrowser,
  startProcess,
  startServer,
} from '../browser/harness/index.ts';
import { rulesFlags } from '../browser/harness/player.ts';
import { dropPackets } from '../browser/network/faults.ts';
import { expectRoutes, finishTogether, joinRoom, openRoom, startBot } from '../browser/network/party.ts';
import { listensOn, startCoturn, startStaticHost, startStockBroker } from '../browser/network/servers.ts';
import { oneNodeRules } from '../support/short-rules.ts';
import { SERVER_ADDRESS, startHome, startInternet } from './homes.ts';
import { sample } from './manual.ts';

beforeEach((context) => needs(context, 'namespace', 'nft', 'turnserver', 'nginx', 'openssl'));
afterEach(closeAll);

const serve = (flags: string[], prefix: string[] = []) =>
  startServer([...rulesFlags(oneNodeRules()), ...flags], [...prefix, ...RIFTSTEP]);

test('on a LAN, a host who opened localhost invites another machine over plain http', async () => {
  startInternet();
  const home = await startHome();
  const [server, neighbour] = [await serve([], home.prefix), await home.addComputer()];
  const { host, invite } = await openRoom(await home.startBrowser(), server.url);
  expect(invite).toMatch(/^http:\/\/192\.168\./);
  await host.sees('#reach-note');
  const guest = await joinRoom(await neighbour.startBrowser(), invite);
  await expectRoutes(guest, ['direct']);
  await host.start(2);
  await finishTogether([host, guest]);
});

test('with one forwarded port, a friend in another home plays over the relay, and a housemate directly', async () => {
  startInternet();
  const [home, away] = [await startHome({ forwardedPort: 8080 }), await startHome()];
  const publicUrl = `http://${home.publicAddress}:8080/`;
  const server = await serve(['--port', '8080', '--public-url', publicUrl], home.prefix);
  const { host, invite } = await openRoom(await home.startBrowser(), server.url);
  expect([invite.split('#')[0], await host.has('#reach-note')]).toEqual([publicUrl, false]);
  const guest = await joinRoom(await away.startBrowser(), invite);
  const housemate = startBot(invite, ['--server', server.url], [...home.prefix, ...RIFTSTEP]);
  await expectRoutes(host, ['relay', 'direct']);
  await expectRoutes(guest, ['relay', 'relay']);
  await host.start(3);
  await finishTogether([host, guest], { bots: [housemate] });
});

test.for([
  { routers: 'ordinary', route: 'direct' },
  { routers: 'strict', route: 'turn' },
] as const)('with coturn, two homes behind $routers routers play by the route $route', async ({ routers, route }) => {
  startInternet();
  const homes = [await startHome({ strict: routers === 'strict' }), await startHome({ strict: routers === 'strict' })];
  const settings = join(scratchDirectory(), 'turnserver.conf');
  writeFileSync(settings, sample('ini', {}));
  await serve(['--port', '8080', ...(await startCoturn(SERVER_ADDRESS, ['-c', settings]))]);
  const { host, invite } = await openRoom(await homes[0].startBrowser(), `http://${SERVER_ADDRESS}:8080/`);
  const guest = await joinRoom(await homes[1].startBrowser(), invite);
  await expectRoutes(guest, [route]);
  await host.start(2);
  await finishTogether([host, guest]);
});

/** Returns the certificate that it serves. */
async function startNginx() {
  const directory = scratchDirectory();
  const [certificate, key, settings] = ['fullchain.pem', 'privkey.pem', 'nginx.conf'].map((name) =>
    join(directory, name),
  );
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=riftstep -addext subjectAltName=IP:${PRIVATE_ADDRESS}`;
  execFileSync(findProgram('openssl')!, [...request.split(' '), '-out', certificate, '-keyout', key], {
    stdio: 'ignore',
  });
  const site = sample('nginx', { '/etc/ssl/example.org': directory });
  const scratchPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const frame = 'daemon off; master_process off; pid pid; error_log stderr; events {}';
  writeFileSync(settings, `${frame} http { access_log off; ${scratchPaths.join(' ')} ${site} }`);
  startProcess([findProgram('nginx')!, '-p', directory, '-c', settings]);
  await listensOn(443);
  return certificate;
}

test('behind nginx, with TLS and a path prefix, the broker and the relay both work', async () => {
  const publicUrl = `https://${PRIVATE_ADDRESS}/riftstep/`;
  await serve(['--host', '127.0.0.1', '--port', '8080', '--public-url', publicUrl]);
  const certificate = await startNginx();
  const browser = await startBrowser('chromium', { acceptInsecureCerts: true });
  const { host, invite } = await openRoom(browser, publicUrl.slice(0, -1));
  expect(invite.split('#')[0]).toBe(publicUrl);
  const heal = dropPackets('meta l4proto udp');
  const guest = await joinRoom(browser, invite);
  heal();
  const bot = startBot(invite, [], ['env', `NODE_EXTRA_CA_CERTS=${certificate}`, ...RIFTSTEP]);
  await expectRoutes(host, ['relay', 'direct']);
  await host.start(3);
  await finishTogether([host, guest], { bots: [bot] });
});

test('the static build plays with a separate PeerServer', async () => {
  await Promise.all([startStockBroker(), startCoturn()]);
  const config = JSON.parse(sample('json', { 'example.org': PRIVATE_ADDRESS }));
  const browser = await startBrowser();
  const { host, invite } = await openRoom(browser, await startStaticHost({ ...config, rules: oneNodeRules() }));
  const guest = await joinRoom(browser, invite);
  await expectRoutes(guest, ['direct']);
  await host.start(2);
  await finishTogether([host, guest]);
});

test("the static build can borrow another server's broker and relay", async () => {
  const { lanUrl } = await serve([]);
  const url = await startStaticHost({ version: 1, broker: lanUrl, relay: `${lanUrl}relay` });
  const browser = await startBrowser();
  const { host, invite } = await openRoom(browser, url);
  const heal = dropPackets('meta l4proto udp');
  await joinRoom(browser, invite);
  heal();
  await joinRoom(browser, invite);
  await expectRoutes(host, ['relay', 'direct']);
});
