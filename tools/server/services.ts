/** All that a page needs from its server apart from its own files. `serve` and `npm run dev` both mount this. */
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type Express } from 'express';
import { createBroker } from './broker.ts';
import { createRelay } from './relay.ts';
import { configFile, type Settings } from './settings.ts';
import { routeSockets, type Sockets } from './sockets.ts';

export function mountServices(
  server: Server,
  settings: Settings,
  { sharesUpgrades = false } = {},
): { routes: Express; sockets: Sockets } {
  const sockets = routeSockets(server, { '/peerjs': createBroker(server), '/relay': createRelay() }, sharesUpgrades);
  const routes = express().disable('x-powered-by').set('query parser', false);
  routes.get('/config.json', (_request, response) => {
    response.set('Cache-Control', 'no-store').json(configFile(settings, server.address() as AddressInfo, Date.now()));
  });
  routes.get('/healthz', (_request, response) => {
    response.set('Cache-Control', 'no-store').json({ ok: true, sockets: sockets.count() });
  });
  return { routes, sockets };
}
