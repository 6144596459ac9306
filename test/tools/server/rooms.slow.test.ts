import { fork } from 'node:child_process';
import { once } from 'node:events';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { closeAll, onClose, until } from '../../browser/harness/index.ts';
import { brokerClient, relayedPair, writePage } from './clients.ts';
import { nonsense, sendNonsense } from './nonsense.ts';

const ROOMS = 500;

afterAll(closeAll);

async function openRoom(port: number, number: number) {
  const [door, caller] = await Promise.all(['door', 'caller'].map((name) => brokerClient(port, `${name}${number}`)));
  const { host, guest } = await relayedPair(port, `${number}/0`);
  return {
    async play(round: number) {
      caller.offer(`door${number}`);
      guest.say('fast', 1, `${number} ${round}`);
      expect((await door.hear()).src).toBe(`caller${number}`);
      expect(String((await host.hear()).body)).toBe(`${number} ${round}`);
    },
    leave: () => [door, caller, host, guest].forEach(({ socket }) => socket.terminate()),
  };
}

test('the server holds 500 rooms through a stream of bad input, in bounded memory', async ({ annotate }) => {
  const server = fork(new URL('weighed-server.ts', import.meta.url), [writePage()], {
    execArgv: ['--import', 'tsx', '--expose-gc'],
  });
  onClose(() => server.kill());
  const [port] = await once(server, 'message');
  const weigh = async () => (server.send('weigh'), (await once(server, 'message'))[0]);
  const sockets = async () => (await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).sockets;

  const empty = await weigh();
  const rooms = [];
  while (rooms.length < ROOMS) rooms.push(await openRoom(port, rooms.length));
  const weights = [];
  for (let round = 0; round < 4; round++) {
    const playing = Promise.all(rooms.map((room) => room.play(round)));
    for (const visit of fc.sample(nonsense, { seed: round, numRuns: 750 })) await sendNonsense(port, visit);
    await playing;
    weights.push(await weigh());
  }
  await until('only the rooms to remain', async () => (await sockets()) === 4 * ROOMS);
  for (const room of rooms) room.leave();
  await until('every socket to be let go', async () => (await sockets()) === 0);
  const after = await weigh();

  await annotate(JSON.stringify({ empty, weights, after }));
  expect(weights[3].liveMb - empty.liveMb).toBeLessThan(40);
  expect(weights[3].liveMb - weights[1].liveMb).toBeLessThan(2);
  expect(after.liveMb - empty.liveMb).toBeLessThan(5);
});
