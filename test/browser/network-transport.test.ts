/** The transport alone, over real WebRTC in Node. It is among the browser tests for their private network. */
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../src/net/link.ts';
import { nodePlatform } from '../../tools/server/node-platform.ts';
import { closeAll, needs, onClose, startServer, until } from './harness/index.ts';
import { configAt, openEnd } from './network/ends.ts';
import { startCoturn } from './network/servers.ts';

afterEach(closeAll);

const address = { room: 'aa', slot: 'b0' };
const withoutWebRtc = () => ({ ...nodePlatform(), loadPeer: async () => undefined });

async function connect(host, guest, link = 1) {
  guest.act({ type: 'dial', link, address });
  const dialled = await guest.next('opened', 'closed');
  expect(dialled).toMatchObject({ type: 'opened', link });
  return { dialled, accepted: await host.next('opened') };
}

async function listening(config, platform?) {
  const host = openEnd(config, platform);
  host.act({ type: 'listen', address });
  expect(await host.next('listening', 'listen-failed')).toEqual({ type: 'listening', address });
  return host;
}

/** Both channels carry both ways, and what is sent just before a close arrives whole and in order. */
async function expectTraffic(host, guest, accepted) {
  await until('a fast message', () => {
    host.act({ type: 'send', link: accepted.link, channel: 'fast', bytes: Uint8Array.of(7) });
    return guest.events.some((event) => event.channel === 'fast' && event.bytes[0] === 7);
  });
  for (let n = 0; n < 20; n++) {
    guest.act({ type: 'send', link: 1, channel: 'sure', bytes: new Uint8Array(MAX_MESSAGE_BYTES).fill(n) });
  }
  guest.act({ type: 'close', link: 1 });
  expect(await host.next('closed')).toEqual({ type: 'closed', link: accepted.link, reason: 'lost' });
  const received = host.events
    .filter(({ type }) => type === 'message')
    .map(({ bytes }) => [bytes.length, bytes.at(-1)]);
  expect(received).toEqual(Array.from({ length: 20 }, (_, n) => [MAX_MESSAGE_BYTES, n]));
}

test('a direct link outlives its server, and the address is claimed again when the server returns', async () => {
  const server = await startServer();
  const config = await configAt(server.url);
  const [host, guest] = [await listening(config), openEnd(config)];
  const { dialled, accepted } = await connect(host, guest);
  expect([dialled.route, accepted.route]).toEqual(['direct', 'direct']);

  guest.act({ type: 'listen', address });
  expect(await guest.next('listen-failed')).toMatchObject({ reason: 'taken' });
  guest.act({ type: 'dial', link: 2, address: { room: 'aa', slot: 'ff' } });
  expect(await guest.next('closed')).toMatchObject({ link: 2, reason: 'nobody-there' });

  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await host.next('listen-failed')).toMatchObject({ reason: 'broker-down' });
  guest.act({ type: 'dial', link: 3, address });
  expect(await guest.next('closed')).toMatchObject({ link: 3, reason: 'broker-down' });
  await expectTraffic(host, guest, accepted);

  await startServer(['--port', new URL(server.url).port]);
  await host.next('listening');
  expect((await connect(host, guest, 4)).dialled.route).toBe('direct');
});

test('a peer with no WebRTC is reached through the relay, and only from its own room', async () => {
  const config = await configAt((await startServer()).url);
  const [host, guest] = [await listening(config, withoutWebRtc()), openEnd(config)];
  guest.act({ type: 'dial', link: 9, address: { ...address, room: 'cc' } });
  expect(await guest.next('closed')).toMatchObject({ reason: 'nobody-there' });
  const { dialled, accepted } = await connect(host, guest);
  expect([dialled.route, accepted.route]).toEqual(['relay', 'relay']);
  await expectTraffic(host, guest, accepted);
});

test("coturn accepts the server's credentials from Node", async (context) => {
  needs(context, 'namespace', 'turnserver');
  const config = await configAt((await startServer([...(await startCoturn()), '--turn-only'])).url);
  // Only TURN candidates are offered, so WebRTC can open only if coturn granted them. It may then find a direct path.
  const platform = { ...nodePlatform(), loadPeer: () => nodePlatform().loadPeer({ ...config, turnOnly: false }) };
  const [host, guest] = [await listening(config, platform), openEnd(config, platform)];
  const { dialled, accepted } = await connect(host, guest);
  expect([dialled.route, accepted.route]).not.toContain('relay');
  await expectTraffic(host, guest, accepted);
});

test('where no direct route is allowed, Node keeps to the relay', async (context) => {
  needs(context, 'namespace', 'turnserver');
  const config = await configAt((await startServer([...(await startCoturn()), '--turn-only'])).url);
  const [host, guest] = [await listening(config), openEnd(config)];
  const { dialled, accepted } = await connect(host, guest);
  expect([dialled.route, accepted.route]).toEqual(['relay', 'relay']);
  await expectTraffic(host, guest, accepted);
});

test('a server that accepts and says nothing is named as down', async () => {
  const silent = createServer((socket) => onClose(() => socket.destroy())).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  onClose(() => silent.close());
  const pageUrl = `http://127.0.0.1:${(silent.address() as AddressInfo).port}/`;
  const end = openEnd({ version: 1, pageUrl, broker: './', relay: './relay' });
  end.act({ type: 'listen', address });
  end.act({ type: 'dial', link: 1, address });
  await expect(configAt(pageUrl)).rejects.toThrow('does not answer');
  expect(await end.next('listen-failed')).toMatchObject({ reason: 'broker-down' });
  expect(await end.next('closed')).toMatchObject({ reason: 'broker-down' });
});
