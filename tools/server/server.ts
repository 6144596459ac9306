import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { BadInput } from '../terminal.ts';
import { isLoopback, LIMITS, quota } from './limits.ts';
import { pageFiles, securityHeaders } from './page-files.ts';
import { mountServices } from './services.ts';
import type { Settings } from './settings.ts';

export interface ServerOptions extends Settings {
  /** Every interface, if absent. */
  readonly host?: string;
  readonly port: number;
  readonly pageDirectory: string;
}

interface RunningServer {
  readonly address: AddressInfo;
  close(): Promise<void>;
}

const SHUTDOWN_GRACE_MS = 1000;

function listenProblem({ code, message }: NodeJS.ErrnoException, { host, port }: ServerOptions): string {
  if (code === 'EADDRINUSE')
    return `port ${port} is already in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `this user may not listen on port ${port}. Choose one above 1023 with --port.`;
  if (host) return `cannot listen on ${host}: --host must be one of this machine's own addresses.`;
  return `cannot listen on port ${port}: ${message}`;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const app = express().disable('x-powered-by').set('env', 'production').set('query parser', false);
  const timeoutMs = LIMITS.headersTimeoutMs;
  const server = createServer(
    { headersTimeout: timeoutMs, requestTimeout: timeoutMs, connectionsCheckingInterval: 2000 },
    app,
  );
  server.maxConnections = LIMITS.connections;
  server.timeout = 6 * timeoutMs;
  const admit = quota(LIMITS.connectionsPerAddress);
  server.on('connection', (stream) => {
    const caller = stream.remoteAddress ?? '';
    if (!isLoopback(caller) && !admit(caller, stream)) stream.destroy();
  });
  server.listen(options.port, options.host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new BadInput(listenProblem(error, options));
  });
  // Running out of file descriptors refuses one caller, and must not end everyone's game.
  server.on('error', (error) => console.error(`server: ${error.message}`));

  const { routes, sockets } = mountServices(server, options);
  app.use(securityHeaders, routes, pageFiles(options.pageDirectory));
  return {
    address: server.address() as AddressInfo,
    close: () =>
      new Promise((resolve) => {
        sockets.closeAll();
        server.close(() => resolve());
        setTimeout(resolve, SHUTDOWN_GRACE_MS).unref();
      }),
  };
}
