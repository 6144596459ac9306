import { describe, expect, test } from 'vitest';
import { agree, Party } from '../../tools/netsim/party.ts';
import { judge } from '../../tools/netsim/verdict.ts';
import { CLEAN, eventsOf, LOSSY, playing, presences, pressesOf, TOY } from './toy.ts';

/** The longest time in which a peer ran no tick. */
function longestFreezeMs({ clock }, { game }, forMs) {
  let [tick, sinceMs, longestMs] = [game.tick, clock.nowMs, 0];
  for (const endMs = clock.nowMs + forMs; clock.nowMs < endMs; clock.run(5)) {
    if (game.tick !== tick) [tick, sinceMs] = [game.tick, clock.nowMs];
    longestMs = Math.max(longestMs, clock.nowMs - sinceMs);
  }
  return longestMs;
}

function stopPressing({ present, clock }) {
  for (const { game } of present) game.pressShare = 0;
  clock.run(2000);
}

const isolate = ({ network }, machine) => network.cut((from, to) => from === machine || to === machine);

describe('presses', () => {
  test('land once each and in order, through loss, reordering and duplicates', () => {
    const { party, players, run } = playing(4, { ...LOSSY, jitterMs: 60, duplicateShare: 0.2 });
    for (const { game } of players) game.pressShare = 0.5;
    run(20_000);
    stopPressing(party);
    for (const { game, room } of players) expect(pressesOf(players[0].room.log, room.seat)).toEqual(game.pressed);
  });

  test.each([1, 2, 3, 4, 5])('land once each across a takeover (seed %i)', (seed) => {
    const { party, players, run } = playing(4, LOSSY, seed);
    for (const { game } of players) game.pressShare = 0.3;
    run(1000);
    players[0].tab.crash();
    run(4000);
    stopPressing(party);
    for (const { game, room } of players.slice(1)) expect(pressesOf(room.log, room.seat)).toEqual(game.pressed);
  });

  test('expire when over 15 ticks late, unless they never do', () => {
    const { party, players, run } = playing(2);
    const { game, room } = players[1];
    game.pressShare = 0.5;
    const mend = party.network.cut((from) => from === 1);
    run(1500);
    mend();
    stopPressing(party);
    const landed = pressesOf(room.log, 1);
    const dropped = game.pressed.filter((press) => !landed.includes(press));
    expect(dropped.length).toBeGreaterThan(3);
    expect(dropped.filter((press) => press % 2 === 1)).toEqual([]);
    expect(new Set(landed).size).toBe(landed.length);
  });

  test('are in the preview from the tick that samples them', () => {
    const { players, run } = playing(2, LOSSY);
    const { game, room } = players[1];
    game.pressShare = 1;
    for (let turn = 0; turn < 100; turn++) {
      run(40);
      expect(room.commandsAfter(game.tick).flatMap(({ presses }) => presses)).toContain(game.pressed.at(-1));
    }
  });
});

describe('leaving', () => {
  test('two guests killed at once stall nobody; their controls repeat, go neutral, then pass to bots', () => {
    const { party, players } = playing(4);
    const { log } = players[1].room;
    const killedTick = players[0].room.log.length;
    for (const { tab } of players.slice(2)) tab.crash();
    expect(longestFreezeMs(party, players[1], 5000)).toBeLessThanOrEqual(40);
    expect(log.at(killedTick + 8).seats[2].held).not.toBe(0);
    expect(log.at(killedTick + 20).seats[2].held).toBe(0);
    expect(log.at(killedTick + 100).seats.slice(2)).toEqual(['bot', 'bot']);
    expect(eventsOf(log, 'presence')).toEqual(eventsOf(players[0].room.log, 'presence'));
  });

  test('the successor goes on from the furthest log, which it never had', () => {
    const { party, players, run } = playing(4);
    const mend = party.network.cut((from, to) => from === 0 && to !== 3);
    run(500);
    players[0].tab.crash();
    mend();
    run(100);
    const { log } = players[3].room;
    const [length, chain] = [log.length, log.chainAt(log.length)];
    expect(players[1].room.log.length).toBeLessThan(length - 10);
    expect(judge(party)).toBeNull();
    expect(eventsOf(players[1].room.log, 'epoch').at(-1)).toMatchObject({ seat: 1, tick: length + 1 });
    expect(players[1].room.log.chainAt(length)).toBe(chain);
  });

  test.each([0, 1000, 1100, 1200, 1400, 2000])('the successor dies too, %i ms after the host', (gapMs) => {
    const { party, players, run } = playing(4, LOSSY);
    players[0].tab.crash();
    run(gapMs);
    players[1].tab.crash();
    expect(longestFreezeMs(party, players[3], 5000)).toBeLessThan(3000);
    expect(judge(party)).toBeNull();
  });

  test('a host who says goodbye is replaced at once', () => {
    const { party, players } = playing(3);
    players[0].room.leave();
    expect(longestFreezeMs(party, players[2], 3000)).toBeLessThan(350);
    expect(presences(players[2])).toEqual(['left', 'here', 'here']);
  });
});

describe('coming back', () => {
  test.each([0, 1])('seat %i reloads into its seat, from the log alone', (seat) => {
    const { party, players, run } = playing(3, LOSSY);
    players[seat].tab.crash();
    const back = party.join(seat);
    run(4000);
    expect(judge(party)).toBeNull();
    expect(back.room.seat).toBe(seat);
    expect(eventsOf(back.room.log, 'join')).toHaveLength(3);
  });

  test.each([0, 2])('seat %i is offline for 90 s, plays on alone, and then takes the log of the many', (seat) => {
    const { party, players, run } = playing(3);
    const mend = isolate(party, seat);
    run(5000);
    expect(players[seat].room.status().reconnecting).toBe(true);
    run(85_000);
    const { log } = players[1].room;
    const [length, chain] = [log.length, log.chainAt(log.length)];
    expect(players[seat].game.tick).toBeGreaterThan(2500);
    mend();
    run(15_000);
    expect(players.map(presences)).toEqual(Array(3).fill(['here', 'here', 'here']));
    expect(players[seat].room.log.chainAt(length)).toBe(chain);
    expect(agree(players)).toBe(true);
    expect(players.map(({ game }) => game.alarms)).toEqual([0, 0, 0]);
  });

  test('an even split goes to the older epoch, and the losers cut their log exactly at the fork', () => {
    const { party, players, run } = playing(4);
    const mend = party.network.cut((from, to) => from < 2 !== to < 2);
    run(6000);
    const cuts = [];
    players[3].room.log.onTruncate((tick) => cuts.push(tick));
    const forkTick = eventsOf(players[3].room.log, 'epoch')[1].tick - 1;
    mend();
    expect(judge(party)).toBeNull();
    expect(cuts).toEqual([forkTick]);
    expect(eventsOf(players[3].room.log, 'epoch')).toHaveLength(1);
  });

  test('a late joiner shows progress, and takes a seat only once it has run the log', () => {
    const { party, players, run } = playing(2);
    run(200_000);
    const late = party.join(2);
    late.game.limitTick = 1000;
    run(3000);
    expect(late.room.status()).toMatchObject({ seat: null, catchingUp: { ranTick: 1000 } });
    late.game.limitTick = Infinity;
    expect(judge(party)).toBeNull();
    expect(eventsOf(players[0].room.log, 'join').at(-1)).toMatchObject({ seat: 2, late: true });
  });

  test.each([0, 1])('a second tab takes seat %i from a frozen one, which is told so when it wakes', (seat) => {
    const { party, players, run } = playing(3);
    players[seat].tab.freeze(12_000);
    const second = party.join(seat);
    run(30_000);
    expect(players[seat].room.status().error?.code).toBe('other-tab');
    expect(judge(party)).toBeNull();
    expect(second.room.seat).toBe(seat);
  });

  test('a newcomer to a full run takes the seat of a player who left', () => {
    const { party, players, run } = playing(8);
    players[3].room.leave();
    run(500);
    const newcomer = party.join(8);
    expect(judge(party)).toBeNull();
    expect(newcomer.room.seat).toBe(3);
  });

  test('a guest that cannot hear a healthy sequencer does not take over', () => {
    const { party, players, run } = playing(3);
    const mend = party.network.cut((from, to) => from === 0 && to === 1);
    run(20_000);
    expect(players[1].room.sequencerSeat).toBe(0);
    mend();
    expect(judge(party)).toBeNull();
    expect(eventsOf(players[1].room.log, 'epoch')).toHaveLength(1);
  });
});

describe('pace', () => {
  test.each([
    [0, 2, 1500],
    [0, 2, 60_000],
    [0, 4, 60_000],
    [1, 2, 60_000],
  ])('seat %i of %i sleeps for %i ms: the others lose nothing, and it declares nobody dead', (seat, count, sleepMs) => {
    const { party, players, run } = playing(count);
    players[seat].tab.freeze(sleepMs);
    run(sleepMs - 10);
    const { log } = players[1 - seat].room;
    const [length, chain] = [log.length, log.chainAt(log.length)];
    expect(length).toBeGreaterThan(60 + (sleepMs - 2000) * 0.03);
    expect(judge(party)).toBeNull();
    expect(players[seat].room.log.chainAt(length)).toBe(chain);
    expect(eventsOf(log, 'presence').filter((event) => event.seat !== seat)).toEqual([]);
  });

  test('everyone asleep at once go on from where they were, with no ticks made up', () => {
    const { party, players, run } = playing(3);
    const { length } = players[0].room.log;
    for (const { tab } of players) tab.freeze(20_000);
    run(21_000);
    expect(players[0].room.log.length - length).toBeLessThanOrEqual(31);
    expect(judge(party)).toBeNull();
    expect(eventsOf(players[0].room.log, 'presence')).toEqual([]);
  });

  test('clocks 1% fast and 1% slow keep their queues short for 30 minutes', () => {
    const party = new Party(TOY, 1, CLEAN);
    const players = party.gather(3, (machine) => ({ clockRate: [1, 1.01, 0.99][machine] }));
    party.start();
    for (let minute = 0; minute < 30; minute++) {
      party.clock.run(60_000);
      for (const { room, game } of players) expect(room.commandsAfter(game.tick).length).toBeLessThanOrEqual(4);
    }
    const { late, onTime } = players[0].room.punctuality;
    expect(late / onTime).toBeLessThan(0.005);
    expect(agree(players)).toBe(true);
  });

  test('everyone sees who lags, and whether it is the link or the machine', () => {
    const { party, players, run } = playing(4);
    party.network.overrides.set(2, { rttMs: 500, jitterMs: 30, lossShare: 0 });
    players[3].game.limitTick = players[3].game.tick;
    run(10_000);
    expect(longestFreezeMs(party, players[1], 2000)).toBeLessThanOrEqual(40);
    for (const { room } of players)
      expect(room.status().members.map(({ lag }) => lag)).toEqual([null, null, 'link', 'machine']);
    expect(presences(players[0])).toEqual(['here', 'here', 'here', 'away']);
  });

  test.each([0, 1])('seat %i stutters, and the ping stays true and the lead comes back down', (seat) => {
    const { party, players, run } = playing(2);
    for (let stutter = 0; stutter < 12; stutter++, run(950)) players[seat].tab.freeze(800);
    for (const { room, machine } of players) expect(room.status().members[1 - machine].link.pingMs).toBeLessThan(120);
    expect(judge(party)).toBeNull();
    // Ten seconds for the delays to leave the window, and as long again for the clocks to bend back.
    run(20_000);
    expect(players[1].room.commandsAfter(players[1].game.tick).length).toBeLessThanOrEqual(6);
  });

  test('any player can pause and any can resume, while ticks keep closing', () => {
    const { players, run } = playing(3);
    const { log } = players[0].room;
    const { length } = log;
    players[1].room.setPaused(true);
    run(2000);
    expect(players[2].room.status().pausedBy).toBe(1);
    expect(log.at(length + 50).paused).toBe(true);
    players[2].room.setPaused(false);
    run(500);
    expect(log.at(log.length).paused).toBe(false);
  });
});
