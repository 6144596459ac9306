import { PAGE_DIRECTORY } from '../build/identity.ts';
import { ensurePage } from '../build/page.ts';
import { readRules } from '../rules-file.ts';
import { BadInput, print } from '../terminal.ts';
import { startServer, type ServerOptions } from './server.ts';
import { lanUrls } from './settings.ts';

export interface ServeOptions extends Omit<ServerOptions, 'pageDirectory' | 'rules'> {
  readonly rules?: string;
  readonly json?: boolean;
}

export async function serve(options: ServeOptions): Promise<void> {
  if (options.turn && !options.turnSecret)
    throw new BadInput("--turn needs coturn's shared secret in RIFTSTEP_TURN_SECRET or --turn-secret.");
  if (options.turnSecret && !options.turn) throw new BadInput('A TURN secret needs its server in --turn.');
  if (options.turnOnly && !options.turn) throw new BadInput('--turn-only needs a TURN server in --turn.');
  const rules = options.rules === undefined ? undefined : await readRules(options.rules);
  await ensurePage();
  const server = await startServer({ ...options, rules, pageDirectory: PAGE_DIRECTORY });
  // PeerServer's timers cannot be stopped, so the process has to be told to end.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void server.close().then(() => process.exit()));

  const { address, family, port } = server.address;
  const host = ['::', '0.0.0.0'].includes(address) ? 'localhost' : family === 'IPv6' ? `[${address}]` : address;
  const urls = { url: `http://${host}:${port}/`, lanUrls: lanUrls(server.address), publicUrl: options.publicUrl };
  print(options, urls, () => [
    'Riftstep is running. Press Ctrl+C to stop it.',
    `  On this machine:  ${urls.url}`,
    ...urls.lanUrls.map((url) => `  On your network:  ${url}`),
    urls.publicUrl
      ? `  For invites:      ${urls.publicUrl}`
      : 'For friends in other homes, add --public-url (see docs/hosting.md).',
  ]);
}
