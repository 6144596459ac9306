import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { deleteReplay, loadReplay, storedEntries, unsavedEntries } from '../../../src/app/watch/library.ts';
import { importReplay } from '../../../src/app/watch/open.ts';
import { recordRun } from '../../../src/app/watch/record.ts';
import { verifyReplay } from '../../../src/match/replay/verify.ts';
import { opened, sampleRun, soloMatch } from '../../match/support.ts';

const record = (warn = undefined) => soloMatch({ onRun: (run) => recordRun(run, warn) });
const storedVerdict = async () => verifyReplay(await opened(await loadReplay('solo')));

async function settled() {
  await Promise.resolve();
  await vi.waitFor(() => expect(unsavedEntries()).toEqual([]), { timeout: 20_000 });
}

afterEach(async () => {
  vi.restoreAllMocks();
  for (const { id } of await storedEntries()) await deleteReplay(id);
});

test('a tab that dies leaves its replay up to the last whole chunk', async () => {
  const { playTo } = record();
  for (const tick of [160, 320]) await (playTo(tick), settled());
  expect(await storedEntries()).toMatchObject([{ id: 'solo', names: ['Ash'], ticks: 300, complete: false }]);
  expect(await storedVerdict()).toMatchObject({ ok: true, ticks: 300, complete: false });
});

test('full storage warns once, keeps the replay in memory, and is made up for later', async () => {
  const warn = vi.fn();
  const { match, playTo } = record(warn);
  await (playTo(160), settled());
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function () {
    this.transaction.abort();
    throw new DOMException('full', 'QuotaExceededError');
  });
  for (const ticks of [300, 450]) {
    playTo(ticks);
    await vi.waitFor(() => expect(unsavedEntries()).toMatchObject([{ ticks }]), { timeout: 20_000 });
  }
  expect(await storedEntries()).toMatchObject([{ ticks: 150 }]);
  expect(warn).toHaveBeenCalledOnce();
  expect(await storedVerdict()).toMatchObject({ ok: true, ticks: 450 });
  put.mockRestore();
  const { tick } = playTo(500);
  match.leave();
  await settled();
  expect(await storedVerdict()).toMatchObject({ ok: true, ticks: tick, complete: true });
});

test('a second tab in the same run cannot shorten or damage the replay', async () => {
  const [first, second] = [record(), record()];
  await (first.playTo(310), settled());
  await (second.playTo(200), second.match.leave(), settled());
  expect(await storedVerdict()).toMatchObject({ ok: true, ticks: 300, complete: false });
  await (first.playTo(460), settled());
  expect(await storedVerdict()).toMatchObject({ ok: true, ticks: 450 });
});

test('an import never replaces other bytes, and is not stored twice', async () => {
  const { bytes } = sampleRun(200);
  const cut = bytes.slice(0, -20);
  const ids = [];
  for (const file of [bytes, cut, bytes, cut]) ids.push((await importReplay(file, 0)).value);
  expect(ids.slice(2)).toEqual(ids.slice(0, 2));
  expect(await storedEntries()).toMatchObject([{ id: 'sample-3', complete: true }, { complete: false }]);
  expect(await loadReplay('sample-3')).toEqual(bytes);
});
