/** PeerServer, behind a filter: it trusts its clients, and hands whatever they send to other players' pages. */
import { EventEmitter } from 'node:events';
import type { Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import type { WebSocketServer } from 'ws';
import { isSignal } from '../../src/net/links/signal.ts';
import { LIMITS } from './limits.ts';
import { sendBounded, type SocketService } from './sockets.ts';

function isAcceptable(message: Buffer): boolean {
  try {
    return isSignal(JSON.parse(message.toString()));
  } catch {
    return false;
  }
}

export function createBroker(server: Server): SocketService {
  const arrivals = new EventEmitter();
  const peerServer = ExpressPeerServer(server, {
    createWebSocketServer: () => arrivals as WebSocketServer,
    concurrent_limit: LIMITS.connections,
    // Liveness is judged by pings. PeerServer's own heartbeat is a page timer, which a hidden tab may miss.
    alive_timeout: Infinity,
    // Nothing waits for an absent peer: the caller hears at once, and no queue builds up.
    expire_timeout: 0,
    cleanup_out_msgs: 50,
  });
  peerServer.on('error', (error) => console.error(`broker: ${error.message}`));
  // Mounting starts it. Its HTTP routes, which hand out ids and list peers, stay unreachable.
  express().use(peerServer);

  return {
    maxMessageBytes: LIMITS.brokerMessageBytes,
    rate: LIMITS.broker,
    accept(socket, request) {
      const filtered = Object.assign(new EventEmitter(), {
        send: (text: string) => sendBounded(socket, text),
        close: () => socket.close(),
      });
      socket.on('close', () => filtered.emit('close'));
      arrivals.emit('connection', filtered, request);
      return (message) => (isAcceptable(message) ? filtered.emit('message', message) : socket.terminate());
    },
  };
}
