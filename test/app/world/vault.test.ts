import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { readEchoCode, writeEchoCode } from '../../../src/app/world/echo-code.ts';
import { Guild } from '../../../src/app/world/guild.ts';
import { Vault, type Change } from '../../../src/app/world/vault.ts';
import { accept } from '../../../src/result.ts';
import { formatSave, parseSave } from '../../../src/sim/world/save.ts';
import { afterRun, newWorld, valueOf } from '../../support/worlds.ts';

const tabs: Vault[] = [];
afterEach(() => {
  for (const tab of tabs.splice(0)) tab.close();
  vi.restoreAllMocks();
});

/** Each tab would make a different world, were it the first. */
async function openTab(name: string) {
  const vault = new Vault(name, newWorld(tabs.length).save);
  tabs.push(vault);
  await vault.update(accept);
  return vault;
}

async function stored(name: string, replacement?: string) {
  const database = await openDB(name);
  if (replacement !== undefined) await database.put('save', replacement, 'current');
  return database.get('save', 'current').finally(() => database.close());
}

function earn(run: string): Change {
  return (save) => accept({ ...save, forge: [...save.forge, { type: 'earned', run, ore: 1 }] });
}

test('two tabs opened at once share one world, and lose none of each other’s changes', async () => {
  const pair = await Promise.all([openTab('pair'), openTab('pair')]);
  await Promise.all(Array.from({ length: 20 }, (_, n) => pair[n % 2].update(earn(`run-${n}`))));
  const save = valueOf(parseSave(await stored('pair')));
  expect(new Set(save.forge.map((entry) => entry.type === 'earned' && entry.run)).size).toBe(20);
  for (const tab of pair) await expect.poll(() => tab.save.value, { timeout: 30_000 }).toEqual(save);
});

test('two tabs cannot spend the same ore', async () => {
  const guilds = [new Guild(await openTab('ore')), new Guild(await openTab('ore'))];
  const results = await Promise.all(guilds.map((guild) => guild.forgeEcho('Wren', 'weaver')));
  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
});

test.each([
  ['damaged', (text: string) => text.slice(0, -40), 'not whole JSON'],
  ['newer', (text: string) => text.replace('"version": 1', '"version": 2'), 'newer release'],
])('a %s save is never written over, and is kept when the player sets it aside', async (name, spoil, cause) => {
  await openTab(name);
  const spoilt = await stored(name, spoil(await stored(name)));
  const vault = await openTab(name);
  await vault.update(earn('meanwhile'));
  expect(vault.trouble.value).toMatchObject({ kind: 'unreadable', cause: expect.stringContaining(cause) });
  expect(await stored(name)).toBe(spoilt);

  valueOf(await new Guild(vault).startAnew());
  expect((await vault.kept()).map(({ text }) => text)).toEqual([spoilt]);
  expect(valueOf(parseSave(await stored(name))).forge).toHaveLength(1);
  expect(vault.trouble.value).toBeNull();
});

test('a change that could not be stored holds, is reported, and is stored with the next', async () => {
  const vault = await openTab('full');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('The disk is full', 'QuotaExceededError');
  });
  await vault.update(earn('first'));
  expect(vault.trouble.value).toEqual({ kind: 'unstored', cause: 'The disk is full' });
  expect(vault.save.value.forge).toHaveLength(1);
  await (await openTab('full')).update(earn('elsewhere'));
  await vault.update(earn('second'));
  expect(valueOf(parseSave(await stored('full'))).forge).toMatchObject([
    { run: 'elsewhere' },
    { run: 'first' },
    { run: 'second' },
  ]);
  expect(vault.trouble.value).toBeNull();
});

test('an import keeps the save that it replaces, and a bad file changes nothing', async () => {
  const guild = new Guild(await openTab('import'));
  const before = await stored('import');
  expect(await guild.importSave(new Blob(['{}']))).toMatchObject({ error: expect.stringContaining('not a save') });
  expect([await stored('import'), await guild.keptSaves()]).toEqual([before, []]);

  const { save } = afterRun(newWorld(9));
  valueOf(await guild.importSave(new Blob([`\ufeff${formatSave(save).replaceAll('\n', '\r\n')}`])));
  expect(valueOf(parseSave(guild.exportSave()))).toEqual(save);
  expect(await guild.keptSaves()).toMatchObject([{ text: before }]);
});

test('a name is checked before an echo is paid for', async () => {
  const guild = new Guild(await openTab('names'));
  for (const name of ['  ', 'x'.repeat(500)]) expect((await guild.forgeEcho(name, 'ranger')).ok).toBe(false);
  valueOf(await guild.forgeEcho(' <b>影/🔥 ', 'ranger'));
  expect(valueOf(parseSave(guild.exportSave())).echoes[1].name).toBe('<b>影/🔥');
});

test('an echo’s code survives a chat window, and a damaged one is refused', () => {
  const [ledger] = afterRun(newWorld()).save.echoes;
  const code = writeEchoCode(ledger);
  expect(readEchoCode(`Here: "${code.toUpperCase().replace(/.{70}/g, '$&\r\n')}" bye`)).toEqual(accept(ledger));
  expect(readEchoCode(code.slice(0, -30))).toMatchObject({ error: expect.stringContaining('cut short') });
  expect(readEchoCode(code.slice(0, 40) + (code[40] === '0' ? '1' : '0') + code.slice(41)).ok).toBe(false);
  expect(readEchoCode(code.replace('echo-1', 'echo-2'))).toMatchObject({ error: expect.stringContaining('newer') });
  expect(readEchoCode('hello').ok).toBe(false);
});
