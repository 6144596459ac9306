import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../../src/match/desync/findings.ts';
import { inject } from '../../../src/match/desync/injection.ts';
import { Ring, RING_BYTES } from '../../../src/match/desync/ring.ts';
import { watchKeyOf } from '../../../src/net/invite.ts';
import { botInput } from '../../../src/sim/rift/command.ts';
import { scenarioSetup } from '../../../src/sim/rift/scenario.ts';
import { agree } from '../../../tools/netsim/party.ts';
import { soloMatch } from '../support.ts';
import { faultySim, playTogether, reportOf, startSim } from './support.ts';

const told = (match) =>
  match.incidents.map(({ tick, checkpoint, peer, outcome }) => ({ tick, checkpoint, peer, outcome }));
const only = (odd, quirks) => (machine) => (machine === odd ? quirks : {});
const hp = (tick) => ({ tick, table: 'heroes', field: 'hp' });

describe('a write between ticks', () => {
  test.for([
    { players: 4, odd: 3, tick: 60 },
    { players: 2, odd: 0, tick: 60 },
    { players: 2, odd: 1, tick: 1 },
  ])('on seat $odd of $players at tick $tick is named in every report, and undone', ({ players, odd, tick }) => {
    const { matches, peers, settle, reach } = playTogether(players, only(odd, { injection: hp(tick) }));
    settle();
    reach(200);
    expect(agree(peers)).toBe(true);
    for (const match of matches) {
      expect(told(match)).toEqual([{ tick, checkpoint: 'entry', peer: odd, outcome: 'healed' }]);
      const { kind, differences } = findingsOf(reportOf(match));
      const health = differences[0].values[1 - Math.min(1, odd)];
      const values = matches.map((_, seat) => health + Number(seat === odd));
      expect([kind, differences]).toEqual(['outside-write', [{ table: 'heroes', id: 0, field: 'hp', values }]]);
    }
  });

  test('is caught with nobody to compare with', () => {
    const { match, playTo } = soloMatch();
    const { sim, tick } = playTo(20);
    inject(sim.fields, hp(0));
    playTo(40);
    expect(told(match)).toEqual([{ tick: tick + 1, checkpoint: 'entry', peer: 0, outcome: 'healed' }]);
    const [{ field, values }] = findingsOf(reportOf(match)).differences;
    expect([field, values[1] - values[0]]).toEqual(['hp', 1]);
  });

  test('on every peer at every tick is undone each time, with only a few reports', () => {
    const onRun = (run) => run.observe({ afterTick: () => inject(run.sim.fields, hp(0)) });
    const { matches, peers, reach } = playTogether(3, () => ({ onRun }));
    reach(400);
    expect(agree(peers)).toBe(true);
    expect(matches.map(({ incidents }) => incidents.length)).toEqual([4, 4, 4]);
    expect(findingsOf(reportOf(matches[0])).differences).toMatchObject([{ field: 'hp' }]);
  });
});

describe('a fault inside a tick', () => {
  test.for([
    { players: 4, odd: 2 },
    { players: 2, odd: 1 },
    { players: 2, odd: 0 },
  ])('that a re-run cures heals seat $odd of $players', ({ players, odd }) => {
    const { matches, peers, settle, reach } = playTogether(players, only(odd, faultySim(170, { once: true })));
    settle();
    reach(400);
    expect(agree(peers)).toBe(true);
    for (const match of matches) {
      expect(told(match)).toEqual([{ tick: 170, checkpoint: 'move', peer: odd, outcome: 'healed' }]);
      const report = reportOf(match);
      expect(report.witnesses.map(({ isLive }) => isLive)).toEqual(matches.map(() => true));
      expect(findingsOf(report).differences[0]).toMatchObject({ table: 'heroes', id: 0, field: 'x' });
      expect(match.room.status().members.map(({ benched }) => benched)).toEqual(matches.map(() => null));
    }
  });

  test.for([
    { players: 3, odd: 2, loser: 2, peer: 2 },
    { players: 3, odd: 0, loser: 0, peer: 0 },
    { players: 2, odd: 0, loser: 1, peer: null },
  ])('that seat $odd of $players reproduces gives seat $loser to a bot', ({ players, odd, loser, peer }) => {
    const { matches, peers, settle, reach } = playTogether(players, only(odd, faultySim(60)));
    settle();
    reach(400);
    const winners = peers.filter((_, seat) => seat !== loser);
    expect(agree(winners)).toBe(true);
    expect(winners[0].room.sequencerSeat).not.toBe(loser);
    expect(winners[0].room.log.at(400).seats.map((input) => input === 'bot')).toEqual(
      peers.map((_, seat) => seat === loser),
    );
    matches.forEach((match, seat) => {
      const outcome = seat === loser ? 'outvoted' : 'benched';
      expect(told(match)).toEqual([{ tick: 60, checkpoint: 'move', peer, outcome }]);
    });
  });

  test('that a late joiner meets long ago is found, with the states derived again', () => {
    const { party, matches, peers, settle, reach, until } = playTogether(2, only(2, faultySim(40, { once: true })));
    reach(500);
    const late = party.join(2);
    settle();
    until(() => late.game.alarms > 0);
    reach(late.room.log.length + 100);
    expect(agree([...peers, late])).toBe(true);
    expect(told(matches[1])).toEqual([{ tick: 40, checkpoint: 'move', peer: 2, outcome: 'healed' }]);
    expect(reportOf(matches[1]).witnesses[0]).toMatchObject({ isLive: false, after: { run: { tick: [40] } } });
  });

  test('is settled by the rest when a witness crashes meanwhile', () => {
    const { matches, peers, reach, until } = playTogether(3, only(1, faultySim(60, { once: true })));
    reach(61);
    peers[2].tab.crash();
    until(() => peers[0].game.alarms > 0 && peers[1].game.alarms > 0);
    expect(told(matches[0])).toEqual([{ tick: 60, checkpoint: 'move', peer: 1, outcome: 'healed' }]);
  });

  test.for([true, false])('of a spectator troubles no player (cured by a re-run: %s)', (once) => {
    const { party, peers, reach } = playTogether(2, only(9, faultySim(60, { once })));
    const spectator = party.watch(9);
    reach(500);
    expect(peers.map(({ game }) => game.alarms)).toEqual([0, 0]);
    expect(agree([...peers, spectator])).toBe(once);
    expect(told(spectator.game.match)).toMatchObject(once ? [] : [{ outcome: 'adrift' }]);
  });
});

test('a report holds no invite, watch key or seat secret', () => {
  const { party, matches, settle } = playTogether(2, only(1, { injection: hp(10) }));
  settle();
  const { report } = matches[0].incidents[0];
  const { log } = reportOf(matches[0]);
  const json = strFromU8(inflateSync(report.subarray(report.indexOf(10) + 1)));
  const text = [json, strFromU8(inflateSync(log.setup)), JSON.stringify(log.at(1))].join();
  expect(text).toContain('Peer 1');
  for (const secret of [party.invite, watchKeyOf(party.invite), 'machine 0']) expect(text).not.toContain(secret);
});

test('a parcel of nonsense raises no alarm', () => {
  const { peers, reach } = playTogether(2, () => ({}));
  expect(peers[1].room.sendParcel(0, strToU8('riftstep-parcel 1 2 0000000000000000\n{}'))).toBe(true);
  reach(100);
  expect([agree(peers), peers[0].game.alarms]).toEqual([true, 0]);
});

test('the ring keeps as many recent states as its bytes allow', () => {
  const sim = startSim(scenarioSetup({ scenario: 'swarm', swarmEnemies: 20_000 }));
  const ring = new Ring();
  const snapshots = [sim.snapshot()];
  ring.restart(0, sim);
  while (sim.tick < 60) {
    sim.step(botInput(4));
    ring.push(sim, null);
    snapshots.push(sim.snapshot());
  }
  expect(ring.sizeBytes).toBeLessThanOrEqual(RING_BYTES);
  expect(ring.at(10)).toBeUndefined();
  for (let tick = 50; tick <= 60; tick++) expect(Buffer.compare(ring.at(tick).snapshot, snapshots[tick])).toBe(0);
});
