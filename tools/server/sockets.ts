/** The door to the broker and the relay: routing by path, and the limits that both share. */
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { isLoopback, LIMITS, meter, quota, type Rate } from './limits.ts';

export interface SocketService {
  readonly maxMessageBytes: number;
  readonly rate: Rate;
  /** Takes a new socket and returns its reader, which is given only messages within the limits. */
  accept(socket: WebSocket, request: IncomingMessage): (message: Buffer) => void;
}

export interface Sockets {
  count(): number;
  closeAll(): void;
}

const GOING_AWAY = 1001;

/** Drops a client that has stopped reading, so that the server never queues without bound. */
export function sendBounded(socket: WebSocket, message: Uint8Array | string): void {
  if (socket.bufferedAmount > LIMITS.backlogBytes) socket.terminate();
  else socket.send(message);
}

/** Only a proxy on this machine is believed about who is calling. Local callers themselves are not limited. */
function callerOf(request: IncomingMessage): string | undefined {
  const address = request.socket.remoteAddress ?? '';
  if (!isLoopback(address)) return address;
  return request.headersDistinct['x-forwarded-for']?.join().split(',').at(-1)?.trim();
}

function refuse(stream: Duplex, status: string): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}

function serve(socket: WebSocket, request: IncomingMessage, service: SocketService): void {
  const withinRate = meter(service.rate);
  const read = service.accept(socket, request);
  socket.on('error', () => socket.terminate());
  for (const control of ['ping', 'pong']) {
    socket.on(control, (data: Buffer) => {
      if (!withinRate(data.length, performance.now()) || socket.bufferedAmount > LIMITS.backlogBytes)
        socket.terminate();
    });
  }
  socket.on('message', (message: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    if (withinRate(message.length, performance.now())) read(message);
    else socket.terminate();
  });

  let answered = true;
  socket.on('pong', () => (answered = true));
  const pinger = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, LIMITS.pingIntervalMs);
  socket.on('close', () => clearInterval(pinger));
}

/** With `sharesUpgrades`, other paths are left to another listener, such as hot reload's. */
export function routeSockets(
  server: Server,
  services: Record<string, SocketService>,
  sharesUpgrades: boolean,
): Sockets {
  const doors = new Map(
    Object.entries(services).map(([path, service]) => [
      path,
      { service, door: new WebSocketServer({ noServer: true, maxPayload: service.maxMessageBytes }) },
    ]),
  );
  const admit = quota(LIMITS.socketsPerAddress);

  server.on('upgrade', (request, stream, head) => {
    const found = doors.get(request.url?.split('?')[0] ?? '');
    if (!found) return sharesUpgrades ? undefined : refuse(stream, '404 Not Found');
    const caller = callerOf(request);
    if (caller !== undefined && !admit(caller, stream)) return refuse(stream, '429 Too Many Requests');
    found.door.handleUpgrade(request, stream, head, (socket) => serve(socket, request, found.service));
  });

  const all = (): WebSocket[] => [...doors.values()].flatMap(({ door }) => [...door.clients]);
  return { count: () => all().length, closeAll: () => all().forEach((socket) => socket.close(GOING_AWAY)) };
}
