import { expect, test } from 'vitest';
import { MAX_PARCEL_BYTES } from '../../src/net/limits.ts';
import { judge } from '../../tools/netsim/verdict.ts';
import { eventsOf, LOSSY, playing } from './toy.ts';

const noticesOf = ({ game }, type) => game.notices.filter((notice) => notice.type === type);

test('hashes that are delayed, repeated and reordered raise no alarm, and agreement keeps up', () => {
  const { players, run } = playing(4, { rttMs: 600, jitterMs: 290, lossShare: 0.1, duplicateShare: 0.5 });
  run(30_000);
  for (const { game, room } of players) {
    expect(game.alarms).toBe(0);
    expect(room.agreedTick).toBeGreaterThan(800);
  }
});

test.each([0, 2])('a fault on seat %i is told once to both ends of each link, and a re-run clears it', (seat) => {
  const { party, players, run } = playing(3, LOSSY);
  const { game } = players[seat];
  game.faultTick = 150;
  run(6000);
  for (const player of players) {
    const notices = noticesOf(player, 'mismatch');
    const others = player.machine === seat ? [0, 1, 2].filter((other) => other !== seat) : [seat];
    expect(notices.map((notice) => notice.seat).sort()).toEqual(others);
    expect(notices.every(({ tick, agreedTick }) => agreedTick < 150 && agreedTick > 100 && tick >= 150)).toBe(true);
    expect(player.room.agreedTick).toBeLessThan(150);
  }
  game.faultTick = -1;
  game.rewind(100);
  expect(judge(party)).toBeNull();
  expect(players[1].game.alarms).toBe(1);
  expect(players[1].room.agreedTick).toBeGreaterThan(200);
});

test('a fault in the last tick of a run is still caught', () => {
  const { players, run } = playing(2);
  for (const { game } of players) game.endTick = 120;
  run(5000);
  const { length } = players[0].room.log;
  expect(length).toBeLessThan(135);
  players[1].game.faultTick = length;
  players[1].game.rewind(100);
  run(2000);
  expect(players.map(({ game }) => [game.tick, game.alarms])).toEqual(Array(2).fill([length, 1]));
});

test('an ending that only a desynced sequencer sees does not end the run', () => {
  const { players, run } = playing(2);
  const { game, room } = players[0];
  game.faultTick = game.endTick = game.tick + 10;
  run(2000);
  game.faultTick = game.endTick = Infinity;
  game.rewind(30);
  run(10_000);
  expect(eventsOf(room.log, 'end')).toEqual([]);
  expect(players[1].game.tick).toBeGreaterThan(400);
});

test('a benched sequencer hands over, and a guest can bench only itself', () => {
  const { players, run } = playing(3);
  players[2].room.bench(1, 'out of spite');
  players[0].game.faultTick = players[0].game.tick + 10;
  players[0].room.bench(0, 'wrong');
  run(3000);
  for (const { room } of players) {
    expect(room.sequencerSeat).toBe(1);
    expect(room.status().members.map(({ benched }) => benched)).toEqual(['wrong', null, null]);
  }
  expect(players[1].room.log.at(players[1].game.tick).seats[0]).toBe('bot');
  expect(players[1].room.agreedTick).toBeGreaterThan(players[0].game.faultTick + 30);
});

test('parcels of megabytes arrive whole and in order while the run goes on', () => {
  const { players, run } = playing(2, { ...LOSSY, lossShare: 0.01 });
  const large = Uint8Array.from({ length: 3 << 20 }, (_, index) => index % 251);
  const parcels = [large, new Uint8Array(0), Uint8Array.of(7)];
  for (const bytes of parcels) expect(players[1].room.sendParcel(0, bytes)).toBe(true);
  expect(players[1].room.sendParcel(0, new Uint8Array(MAX_PARCEL_BYTES))).toBe(false);
  expect(players[1].room.sendParcel(5, large)).toBe(false);
  run(10_000);
  expect(noticesOf(players[0], 'parcel').map(({ bytes }, index) => Buffer.compare(bytes, parcels[index]))).toEqual([
    0, 0, 0,
  ]);
  expect(players[1].game.tick).toBeGreaterThan(350);
});
