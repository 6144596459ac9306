import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatSave } from '../../src/sim/world/save.ts';
import { editRules, shortRules } from '../support/short-rules.ts';
import { afterRun, newWorld } from '../support/worlds.ts';
import { scratchDirectory, startBrowser, startServer, until } from './harness/index.ts';
import { openPlayer, rulesFlags, type Player } from './harness/player.ts';

async function visit(player: Player, screen: string, selector: string) {
  await player.page.evaluate((hash) => void (location.hash = hash), screen);
  await player.sees(selector);
}

function texts(player: Player, selector: string) {
  return player.page.$$eval(selector, (found) => found.map(({ textContent }) => textContent));
}

/** What the forge, the map and the Chronicle show after a fresh load of the page. */
async function survey(player: Player) {
  await visit(player, 'forge', '#ore');
  await player.page.reload();
  const ore = parseInt((await player.text('#ore')).replaceAll(',', ''));
  const battles = (await texts(player, '[data-tally=Battles] dd')).map(Number);
  await visit(player, 'map', '.world-map');
  const borders = await player.page.$$eval('[data-realm]', (realms) => realms.map((realm) => realm.getAttribute('d')));
  await visit(player, 'chronicle', '.world-chronicle');
  return { ore, battles, borders, chronicle: await texts(player, '.world-chronicle p') };
}

async function forgeEcho(player: Player, name: string) {
  await visit(player, 'forge', '#ore');
  await player.click('#forge-echo');
  await player.click('dialog [data-archetype=weaver]');
  await player.type('dialog input', name);
  await player.click('dialog [type=submit]');
  await until(name, async () => (await texts(player, '[data-fielded=true] h3 bdi'))[0] === name);
}

test('two friends forge echoes, play a run, reload, and find their gains once', async () => {
  const rules = editRules(({ run }) => (run.nodes = ['breach', 'warlord']), shortRules());
  const { lanUrl } = await startServer(rulesFlags(rules));
  const host = await openPlayer(await startBrowser('chromium'), `${lanUrl}#forge`);
  const guest = await openPlayer(await startBrowser('firefox'), `${lanUrl}#forge`);
  const players = [host, guest];

  // The host brings a world in which its first echo has the renown to lead.
  const file = join(scratchDirectory(), 'save.json');
  writeFileSync(file, formatSave(afterRun(newWorld(1)).save));
  await (await host.page.waitForSelector('input[type=file]'))!.uploadFile(file);
  await host.sees('.world-kept');
  await Promise.all([forgeEcho(host, 'Ember'), forgeEcho(guest, '<b>影</b>')]);
  const before = await Promise.all(players.map(survey));

  await Promise.all(players.map((player) => visit(player, '', '#host')));
  await guest.join(await host.host());
  await guest.ready();
  await host.click('#add-bot');
  await guest.sees('.world-power [data-seat="2"]');
  expect(await guest.text('.world-power')).toContain('the Ripper is the alpha');
  const shown = (await texts(guest, '.world-power [data-stat]')).map((text) => Number(text.replaceAll(',', '')));
  const taunts = await texts(host, '.world-rift q');
  // Read in the page as the fight opens, because the bot soon picks an upgrade.
  const fought = host.page.waitForFunction(
    () => {
      const { run } = riftstep!.match;
      if (!run?.tick) return null;
      const { attack, defence, maxHp } = run.view.stats;
      return [0, 1, 2].flatMap((seat) => [attack[seat], defence[seat], maxHp[seat]]);
    },
    { polling: 10 },
  );
  await host.start(3);
  await guest.fights();
  expect(await (await fought).jsonValue()).toEqual(shown);

  const [taunt] = await Promise.all([guest.text('.world-voice q'), ...players.map((player) => player.play())]);
  expect(taunts).toContain(taunt);
  expect(await Promise.all(players.map((player) => player.results()))).toEqual(['won', 'won']);
  const { ore } = await host.page.evaluate(() => riftstep!.match.run!.outcome());
  expect(ore).toBeGreaterThan(0);
  for (const player of players) expect(await player.text('#gains .world-purse')).toBe(`${ore} ore`);
  expect(await texts(host, '.world-headlines li')).toHaveLength(3);

  // This reload rejoins the finished run and plays its whole log again.
  await guest.page.reload();
  await guest.results();
  const after = await Promise.all(players.map(survey));
  expect(after.map((found, n) => found.ore - before[n].ore)).toEqual([ore, ore]);
  expect(after.map(({ battles }) => battles)).toEqual([
    [7, 2],
    [0, 2],
  ]);
  expect(after[0].chronicle).not.toEqual(before[0].chronicle);
  expect(after[0].borders).not.toEqual(before[0].borders);
  expect(after[1]).toMatchObject({ chronicle: before[1].chronicle, borders: before[1].borders });
  expect(players.flatMap(({ page }) => page.errors)).toEqual([]);
});
