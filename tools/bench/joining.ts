/** A real browser joins, over WebRTC, a run that a headless host has fast-forwarded into its tenth minute. */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { Match } from '../../src/match/match.ts';
import { encodeProfile } from '../../src/match/profile.ts';
import { ticketLink } from '../../src/net/invite.ts';
import { TICK_MS } from '../../src/net/limits.ts';
import { loadServerConfig } from '../../src/net/links/config.ts';
import { pump, type Driven } from '../../src/net/links/pump.ts';
import { openRoom } from '../../src/net/room.ts';
import { COMMAND_CODEC, Control, NEUTRAL } from '../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { loadSim, type StartSim } from '../../src/sim/rift/sim.ts';
import { currentBuild } from '../build/identity.ts';
import { simulatedPlayer } from '../replay/player.ts';
import { nodePlatform } from '../server/node-platform.ts';
import { median, type Measure } from './measure.ts';
import { tabMegabytes, withTabs } from './tabs.ts';

const TENTH_MINUTE_TICK = 16_200;
const PARTY = 4;
const PATIENCE_MS = 120_000;

async function until(what: string, isSo: () => boolean): Promise<void> {
  for (const endMs = performance.now() + PATIENCE_MS; !isSo(); await sleep(10)) {
    if (performance.now() > endMs) throw new Error(`gave up waiting for ${what}`);
  }
}

/** A host with three bots, on a clock that can be wound forward. */
class Host implements Driven {
  readonly match: Match;
  private aheadMs = 0;

  constructor(startSim: StartSim) {
    const build = currentBuild();
    const play = simulatedPlayer(1);
    const profile = encodeProfile({ name: 'Bench', archetype: 'ranger', level: 1, echo: null });
    const room = openRoom({
      entry: { type: 'host' },
      build: build.id,
      codec: COMMAND_CODEC,
      entropy: randomBytes(32),
      seatSecret: randomBytes(16).toString('hex'),
      profile,
      sample: () => (this.match.run ? play(this.match.run.view, 0) : NEUTRAL),
    });
    this.match = new Match({ room, startSim, build, engine: process.version });
  }

  receive: Driven['receive'] = (event, nowMs) => this.match.receive(event, nowMs + this.aheadMs);
  advance: Driven['advance'] = (nowMs) => this.match.advance(nowMs + this.aheadMs) - this.aheadMs;
  takeActions: Driven['takeActions'] = () => this.match.takeActions();

  /** Bots often clear a rift within nine minutes, so this is the endless fight, whose horde is no smaller. */
  reachTenthMinute(seed: number): void {
    const { match } = this;
    const { room } = match;
    for (let seat = 1; seat < PARTY; seat++) room.addBot(room.status().members[0].profile);
    this.windUntil(() => room.status().members.length === PARTY);
    match.start({
      runId: `bench-${seed}`,
      run: scenarioSetup({ seed, players: PARTY, scenario: 'endless' }),
      world: null,
    });
    this.windUntil(() => match.run !== null && match.run.tick >= TENTH_MINUTE_TICK);
  }

  private windUntil(isDone: () => boolean): void {
    while (!isDone()) {
      this.aheadMs += TICK_MS / 2;
      this.advance(performance.now());
    }
  }
}

async function joinInTab(page: Page, url: string, seed: number): Promise<{ joinMs: number; megabytes: number }> {
  const config = await loadServerConfig(url);
  if (!config.ok) throw new Error(config.error);
  const host = new Host(await loadSim());
  const { match } = host;
  const running = pump(host, config.value, nodePlatform());
  try {
    await until('the room to open', () => match.room.status().door === 'open');
    host.reachTenthMinute(seed);
    const startMs = performance.now();
    await page.goto(ticketLink(url, { type: 'join', code: match.room.status().invite! }));
    await until('the guest to play', () => match.run!.view.heroes.control[PARTY] === Control.Human);
    return { joinMs: performance.now() - startMs, megabytes: await tabMegabytes(page) };
  } finally {
    match.leave();
    running.stop();
  }
}

export async function measureJoining(): Promise<Measure[]> {
  const joins = await withTabs([1, 2, 3], joinInTab);
  return [
    {
      name: 'Joining in the tenth minute',
      value: median(joins.map(({ joinMs }) => joinMs)) / 1000,
      unit: 's',
      atMost: 4,
      note: 'an endless fight; from opening the invite, with an empty cache, until the host runs the guest’s own commands',
    },
    {
      name: 'A player’s tab in the tenth minute',
      value: Math.max(...joins.map(({ megabytes }) => megabytes)),
      unit: 'MB',
      atMost: 150,
      note: 'heap and ArrayBuffers, with evidence and keyframes',
    },
  ];
}
