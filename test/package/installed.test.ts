import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, inject, test } from 'vitest';
import { closeAll, startBrowser, startProcess, startServer } from '../browser/harness/index.ts';
import { rulesFlags } from '../browser/harness/player.ts';
import { expectRoutes, finishTogether, joinRoom, openRoom, startBot } from '../browser/network/party.ts';
import { oneNodeRules } from '../support/short-rules.ts';

afterEach(closeAll);

describe.for(['pack', 'git'])('installed by %s', (source) => {
  const folder = join(inject('installs'), source);
  const installed = [join(folder, 'node_modules', '.bin', 'riftstep')];

  async function riftstep(words: string, exitCode = 0) {
    const command = startProcess([...installed, ...words.split(' '), '--json'], folder);
    expect(await command.exited, `${words}\n${command.stdout}${command.stderr}`).toBe(exitCode);
    return JSON.parse(command.stdout);
  }

  test('it serves a game that two pages and its own bot play to the end', async () => {
    const [server, browser] = await Promise.all([
      startServer(rulesFlags(oneNodeRules()), installed, folder),
      startBrowser(),
    ]);
    const { host, invite } = await openRoom(browser, server.url);
    const guest = await joinRoom(browser, invite);
    const bot = startBot(invite, [], installed, folder);
    await expectRoutes(host, ['direct', 'direct']);
    await host.start(3);
    await finishTogether([host, guest], { bots: [bot] });
  });

  test('the commands that start threads, processes and browsers find their files', async () => {
    await riftstep('netsim --ticks 400 --inject 310:heroes.hp --report report');
    expect(await riftstep('explain report', 1)).toMatchObject({ tick: 310, checkpoint: 'entry' });
    await riftstep('run --ticks 200 --replay replay');
    expect(await riftstep('engines replay')).toMatchObject({ ok: true });
    expect(await riftstep('netsim --chaos --seeds 2 --jobs 2')).toMatchObject({ agree: true });
    expect(await riftstep('soak --seeds 1 --ticks 600')).toMatchObject({ ok: true });
  });

  test('a bug planted in it is explained down to the source line', async () => {
    const file = 'src/sim/rift/phases/move.ts';
    const path = join(folder, 'node_modules', 'riftstep', file);
    const lines = readFileSync(path, 'utf8').split('\n');
    const before = lines.findIndex((line) => line.startsWith('export function move(')) + 1;
    const bug = 'if (rift.run.tick === 50) rift.heroes.x[0] += Math.floor(Math.random() * 1e6) - 5e5;';
    writeFileSync(path, lines.toSpliced(before, 0, bug).join('\n'));
    await riftstep('run --ticks 60 --trace trace');
    expect(await riftstep('explain trace', 1)).toMatchObject({ kind: 'ambient', source: `${file}:${before + 1}` });
  });
});
