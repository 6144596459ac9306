import fc from 'fast-check';
import { encodeFrame } from '../../../src/net/links/relay-frame.ts';
import { openSocket, rawExchange } from './clients.ts';

const bytes = fc.uint8Array({ maxLength: 200 });
const relayFrame = fc
  .tuple(fc.nat(12), fc.integer({ min: -2, max: 2 }), fc.oneof(bytes, fc.constantFrom('ee/ee', 'ee/ee 0')))
  .map(([kind, link, body]) => encodeFrame('fast', link, body).fill(kind, 0, 1));
const signal = fc
  .record({
    type: fc.constantFrom('OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE', 'EXPIRE', 'HEARTBEAT', '__proto__'),
    dst: fc.oneof(fc.constant('stranger'), fc.jsonValue()),
    payload: fc.jsonValue(),
  })
  .map((message) => JSON.stringify(message));
const path = fc.oneof(
  fc.constantFrom('/relay', '/peerjs?key=peerjs&id=stranger&token=t'),
  fc.webQueryParameters().map((query) => `/peerjs?${query}`),
);
const upgrade = 'Host: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n';
const key = `Sec-WebSocket-Key: ${'A'.repeat(22)}==\r\n`;

/** One visit by a client that does not know the protocol, or half knows it. */
export const nonsense = fc.oneof(
  fc.record({ path, messages: fc.array(fc.oneof(bytes, relayFrame, signal, fc.json()), { maxLength: 8 }) }),
  fc.record({ raw: bytes }),
  fc.record({ raw: fc.string().map((text) => `GET /${text} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: ${text}\r\n\r\n`) }),
  fc.record({
    raw: fc
      .tuple(path, fc.constantFrom(key, ''), bytes)
      .map(([to, last, rest]) => Buffer.concat([Buffer.from(`GET ${to} HTTP/1.1\r\n${upgrade}${last}\r\n`), rest])),
  }),
);

export async function sendNonsense(port: number, visit) {
  if (visit.raw !== undefined) return void (await rawExchange(port, visit.raw));
  const { socket, closed } = await openSocket(port, visit.path);
  for (const message of visit.messages) socket.send(message);
  socket.close();
  await closed;
}
