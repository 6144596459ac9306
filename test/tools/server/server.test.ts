import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../../src/net/link.ts';
import { LIMITS, meter } from '../../../tools/server/limits.ts';
import { startServer } from '../../../tools/server/server.ts';
import { configFile } from '../../../tools/server/settings.ts';
import { closeAll, until } from '../../browser/harness/index.ts';
import { brokerClient, openSocket, rawExchange, relayClient, relayedPair, SCRIPT, writePage } from './clients.ts';
import { nonsense, sendNonsense } from './nonsense.ts';

const options = { host: '127.0.0.1', port: 0, pageDirectory: writePage() };
const server = await startServer(options);
const { port } = server.address;
const get = (path: string, init?: RequestInit) => fetch(`http://127.0.0.1:${port}${path}`, init);

afterAll(async () => {
  await server.close();
  await closeAll();
});

describe('the page', () => {
  test('has a strict policy, and is asked for afresh while its assets are cached for good', async () => {
    const [page, asset] = [await get('/'), await get('/assets/app-123.js')];
    expect(await page.text()).toContain('Riftstep');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
    expect(page.headers.get('content-security-policy')).not.toMatch(/'unsafe-|\*/);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(asset.headers.get('cache-control')).toContain('immutable');
  });

  test.for(['br', 'gzip', 'identity'])('comes whole to a client that accepts %s', async (encoding) => {
    const response = await get('/assets/app-123.js', { headers: { 'Accept-Encoding': encoding } });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(await response.text()).toBe(SCRIPT);
  });

  test.for(['/../secret.txt', '/%2e%2e/secret.txt', '/..\\secret.txt', '/.env', '/assets/', '/%', '/peerjs/peers'])(
    'does not include %s',
    async (path) =>
      expect(await rawExchange(port, `GET ${path} HTTP/1.1\r\nHost: x\r\n\r\n`)).toMatch(/^HTTP\/1.1 404/),
  );
});

describe('the configuration', () => {
  test('names no other host by default', async () => {
    const config = await (await get('/config.json')).json();
    expect(config).toEqual({ version: 1, broker: './', relay: './relay', iceServers: [], lanUrls: [] });
  });

  test('holds expiring TURN credentials, and neither the secret nor private addresses', () => {
    const settings = { turn: ['turn:example.org'], turnSecret: 'hush', publicUrl: 'https://example.org/' };
    const config = configFile(settings, { address: '192.168.1.2', family: 'IPv4', port: 80 }, 1_000_000);
    const credential = createHmac('sha1', 'hush').update('8200:riftstep').digest('base64');
    expect(config.iceServers).toEqual([{ urls: settings.turn, username: '8200:riftstep', credential }]);
    expect(JSON.stringify(config)).not.toMatch(/hush|192\.168/);
  });
});

describe('the broker', () => {
  test('passes an offer on, says who is absent, and gives an id to one client', async () => {
    const [host, guest] = [await brokerClient(port, 'host'), await brokerClient(port, 'guest')];
    guest.offer('host');
    expect(await host.hear()).toMatchObject({ type: 'OFFER', src: 'guest' });
    guest.offer('nobody');
    expect(await guest.hear()).toMatchObject({ type: 'EXPIRE', src: 'nobody' });
    expect((await brokerClient(port, 'host', 'another')).greeting).toBe('ID-TAKEN');
  });

  test.for([
    ['not JSON', ['{']],
    ['a goodbye in the name of a link', ['{"type":"LEAVE","dst":"host"}']],
    ['too long a message', [`{"type":"HEARTBEAT"${' '.repeat(LIMITS.brokerMessageBytes)}}`]],
    ['a flood', Array(5000).fill('{"type":"HEARTBEAT"}')],
  ])('drops a client that sends %s', async ([name, messages]) => {
    const client = await brokerClient(port, `rude${name.length}`);
    for (const message of messages) client.socket.send(message);
    expect([1006, 1009]).toContain(await client.closed);
  });
});

describe('the relay', () => {
  test("keeps a room's traffic to its own links, and its slot to its holder", async () => {
    const { host, guest } = await relayedPair(port, 'a1/b1');
    const stranger = await relayClient(port);
    for (const link of [1, -1]) stranger.say('sure', link, 'forged');
    expect(await stranger.ask('dial', 1, 'a2/b1')).toBe('nobody-there');
    expect(await stranger.ask('listen', 2, 'a1/b1 02')).toBe('taken');
    guest.say('sure', 1, 'hello');
    expect(String((await host.hear()).body)).toBe('hello');
    guest.say('sure', 1, new Uint8Array(MAX_MESSAGE_BYTES + 1));
    expect(await host.hear()).toMatchObject({ kind: 'close', link: -1 });
  });

  test('cuts the link to a peer that has stopped reading, and keeps both sockets', async () => {
    const { host, guest } = await relayedPair(port, 'a3/b1');
    host.socket.pause();
    let answer = 'listening';
    while (answer === 'listening') {
      guest.say('sure', 1, new Uint8Array(MAX_MESSAGE_BYTES));
      answer = await guest.ask('probe', 2, 'a3/b1');
    }
    expect([answer, (await guest.hear()).kind]).toEqual(['close', 'listening']);
    host.socket.terminate();
  });

  test('limits the links on one socket', async () => {
    const { guest } = await relayedPair(port, 'a4/b1');
    const answers = [];
    for (let link = 2; link <= LIMITS.relayLinksPerSocket + 1; link++)
      answers.push(await guest.ask('dial', link, 'a4/b1'));
    expect(answers.indexOf('close')).toBe(LIMITS.relayLinksPerSocket - 1);
  });
});

test('a rate allows its burst, then only what time has earned', () => {
  const within = meter({ bytesPerSecond: 1000, burstBytes: 2000, leastCostBytes: 500 });
  expect([within(1, 0), within(1500, 0), within(1000, 1000), within(1, 1000)]).toEqual([true, true, true, false]);
});

test('one caller behind a local proxy has a limited number of sockets, and others are not affected', async () => {
  const from = (caller: string) => openSocket(port, '/relay', { 'X-Forwarded-For': `made-up, ${caller}` });
  const held = [];
  while (held.length < LIMITS.socketsPerAddress) held.push(await from('192.0.2.1'));
  await expect(from('192.0.2.1')).rejects.toThrow('429');
  await from('192.0.2.2');
  for (const { socket } of held) socket.terminate();
  await until('the places to be free', () => from('192.0.2.1').catch(() => false));
});

test('arbitrary bytes disturb no room', async () => {
  const { host, guest } = await relayedPair(port, 'a5/b1');
  const undisturbed = async (visit) => {
    await sendNonsense(port, visit);
    guest.say('sure', 1, 'still here');
    expect(String((await host.hear()).body)).toBe('still here');
  };
  await fc.assert(fc.asyncProperty(nonsense, undisturbed), { seed: 3, numRuns: 500 });
  expect(await (await get('/healthz')).json()).toMatchObject({ ok: true });
});

test('a port that is taken is named, and closing says goodbye and frees it', async () => {
  const first = await startServer(options);
  const again = () => startServer({ ...options, port: first.address.port });
  await expect(again()).rejects.toThrow(`port ${first.address.port} is already in use`);
  const client = await relayClient(first.address.port);
  await first.close();
  expect(await client.closed).toBe(1001);
  await (await again()).close();
});
