import { expect, it } from 'vitest';
import { inputOf } from '../../src/match/input.ts';
import { isCommand } from '../../src/net/tick.ts';
import { kindOf, moveOf, Press } from '../../src/sim/rift/command.ts';
import { loadSim, outcomeOf } from '../../src/sim/rift/sim.ts';
import { shortRules } from '../support/short-rules.ts';
import { startBrowser, startServer, until } from './harness/index.ts';
import { openPlayer, rulesFlags } from './harness/player.ts';

const SMALL = { width: 480, height: 300 };

it('takes two friends from the title through a whole run, on one hash, and round again', async () => {
  const server = await startServer(rulesFlags(shortRules()));
  const browser = await startBrowser();
  const host = await openPlayer(browser, server.url, SMALL);
  expect(await host.host()).toContain(server.lanUrl);
  const guest = await openPlayer(browser, server.lanUrl, SMALL);
  await guest.join(` ${(await host.text('#invite-code')).toLowerCase()} `);
  await guest.ready();
  await host.start(2);
  await guest.fights();
  const both = [host, guest];
  expect(await Promise.all(both.map((player) => player.routes()))).toEqual([['direct'], ['direct']]);

  await Promise.all(both.map((player) => player.play()));
  expect(await Promise.all(both.map((player) => player.results()))).toEqual(['won', 'won']);
  await until('both to stop on one tick', async () => (await host.tick()) === (await guest.tick()));
  const hashes = await host.hashes();
  expect(await guest.hashes()).toEqual(hashes);
  expect(await guest.text('.figures')).toBe(await host.text('.figures'));

  const { setup, ticks } = await guest.log();
  const sim = (await loadSim())(setup.run);
  const rerun = [sim.checkpoints.chain.toString(16)];
  for (const tick of ticks) {
    sim.step(inputOf(tick));
    rerun.push(sim.checkpoints.chain.toString(16));
  }
  expect(rerun).toEqual(hashes);
  expect(outcomeOf(sim.view).nodes.map(({ won }) => won)).toEqual([true, true, true, true, true]);
  for (const seat of [0, 1]) {
    const commands = ticks.map(({ seats }) => seats[seat]).filter(isCommand);
    expect(new Set(commands.map(({ held }) => moveOf(held))).size).toBeGreaterThan(3);
    const pressed = commands.flatMap(({ presses }) => presses.map(kindOf));
    expect(pressed).toEqual(expect.arrayContaining([Press.Dash, Press.Signature, Press.Pick, Press.Use]));
  }
  expect(await Promise.all(both.map((player) => player.incidents()))).toEqual([[], []]);

  await host.click('#again');
  await host.sees('#lobby');
  expect(await guest.has('#results')).toBe(true);
  await guest.click('#again');
  await guest.ready();
  await host.start(2);
  await guest.reaches(10);
  expect((await guest.log()).setup.runId).not.toBe(setup.runId);
  expect([...host.page.errors, ...guest.page.errors]).toEqual([]);
});
