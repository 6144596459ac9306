/** Players and headless bots in one room. */
import type { Browser } from 'puppeteer-core';
import { expect } from 'vitest';
import type { Route } from '../../../src/net/link.ts';
import { PATIENCE_MS, RIFTSTEP, startProcess, until } from '../harness/index.ts';
import { openPlayer, type Player } from '../harness/player.ts';

/** Pictures are drawn in software here, and several pages share the machine. */
export const SMALL = { width: 480, height: 320 };

export function startBot(invite: string, flags: string[] = [], riftstep = RIFTSTEP, cwd?: string) {
  return startProcess([...riftstep, 'bot', invite, '--runs', '1', '--json', ...flags], cwd);
}

export async function expectSeated(bot: ReturnType<typeof startBot>) {
  await until('a bot to join or give up', () => bot.stderr !== '');
  expect(bot.stderr).toContain('In the lobby');
}

export async function openRoom(browser: Browser, url: string) {
  const host = await openPlayer(browser, url, SMALL);
  return { host, invite: await host.host() };
}

export async function joinRoom(browser: Browser, invite: string) {
  const guest = await openPlayer(browser, invite, SMALL);
  await guest.ready();
  return guest;
}

/** Waits for the links to come up, as ICE may open on one route and then move to a better one. */
export async function expectRoutes(player: Player, routes: Route[]) {
  await expect.poll(() => player.routes(), { timeout: PATIENCE_MS }).toEqual(routes);
}

interface Ending {
  bots?: ReturnType<typeof startBot>[];
  timeoutMs?: number;
  /** A complaint that the browser itself logs about the fault under test, and no page can silence. */
  browserSays?: RegExp;
}

/** Plays to the results. Every page must have the same hash on every tick, and every bot on the last. */
export async function finishTogether(players: Player[], { bots = [], timeoutMs, browserSays }: Ending = {}) {
  await Promise.all(players.map((player) => player.play(timeoutMs).then(() => player.results())));
  const records = await Promise.all(players.map((player) => player.hashes()));
  const shared = Math.min(...records.map(({ length }) => length));
  expect(new Set(records[0]).size).toBeGreaterThan(100);
  for (const [index, player] of players.entries()) {
    expect(records[index].slice(0, shared)).toEqual(records[0].slice(0, shared));
    expect(await player.incidents()).toEqual([]);
    expect(player.page.errors.filter((error) => !browserSays?.test(error))).toEqual([]);
  }
  const reports = [];
  for (const bot of bots) {
    await bot.says(/^\{/);
    await until('a bot to exit', () => bot.child.exitCode !== null);
    expect(await bot.exited, bot.stderr).toBe(0);
    const report = JSON.parse(bot.stdout);
    const [{ ticks, hash }] = report.runs;
    expect(BigInt(`0x${hash}`)).toBe(BigInt(`0x${records[0][ticks]}`));
    reports.push(report);
  }
  return reports;
}
