/** Other people's servers, started inside the test file's own namespace. */
import { once } from 'node:events';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import express from 'express';
import { PRIVATE_ADDRESS } from '../../../tools/browsers/namespace.ts';
import { findProgram } from '../../../tools/browsers/programs.ts';
import { PAGE_DIRECTORY, ROOT } from '../../../tools/build/identity.ts';
import { onClose, scratchDirectory, startProcess, until } from '../harness/index.ts';

export function listensOn(port: number, host = PRIVATE_ADDRESS) {
  const accepts = () =>
    new Promise<boolean>((resolve) => {
      const socket = connect(port, host, () => resolve(Boolean(socket.destroy()))).on('error', () => resolve(false));
    });
  return until(`a server on port ${port}`, accepts);
}

const SECRET = 'SECRET';
const PLAIN_COTURN = `-n --no-cli --no-tls --no-dtls --realm=riftstep --use-auth-secret --static-auth-secret=${SECRET}`;

/** Starts coturn, and returns the flags that make `serve` use it. */
export async function startCoturn(address = PRIVATE_ADDRESS, settings = PLAIN_COTURN.split(' ')) {
  const directory = scratchDirectory();
  startProcess([
    findProgram('turnserver')!,
    ...settings,
    `--listening-ip=${address}`,
    `--relay-ip=${address}`,
    '--log-file=stdout',
    `--pidfile=${join(directory, 'pid')}`,
    `--userdb=${join(directory, 'users')}`,
  ]);
  await listensOn(3478, address);
  return ['--stun', `stun:${address}:3478`, '--turn', `turn:${address}:3478`, '--turn-secret', SECRET];
}

/** PeerServer as its makers ship it, which is also what the public broker runs. */
export async function startStockBroker() {
  const command = join(ROOT, 'node_modules', 'peer', 'dist', 'bin', 'peerjs.js');
  await startProcess([process.execPath, command, '--port', '9000']).says(/Started PeerServer/);
  return `http://${PRIVATE_ADDRESS}:9000/`;
}

/** A web host that knows nothing of the game: the built page under a path, with an edited `config.json`. */
export async function startStaticHost(config: object) {
  const server = express()
    .get('/games/rift/config.json', (_request, response) => response.json(config))
    .use('/games/rift', express.static(PAGE_DIRECTORY))
    .listen(0);
  await once(server, 'listening');
  onClose(() => server.close());
  return `http://${PRIVATE_ADDRESS}:${(server.address() as AddressInfo).port}/games/rift/`;
}
