import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader } from '../../src/net/bits.ts';
import { encodeBeat, Kind, readBeat } from '../../src/net/mesh/packets.ts';
import { agree } from '../../tools/netsim/party.ts';
import { eventsOf, playing, presences } from './toy.ts';

/** Passes everything that a peer sends through `change`, which returns the payloads to send in its place. */
function garble({ game }, change) {
  const { takeActions } = game;
  game.takeActions = () =>
    takeActions().flatMap((action) =>
      action.type === 'send' ? change(action).map((bytes) => ({ ...action, bytes })) : action,
    );
}

function expectUndisturbed(players, sinceTick, forMs) {
  expect(players[1].game.tick - sinceTick).toBeGreaterThan(forMs * 0.029);
  expect(eventsOf(players[1].room.log, 'epoch')).toHaveLength(1);
  expect(presences(players[1]).slice(0, 2)).toEqual(['here', 'here']);
  expect(agree(players.slice(0, 2))).toBe(true);
}

test('a peer that floods is dropped, and the run goes on', () => {
  const { players, run } = playing(3);
  const { tick } = players[1].game;
  garble(players[2], ({ channel, bytes }) => Array(channel === 'fast' ? 400 : 1).fill(bytes));
  run(5000);
  expect(players[0].room.status().members[2]).toMatchObject({ presence: 'away', link: null });
  expectUndisturbed(players, tick, 5000);
});

test('a peer that sends nonsense is dropped, and the run goes on', () => {
  const { players, run } = playing(3);
  const { tick } = players[1].game;
  garble(players[2], () => [new Uint8Array(1)]);
  run(5000);
  expect(players[0].room.status().members[2]).toMatchObject({ presence: 'away', link: null });
  expectUndisturbed(players, tick, 5000);
});

test('whatever bytes replace or damage what a guest sends, the others play on', () => {
  const damage = fc.oneof(fc.uint8Array({ maxLength: 60 }), fc.nat(400));
  const property = fc.property(fc.array(damage, { minLength: 1, maxLength: 20 }), (damages) => {
    const { players, run } = playing(3);
    const { tick } = players[1].game;
    let count = 0;
    garble(players[2], ({ bytes }) => {
      const each = damages[count++ % damages.length];
      if (typeof each !== 'number') return [each];
      return [bytes.map((byte, index) => (index === (each >> 3) % bytes.length ? byte ^ (1 << (each & 7)) : byte))];
    });
    players[2].room.setPaused(true);
    run(3000);
    expectUndisturbed(players, tick, 3000);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([0, 1])('a guest that claims to be the sequencer of epoch %i is followed by nobody', (epoch) => {
  const { players, run } = playing(3);
  const { tick } = players[1].game;
  garble(players[2], ({ channel, bytes }) => {
    const reader = new BitReader(bytes);
    if (channel !== 'fast' || reader.bits(2) !== Kind.Beat) return [bytes];
    const beat = readBeat(reader);
    return [encodeBeat({ ...beat, standing: { ...beat.standing, role: 'sequencing', rank: 0, epoch } })];
  });
  run(10_000);
  expectUndisturbed(players, tick, 10_000);
});

test("a guest who gives another's public key gets no link and no seat", () => {
  const { party, players, run } = playing(3);
  const { key } = eventsOf(players[0].room.log, 'join')[2];
  players[2].tab.crash();
  const { tick } = players[1].game;
  const impostor = party.join(5);
  garble(impostor, ({ channel, bytes }) => {
    const text = Buffer.from(bytes).toString('latin1');
    return [channel === 'sure' ? Buffer.from(text.replace(/"key":"\w+"/, `"key":"${key}"`), 'latin1') : bytes];
  });
  run(10_000);
  expect(impostor.room.log).toBeNull();
  expect(presences(players[0])).toEqual(['here', 'here', 'away']);
  expectUndisturbed(players, tick, 10_000);
});
