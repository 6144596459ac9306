import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { ChunkKind, SIGNATURE, writeChunk } from '../../../src/match/replay/chunks.ts';
import { MAX_REPLAY_BYTES } from '../../../src/match/replay/format.ts';
import { readReplay } from '../../../src/match/replay/read.ts';
import { verifyReplay } from '../../../src/match/replay/verify.ts';
import { ReplayWriter, writeReplay } from '../../../src/match/replay/write.ts';
import { Log } from '../../../src/net/log.ts';
import { opened, sampleRun } from '../support.ts';

const { bytes, chains, log } = sampleRun(400);

/** The same ticks after a tiny setup, which reading leaves packed, so that every byte can be tried. */
const small = new Log(Uint8Array.of(1, 2, 3));
for (let tick = 1; tick <= log.length; tick++) small.append(log.at(tick));
const writer = new ReplayWriter(small, (tick) => chains[tick]);
writer.close(small.length);
const file = writer.bytes();

test('a replay verifies, with the outcome of its re-run', async () => {
  const verdict = verifyReplay(await opened(bytes));
  expect(verdict).toMatchObject({ ok: true, ticks: 400, complete: true, first: null, hash: chains[400] });
  expect(verdict.outcome.ticks).toBe(400);
});

test('cut at any byte, it plays to its last whole chunk, or is refused if its header is gone', () => {
  const ends = writer.parts.map((_, index) => concatBytes(...writer.parts.slice(0, index + 1)).length);
  for (let length = 0; length < file.length; length++) {
    const replay = readReplay(file.subarray(0, length));
    if (length < ends[1]) {
      expect(replay.error).toMatch(/empty|cut short inside its header/);
      continue;
    }
    const ticks = [0, 150, 300, 400][ends.filter((end) => end <= length).length - 2];
    const { complete, log: read } = replay.value;
    expect([complete, read.length, read.chainAt(ticks)]).toEqual([false, ticks, small.chainAt(ticks)]);
  }
});

test('a cut replay verifies as far as it goes', async () => {
  const verdict = verifyReplay(await opened(bytes.subarray(0, bytes.length - 20)));
  expect(verdict).toMatchObject({ ok: true, ticks: 300, complete: false, hash: chains[300] });
});

test('a flipped bit in any byte is reported as damage', () => {
  for (let offset = 0; offset < file.length; offset++) {
    expect(readReplay(file.with(offset, file[offset] ^ (1 << (offset % 8)))).error).toMatch(/damaged/);
  }
});

test('chunks that are dropped, swapped or added are reported', () => {
  const [header, setup, first, second, ...rest] = writer.parts;
  for (const parts of [
    [header, setup, second, ...rest],
    [header, setup, second, first, ...rest],
    [...writer.parts, Uint8Array.of(0)],
  ]) {
    expect(readReplay(concatBytes(...parts)).error).toMatch(/damaged/);
  }
});

test('any payload under a good checksum is read or refused, never thrown on', () => {
  fc.assert(
    fc.property(fc.nat(4), fc.nat(5), fc.uint8Array(), (index, kind, payload) => {
      const parts = [...writer.parts.slice(0, index), ...(index ? [] : [SIGNATURE]), writeChunk(index, kind, payload)];
      const replay = readReplay(concatBytes(...parts));
      expect(replay.ok ? replay.value.log.length <= 450 : replay.error.length > 0).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a newer format, an unknown sim and a foreign file are each refused by name', async () => {
  const header = writeChunk(0, ChunkKind.Header, utf8ToBytes('{"version":9}'));
  expect(readReplay(concatBytes(SIGNATURE, header)).error).toMatch(/format version 9/);
  await expect(opened(new ReplayWriter(log, () => 0n, 999).bytes())).rejects.toThrow(/sim version 999/);
  expect(readReplay(utf8ToBytes('{"format":"riftstep-rules"}')).error).toMatch(/not a Riftstep replay/);
});

test('a file that is too large, or inflates past the limit, is refused', async () => {
  expect(readReplay(concatBytes(SIGNATURE, new Uint8Array(MAX_REPLAY_BYTES))).error).toMatch(/limit of 32 MB/);
  const bomb = writeReplay(new Log(deflateSync(new Uint8Array(10_000_000))), () => 0n);
  await expect(opened(bomb)).rejects.toThrow(/inflates past the limit/);
});

test('an edited input is caught within a second of ticks', async () => {
  const edited = new Log(log.setup);
  for (let tick = 1; tick <= log.length; tick++) {
    const entry = log.at(tick);
    edited.append(tick === 200 ? { ...entry, seats: entry.seats.with(0, 'bot') } : entry);
  }
  const verdict = verifyReplay(await opened(writeReplay(edited, (tick) => chains[tick])));
  expect(verdict).toMatchObject({ ok: false, first: { fromTick: 181, tick: 210 } });
});
