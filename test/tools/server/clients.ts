/** Bare clients of the server, which say whatever a test tells them to. */
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { decodeFrame, encodeFrame } from '../../../src/net/links/relay-frame.ts';
import { scratchDirectory } from '../../browser/harness/index.ts';

export const SCRIPT = 'console.log("riftstep");'.repeat(200);

/** A small built page, with a file beside its folder that must never be served. */
export function writePage() {
  const page = join(scratchDirectory(), 'page');
  mkdirSync(join(page, 'assets'), { recursive: true });
  writeFileSync(join(page, 'index.html'), '<title>Riftstep</title>');
  writeFileSync(join(page, 'assets', 'app-123.js'), SCRIPT);
  writeFileSync(join(page, '.env'), 'private');
  writeFileSync(join(page, '..', 'secret.txt'), 'private');
  return page;
}

export async function openSocket(port: number, path: string, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers });
  const inbox: Buffer[] = [];
  let wake = () => {};
  socket.on('error', () => {});
  socket.on('message', (message: Buffer) => inbox.push(message) && wake());
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  void closed.then(() => wake());
  await once(socket, 'open');
  async function read() {
    while (inbox.length === 0) {
      if (socket.readyState === WebSocket.CLOSED) throw new Error(`The server closed ${path}`);
      await new Promise<void>((resolve) => (wake = resolve));
    }
    return inbox.shift()!;
  }
  return { socket, closed, read };
}

export async function relayClient(port: number) {
  const client = await openSocket(port, '/relay');
  const say = (...frame: Parameters<typeof encodeFrame>) => client.socket.send(encodeFrame(...frame));
  const hear = async () => decodeFrame(await client.read())!;
  const ask = async (...frame: Parameters<typeof encodeFrame>) => (say(...frame), (await hear()).kind);
  return { ...client, say, hear, ask };
}

/** A host and a guest joined through the relay, as the host's link -1 and the guest's link 1. */
export async function relayedPair(port: number, address: string) {
  const [host, guest] = await Promise.all([relayClient(port), relayClient(port)]);
  const answers = [await host.ask('listen', 1, `${address} 01`), await guest.ask('dial', 1, address)];
  if (`${answers},${(await host.hear()).kind}` !== 'listening,opened,opened') throw new Error(`Not joined: ${answers}`);
  return { host, guest };
}

export async function brokerClient(port: number, id: string, token = 'token') {
  const client = await openSocket(port, `/peerjs?key=peerjs&id=${id}&token=${token}`);
  const hear = async () => JSON.parse(String(await client.read()));
  const offer = (dst: string) => {
    const payload = { type: 'data', connectionId: 'c', serialization: 'raw', sdp: { type: 'offer', sdp: 'v=0' } };
    client.socket.send(JSON.stringify({ type: 'OFFER', dst, payload }));
  };
  return { ...client, hear, offer, greeting: (await hear()).type };
}

/** Sends bytes with no client library to tidy them, and returns the whole answer. */
export function rawExchange(port: number, bytes: string | Uint8Array) {
  return new Promise<string>((resolve) => {
    let answer = '';
    const stream = connect(port, '127.0.0.1').end(bytes);
    stream.on('data', (data) => (answer += data)).on('error', () => {});
    stream.on('close', () => resolve(answer));
  });
}
