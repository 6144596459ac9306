import { expect, test } from 'vitest';
import { watchKeyOf } from '../../src/net/invite.ts';
import { agree } from '../../tools/netsim/party.ts';
import { judge } from '../../tools/netsim/verdict.ts';
import { eventsOf, playing, presences } from './toy.ts';

function crowd(party, count) {
  return Array.from({ length: count }, (_, index) => {
    party.clock.run(300);
    return party.watch(100 + index);
  });
}

test('a watch link takes no seat, commands nothing, and survives going again', () => {
  const { party, players, run } = playing(2);
  const { room, game } = party.watch(100);
  run(3000);
  room.setPaused(true);
  room.setProfile('let me in');
  expect(room.sendParcel(0, Uint8Array.of(1))).toBe(false);
  run(1000);
  expect(room.status()).toMatchObject({
    phase: 'run',
    seat: null,
    invite: null,
    pausedBy: null,
    members: { length: 2 },
  });
  players[0].room.again();
  run(1000);
  expect(room.status().phase).toBe('lobby');
  expect(party.start()).toBe(true);
  expect(agree(party.present)).toBe(true);
  expect(game.pressed).toEqual([]);
});

test('spectators feed each other, and find new feeds when theirs die', () => {
  const { party, players, run } = playing(2);
  const spectators = crowd(party, 30);
  run(5000);
  expect(spectators.filter(({ game }) => game.tick < players[0].game.tick - 15)).toEqual([]);
  expect(players.map(({ room }) => room.status().spectators)).toEqual([2, 2]);
  const feeders = spectators.filter(({ room }) => room.status().spectators > 0);
  expect(feeders.length).toBeGreaterThan(8);
  for (const { tab } of [players[0], ...feeders.filter((_, index) => index % 2 === 0)]) tab.crash();
  run(25_000);
  expect(party.present.filter(({ game }) => game.tick < players[1].game.tick - 15)).toEqual([]);
  expect(agree(party.present)).toBe(true);
});

test('players notice nothing of a spectator that freezes or desyncs', () => {
  const { party, players, run } = playing(2);
  const [frozen, wrong] = crowd(party, 2);
  run(2000);
  frozen.tab.freeze(600_000);
  wrong.game.faultTick = wrong.game.tick + 10;
  run(10_000);
  const bytes = party.network.bytesOf(frozen.machine);
  run(5000);
  expect(party.network.bytesOf(frozen.machine)).toBe(bytes);
  expect(wrong.game.notices.filter(({ type }) => type === 'mismatch')).toMatchObject([{ seat: null }]);
  expect(players.map(({ game }) => game.alarms)).toEqual([0, 0]);
  expect(players[0].room.agreedTick).toBeGreaterThan(wrong.game.faultTick + 300);
  expect(eventsOf(players[0].room.log, 'presence')).toEqual([]);
});

test('a spectator of the losing side of a split is rewound with it', () => {
  const { party, players, run } = playing(3);
  party.network.cut((from, to) => from === 100 && to !== 2);
  const spectator = party.watch(100);
  run(3000);
  const mend = party.network.cut((from, to) => from < 2 !== to < 2);
  run(6000);
  expect(presences(spectator)).toEqual(['away', 'away', 'here']);
  mend();
  expect(judge(party)).toBeNull();
  expect(eventsOf(spectator.room.log, 'epoch')).toEqual(eventsOf(players[0].room.log, 'epoch'));
});

test('a watch link to an empty room says so within ten seconds', () => {
  const { party, run } = playing(1);
  const { room } = party.open({ type: 'watch', code: watchKeyOf('another room') }, 100);
  run(10_000);
  expect(room.status().error?.code).toBe('nobody-there');
});
