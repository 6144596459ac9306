/** `bot`: a player with no page. It joins a real room by the same routes as a browser, and the sim's bot plays for it. */
import { parseTicket } from '../../src/net/invite.ts';
import { loadServerConfig, withPublicService, type ServerConfig } from '../../src/net/links/config.ts';
import { checkName } from '../../src/match/profile.ts';
import type { ArchetypeId } from '../../src/sim/rules/vocabulary.ts';
import { BadInput, EXIT_FINDING, plainText, print } from '../terminal.ts';
import { playAsBot } from './bot-player.ts';

export interface BotOptions {
  readonly server?: string;
  readonly publicBroker?: boolean;
  readonly name: string;
  readonly archetype: ArchetypeId;
  readonly runs?: number;
  readonly json?: boolean;
}

async function findServer(invite: string, options: BotOptions): Promise<ServerConfig> {
  const address = options.server ?? /https?:\/\/[^\s#]+/i.exec(invite)?.[0];
  if (!address || !URL.canParse(address)) {
    throw new BadInput('give the whole invite link, or add --server with the address of the page.');
  }
  const config = await loadServerConfig(address);
  if (!config.ok) throw new BadInput(config.error);
  if (options.publicBroker) return withPublicService(config.value);
  if (/[#&]public\b/i.test(invite) || !(config.value.broker ?? config.value.relay)) {
    throw new BadInput("that room is not on a server of its own. Add --public-broker to use PeerJS's public one.");
  }
  return config.value;
}

export async function bot(invite: string, options: BotOptions): Promise<void> {
  const ticket = parseTicket(invite);
  if (!ticket.ok) throw new BadInput(ticket.error);
  if (ticket.value.type === 'watch') throw new BadInput('that is a watch link, which cannot take a seat.');
  const name = checkName(options.name);
  if (!name.ok) throw new BadInput(name.error);

  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());
  const report = await playAsBot({
    config: await findServer(invite, options),
    ticket: ticket.value,
    profile: { name: name.value, archetype: options.archetype, level: 1, echo: null },
    runs: options.runs ?? Infinity,
    signal: interrupted.signal,
    say: (line) => console.error(plainText(line)),
  });
  if (report.error && report.routes.length === 0) throw new BadInput(report.error);
  print(options, report, () => [
    report.error ?? 'Left the room.',
    `Runs finished: ${report.runs.length}. Desyncs: ${report.desyncs}.`,
  ]);
  if (report.desyncs > 0) process.exitCode = EXIT_FINDING;
}
