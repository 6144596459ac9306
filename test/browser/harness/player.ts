/** Plays the page as a person does, and reads what its session knows. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, Viewport } from 'puppeteer-core';
import type {} from '../../../src/app/play/room-screen.tsx';
import type { Rules } from '../../../src/sim/rules/schema.ts';
import { openPage, scratchDirectory, until, type WatchedPage } from './index.ts';

/** The flags that make `startServer` serve these rules. */
export function rulesFlags(rules: Rules) {
  const path = join(scratchDirectory(), 'rules.json');
  writeFileSync(path, JSON.stringify(rules));
  return ['--rules', path];
}

export class Player {
  readonly page: WatchedPage;

  constructor(page: WatchedPage) {
    this.page = page;
  }

  /** Waits for an element that can be used, and clicks it with the mouse. */
  async click(selector: string) {
    await this.sees(`${selector}:not(:disabled)`);
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: 'center' }));
    await this.page.click(selector);
  }

  /** Polls from outside, so it also works while the page is hidden. */
  async sees(selector: string, timeoutMs?: number) {
    await until(selector, () => this.has(selector), timeoutMs).catch(async (error) => {
      const text = await this.page.evaluate(() => document.body.innerText);
      throw new Error(`${error.message}. The page says:\n${text}\n${this.page.errors.join('\n')}`);
    });
  }

  has(selector: string) {
    return this.page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  async text(selector: string) {
    await this.sees(selector);
    return this.page.$eval(selector, (element) =>
      element instanceof HTMLInputElement ? element.value : element.textContent,
    );
  }

  async type(selector: string, text: string) {
    await this.click(selector);
    await this.page.$eval(selector, (field) => (field as HTMLInputElement).select());
    await this.page.keyboard.press('Backspace');
    for (const character of text) await this.page.keyboard.sendCharacter(character);
  }

  /** From the title to a lobby. */
  async solo() {
    await this.click('#solo');
    await this.sees('#lobby');
  }

  /** From the title to a lobby that can be joined. Returns the invite as the lobby shows it. */
  async host() {
    await this.click('#host');
    await this.sees('.invite[data-door=open]');
    return this.text('#invite-link');
  }

  /** From the title, by typing a code or a link. To join by link, open a player on it. */
  async join(invite: string) {
    await this.type('#code', invite);
    await this.click('#join');
  }

  async ready() {
    await this.click('#ready');
    await this.sees('#ready[aria-pressed=true]');
  }

  /** Waits until so many are seated and all are ready. */
  async start(members = 1) {
    await until(`${members} members`, async () => (await this.status()).members.length >= members);
    await this.click('#start.primary');
    await this.fights();
  }

  fights() {
    return this.sees('#fight, #results');
  }

  /** Waits for the results screen, and returns `won` or `routed`. */
  async results(timeoutMs = 240_000) {
    await this.sees('#results', timeoutMs);
    return this.page.$eval('#results', (element) => element.getAttribute('data-result'));
  }

  status() {
    return this.page.evaluate(() => riftstep!.match.room.status());
  }

  /** The route to each other player. */
  async routes() {
    return (await this.status()).members.flatMap(({ link }) => link?.route ?? []);
  }

  /** 0 outside a run. */
  tick() {
    return this.page.evaluate(() => globalThis.riftstep?.match.run?.tick ?? 0);
  }

  async reaches(tick: number) {
    await until(`tick ${tick}`, async () => (await this.tick()) >= tick);
  }

  /** The state chain in hex, by tick, from 0 to the last one run. */
  hashes() {
    return this.page.evaluate(() => {
      const run = riftstep!.match.run!;
      return Array.from({ length: run.tick + 1 }, (_, tick) => run.chainAt(tick).toString(16));
    });
  }

  /** The run's setup, and its log as far as the sim has run it. */
  log() {
    return this.page.evaluate(() => {
      const { setup, log, tick } = riftstep!.match.run!;
      return { setup, ticks: Array.from({ length: tick }, (_, index) => log.at(index + 1)) };
    });
  }

  incidents() {
    return this.page.evaluate(() => riftstep!.match.incidents.map((incident) => ({ ...incident, report: undefined })));
  }

  /** This player's own hero. */
  hero() {
    return this.page.evaluate(() => {
      const { run, room } = riftstep!.match;
      const { heroes } = run!.view;
      const seat = room.seat!;
      return {
        seat,
        x: heroes.x[seat],
        y: heroes.y[seat],
        hp: heroes.hp[seat],
        picks: heroes.picks[seat],
        held: heroes.held[seat],
        control: heroes.control[seat],
      };
    });
  }

  /** Plays with real keys until the run is over: walks to whatever matters, uses its skills and takes its picks. */
  async play(timeoutMs = 240_000) {
    const { keyboard } = this.page;
    let held: Awaited<ReturnType<typeof this.keysToGoal>> = [];
    let turn = 0;
    const step = async () => {
      const wanted = await this.keysToGoal();
      for (const key of held ?? []) if (!wanted?.includes(key)) await keyboard.up(key);
      for (const key of wanted ?? []) if (!held?.includes(key)) await keyboard.down(key);
      held = wanted;
      if (wanted) await keyboard.press((['KeyQ', 'Digit1', 'KeyE', ' '] as const)[turn++ % 4]);
      return wanted === null;
    };
    await until('the end of the run', step, timeoutMs);
  }

  /** Null once the run is over. */
  private keysToGoal() {
    return this.page.evaluate(() => {
      const { run, room } = riftstep!.match;
      if (!run || run.isOver) return null;
      const { heroes, enemies, sites, pickups, run: state } = run.view;
      const goals = state.bossCount > 0 ? enemies : sites.count > 0 ? sites : pickups.count > 3 ? pickups : enemies;
      const keys: ('KeyW' | 'KeyA' | 'KeyS' | 'KeyD')[] = [];
      if (goals.count === 0 || room.seat === null) return keys;
      const [dx, dy] = [goals.x[0] - heroes.x[room.seat], goals.y[0] - heroes.y[room.seat]];
      const NEAR_UNITS = 3_000;
      if (Math.abs(dx) > NEAR_UNITS) keys.push(dx > 0 ? 'KeyD' : 'KeyA');
      if (Math.abs(dy) > NEAR_UNITS) keys.push(dy > 0 ? 'KeyS' : 'KeyW');
      return keys;
    });
  }
}

/** Given a browser, a separate player. Given `player.page.browserContext()`, another tab of that player. */
export async function openPlayer(owner: Browser | BrowserContext, url: string, viewport?: Viewport) {
  return new Player(await openPage(owner, url, viewport));
}
