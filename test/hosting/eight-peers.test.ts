import { expect, test } from 'vitest';
import { constant } from '../../src/sim/core/formula.ts';
import { ARCHETYPES } from '../../src/sim/rules/vocabulary.ts';
import { needs, startBrowser, startServer } from '../browser/harness/index.ts';
import { rulesFlags } from '../browser/harness/player.ts';
import { dropPackets } from '../browser/network/faults.ts';
import { expectRoutes, expectSeated, finishTogether, joinRoom, openRoom, startBot } from '../browser/network/party.ts';
import { editRules } from '../support/short-rules.ts';

const WHOLE_RUN_MS = 25 * 60_000;
/** The standard nodes and hordes, with blows too weak to end the run early. */
const rules = editRules(({ horde }) => (horde.attack = [constant(1_000)]));

test(
  'two browsers and six bots play a full run while 5% of packets are lost',
  { timeout: WHOLE_RUN_MS },
  async (context) => {
    needs(context, 'namespace', 'nft');
    dropPackets('meta l4proto udp numgen random mod 100 < 5');
    const [server, chromium, firefox] = await Promise.all([
      startServer(rulesFlags(rules)),
      startBrowser(),
      startBrowser('firefox'),
    ]);
    const { host, invite } = await openRoom(chromium, server.url);
    const guest = await joinRoom(firefox, invite);
    const bots = Array.from({ length: 6 }, (_, index) => startBot(invite, ['--archetype', ARCHETYPES[index % 4]]));
    for (const bot of bots) await expectSeated(bot);
    await expectRoutes(host, Array(7).fill('direct'));
    await host.start(8);
    await host.reaches(600);
    const losses = (await host.status()).members.flatMap(({ link }) => link?.lossShare ?? []);
    expect(Math.max(...losses)).toBeGreaterThan(0.01);

    const [{ runs }] = await finishTogether([host, guest], { bots, timeoutMs: WHOLE_RUN_MS });
    await context.annotate(JSON.stringify({ ...runs[0], losses }));
    expect(runs[0].result).toBe('won');
  },
);
