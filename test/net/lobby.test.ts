import { describe, expect, test } from 'vitest';
import { makeInvite, watchKeyOf } from '../../src/net/invite.ts';
import { Log } from '../../src/net/log.ts';
import { agree, Party } from '../../tools/netsim/party.ts';
import { CLEAN, eventsOf, lobby, playing, presences, TOY } from './toy.ts';

function errorOf(party, { room }, limitMs = 10_000) {
  party.clock.runUntil(() => room.status().phase === 'closed', limitMs);
  return room.status().error?.code;
}

describe('a lobby', () => {
  test('shows everyone the same members, readiness, bots and settings', () => {
    const { players, run } = lobby(3);
    players[1].room.setReady(true);
    players[2].room.setProfile('renamed');
    players[0].room.addBot('bot');
    players[0].room.setSettings('tier 3');
    run(1000);
    for (const { room, machine } of players) {
      const { members, settings, seat, isHost } = room.status();
      expect([settings, seat, isHost]).toEqual(['tier 3', machine, machine === 0]);
      expect(members.map(({ profile, ready }) => `${profile} ${ready}`)).toEqual([
        'p0 false',
        'p1 true',
        'renamed false',
        'bot true',
      ]);
    }
    expect(players[1].room.status().members[0].link.pingMs).toBeCloseTo(CLEAN.rttMs, -1.2);
  });

  test("ignores the host's calls from a guest", () => {
    const { players, run } = lobby(3);
    const { room, game } = players[1];
    room.setSettings('mine');
    room.setLocked(true);
    room.addBot('bot');
    room.kick(2);
    game.start();
    run(1000);
    expect(players[0].room.status()).toMatchObject({
      phase: 'lobby',
      settings: '',
      locked: false,
      members: { length: 3 },
    });
  });

  test('closes up seats at the start, and goes again under the same invite', () => {
    const { party, players, run } = lobby(3);
    players[1].room.leave();
    run(1000);
    expect(party.start()).toBe(true);
    expect(players[2].room.seat).toBe(1);
    players[0].room.again();
    run(1000);
    const newcomer = party.join(5);
    run(2000);
    expect(newcomer.room.status()).toMatchObject({ phase: 'lobby', seat: 2 });
    expect(party.start()).toBe(true);
    expect(agree(party.present)).toBe(true);
  });

  test('passes to the next player when the host leaves, and the invite still works', () => {
    const { party, players, run } = lobby(2);
    players[0].room.leave();
    run(1000);
    expect(players[1].room.status()).toMatchObject({ isHost: true, members: { length: 1 } });
    const newcomer = party.join(5);
    run(2000);
    expect(newcomer.room.status().members.map(({ profile }) => profile)).toEqual(['p5', 'p1']);
  });

  test('lets a host who has reloaded start a run that another peer sequences', () => {
    const { party, players, run } = lobby(2);
    players[0].tab.crash();
    const host = party.join(0);
    run(8000);
    expect(host.room.status()).toMatchObject({ isHost: true, seat: 0 });
    expect(party.start()).toBe(true);
    expect(host.room.sequencerSeat).toBe(1);
  });

  test('keeps the invite working after the host has been frozen for minutes', () => {
    const { party, players, run } = lobby(1);
    players[0].tab.freeze(300_000);
    run(301_000);
    const guest = party.join(1);
    run(2000);
    expect(guest.room.seat).toBe(1);
  });

  test('becomes one again after a split long enough for each half to drop the other', () => {
    const { party, players, run } = lobby(4);
    const mend = party.network.cut((from, to) => from < 2 !== to < 2);
    run(40_000);
    expect(players.map((each) => presences(each).length)).toEqual([2, 2, 2, 2]);
    mend();
    run(15_000);
    expect(players.map((each) => presences(each).length)).toEqual([4, 4, 4, 4]);
  });

  test('is not flooded by a host who drags a slider for a minute', () => {
    const { party, players, run } = lobby(2);
    players[0].tab.crash();
    const host = party.join(0);
    run(8000);
    for (let step = 0; step < 3600; step++, run(16)) host.room.setSettings(`${step}`.padEnd(6000));
    run(500);
    expect(players[1].room.status().settings.trim()).toBe('3599');
    expect(presences(players[1])).toEqual(['here', 'here']);
  });
});

describe('a refusal has a name within ten seconds', () => {
  test('a mistyped invite, and a second try', () => {
    const { party, run } = lobby(1);
    expect(errorOf(party, party.open({ type: 'join', code: makeInvite(new Uint8Array(32)) }, 1))).toBe('nobody-there');
    const second = party.join(1);
    run(2000);
    expect(second.room.seat).toBe(1);
  });

  test('the broker down, which a host mends by itself and a run never notices', () => {
    const { party, players, run } = playing(2);
    party.switchboard.isBrokerUp = false;
    expect(errorOf(party, party.join(2))).toBe('broker-down');
    const host = party.open({ type: 'host' }, 3);
    run(10_000);
    expect(host.room.status().door).toBe('broker-down');
    expect(players[1].game.tick).toBeGreaterThan(500);
    party.switchboard.isBrokerUp = true;
    run(6000);
    expect(host.room.status().door).toBe('open');
  });

  test('no route', () => {
    const { party } = lobby(1);
    party.network.cut(() => true);
    expect(errorOf(party, party.join(1))).toBe('no-route');
  });

  test('another version', () => {
    const { party, players } = lobby(2);
    expect(errorOf(party, party.join(2, { build: 'before the deploy' }))).toBe('version');
    expect(players.map(presences)).toEqual(Array(2).fill(['here', 'here']));
  });

  test('a full room, also when two race for the last seat', () => {
    const { party, run } = lobby(7);
    const racers = [party.join(7), party.join(8)];
    run(5000);
    expect(racers.map(({ room }) => room.status().error?.code ?? room.seat).sort()).toEqual([7, 'full']);
  });

  test('a locked room, which still takes a member back', () => {
    const { party, players, run } = playing(2);
    players[0].room.setLocked(true);
    expect(errorOf(party, party.join(2))).toBe('locked');
    players[1].tab.crash();
    const back = party.join(1);
    run(6000);
    expect(back.room.seat).toBe(1);
  });

  test.each([lobby, playing])('a kick, for good (%#)', (make) => {
    const { party, players, run } = make(3);
    players[0].room.kick(1);
    expect(errorOf(party, players[1])).toBe('kicked');
    players[0].room.again();
    run(1000);
    expect(errorOf(party, party.join(1))).toBe('kicked');
    expect(presences(players[2])).toEqual(['here', 'here']);
  });

  test("one's own invite, and a duplicated tab", () => {
    const { party, players, run } = lobby(3);
    expect(errorOf(party, party.join(0))).toBe('own-invite');
    party.start();
    expect(errorOf(party, party.join(1))).toBe('other-tab');
    run(6000);
    expect(party.present).toEqual(players);
    expect(eventsOf(players[0].room.log, 'presence')).toEqual([]);
  });
});

test('the broker learns neither the invite nor the watch key', () => {
  const party = new Party(TOY, 1, CLEAN);
  const seen = [];
  const carryOut = party.switchboard.carryOut.bind(party.switchboard);
  party.switchboard.carryOut = (endpoint, action) => {
    seen.push(action.type === 'send' ? Buffer.from(action.bytes).toString() : JSON.stringify(action));
    carryOut(endpoint, action);
  };
  expect(party.gather(2)).toHaveLength(2);
  expect(seen.join().toUpperCase()).not.toMatch(new RegExp(`${party.invite}|${watchKeyOf(party.invite)}`));
});

describe('solo', () => {
  test('needs no link, and stops closing ticks when the game is over', () => {
    const party = new Party(TOY, 1, CLEAN);
    party.switchboard.carryOut = () => expect.unreachable();
    const { room, game } = party.open({ type: 'solo' }, 0);
    game.endTick = 60;
    room.addBot('bot');
    game.start();
    party.clock.run(5000);
    expect(room.log.at(30).seats).toMatchObject([{ presses: expect.any(Array) }, 'bot']);
    expect(room.log.length).toBe(62);
  });

  test('waits for a slow machine', () => {
    const party = new Party(TOY, 1, CLEAN);
    const { room, game } = party.open({ type: 'solo' }, 0);
    game.limitTick = 40;
    game.start();
    party.clock.run(20_000);
    expect(room.log.length).toBeLessThan(60);
  });

  test('takes any seat of a recorded run, with bots in the others', () => {
    const { party, players, run } = playing(3);
    players[0].room.setPaused(true);
    run(500);
    const botLog = new Log(new Uint8Array(1));
    botLog.append({ seats: ['bot', 'bot', 'bot'], paused: false, events: [] });
    for (const log of [players[0].room.log, botLog]) {
      const { length } = log;
      const { room } = party.open({ type: 'solo', from: { log, seat: 1 } }, 9);
      run(1000);
      expect(room.log.chainAt(length)).toBe(log.chainAt(length));
      expect(room.log.at(length + 20)).toMatchObject({
        paused: false,
        seats: ['bot', { held: expect.any(Number) }, 'bot'],
      });
    }
  });
});
