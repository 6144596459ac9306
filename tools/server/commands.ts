import { InvalidArgumentError, Option, type Command } from 'commander';
import { ARCHETYPES } from '../../src/sim/rules/vocabulary.ts';
import { examples, whole } from '../options.ts';
import type { BotOptions } from './bot.ts';
import type { ServeOptions } from './serve.ts';

/** Invites are built by appending to this, and the page finds its files relative to it, so it must name a folder. */
function pageAddress(text: string): string {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError('Give the address that friends open, such as https://example.org/riftstep/.');
  }
  return url.href.replace(/\/?$/, '/');
}

/** A browser refuses to connect at all when one ICE address is malformed, so they are checked here. */
function iceUrls(scheme: 'stun' | 'turn'): (text: string, earlier?: string[]) => string[] {
  const query = scheme === 'turn' ? '(\\?transport=(udp|tcp))?' : '';
  const pattern = new RegExp(`^${scheme}s?:([a-z0-9.-]+|\\[[0-9a-f:]+\\])(:(?<port>\\d+))?${query}$`);
  const isValid = (url: string): boolean => {
    const port = Number(pattern.exec(url)?.groups?.port ?? 3478);
    return pattern.test(url) && port >= 1 && port <= 65_535;
  };
  return (text, earlier = []) => {
    const urls = text
      .toLowerCase()
      .split(',')
      .map((url) => url.trim());
    if (!urls.every(isValid)) throw new InvalidArgumentError(`Give addresses such as ${scheme}:example.org:3478.`);
    return [...earlier, ...urls];
  };
}

function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`RIFTSTEP_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

export function registerServer(program: Command): void {
  program
    .command('serve')
    .description('serve the game, its broker and its relay on one port')
    .addOption(setting('--host <address>', 'listen on this address only (default: every interface)'))
    .addOption(setting('--port <n>', 'the port; 0 picks a free one').argParser(whole(0, 65_535)).default(8080))
    .addOption(setting('--public-url <url>', 'the address that invites use').argParser(pageAddress))
    .addOption(setting('--stun <urls>', 'STUN servers, separated by commas').argParser(iceUrls('stun')))
    .addOption(setting('--turn <urls>', 'TURN servers, separated by commas').argParser(iceUrls('turn')))
    .addOption(setting('--turn-secret <secret>', "coturn's static-auth-secret"))
    .option('--turn-only', "never connect directly, so that players do not learn each other's addresses")
    .option('--rules <file>', 'play by an edited rules file')
    .option('--json', 'print the addresses as one JSON object')
    .addHelpText(
      'after',
      examples(
        'serve',
        'serve --port 9000 --rules my-rules.json',
        'serve --host 127.0.0.1 --public-url https://example.org/riftstep/',
        'serve --stun stun:example.org:3478 --turn turn:example.org:3478 --turn-secret SECRET',
      ),
    )
    .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));

  program
    .command('bot')
    .description('join a room as a headless player')
    .argument('<invite>', 'the invite link, or its code together with --server')
    .option('--server <url>', "the page's address, if it is not the one in the link", pageAddress)
    .option('--public-broker', "meet through PeerJS's public broker and a public STUN server")
    .option('--name <name>', 'the name that others see', 'Automaton')
    .addOption(new Option('--archetype <name>', 'the hero to play').choices(ARCHETYPES).default('ranger'))
    .option('--runs <n>', 'leave after this many runs (default: stay)', whole(1, 1_000_000))
    .option('--json', 'print the runs and routes as one JSON object at the end')
    .addHelpText(
      'after',
      examples(
        "bot 'http://192.168.1.20:8080/#join=7K3M-Q9TD-W2XH-5BNC'",
        'bot 7K3M-Q9TD-W2XH-5BNC --server http://localhost:8080/ --archetype bulwark --runs 1',
      ),
    )
    .action(async (invite: string, options: BotOptions) => (await import('./bot.ts')).bot(invite, options));
}
