import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BitReader, Malformed } from '../../src/net/bits.ts';
import { formatCode, makeInvite, parseTicket, ticketLink, watchKeyOf } from '../../src/net/invite.ts';
import { Log } from '../../src/net/log.ts';
import { decodeMessage } from '../../src/net/mesh/messages.ts';
import { encodeBeat, encodeInput, readBeat, readInput, readTicksHeader } from '../../src/net/mesh/packets.ts';
import { appendEncodedTicks, encodeTicks } from '../../src/net/tick-codec.ts';
import { Wire } from '../../src/net/mesh/wire.ts';
import { CODEC, playing } from './toy.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });
const bytes = fc.uint8Array({ maxLength: 200, size: 'max' });
const held = fc.nat(0xffff).filter(CODEC.isValidHeld);
const press = fc.integer({ min: 1, max: 0xffff });
const plain = { noNullPrototype: true };

function afterKind(packet) {
  const reader = new BitReader(packet);
  reader.bits(2);
  return reader;
}

describe('arbitrary bytes are decoded or refused, and never crash', () => {
  test.each(
    Object.entries({
      beat: (data) => readBeat(new BitReader(data)),
      input: (data) => readInput(new BitReader(data), CODEC),
      'ticks header': (data) => readTicksHeader(new BitReader(data)),
      message: decodeMessage,
      frame: (data) => new Wire(() => {}).readFrame(data),
      copy: (data) => new Wire(() => {}).readCopy(data),
    }),
  )('%s', (_, decode) => {
    check(bytes, (data) => {
      try {
        decode(data);
      } catch (error) {
        expect(error).toBeInstanceOf(Malformed);
      }
    });
  });

  test('ticks, all or nothing', () => {
    check(bytes, (data) => {
      const log = new Log(new Uint8Array(0));
      const result = appendEncodedTicks(log, data, CODEC);
      expect(log.length).toBe(result.ok ? result.value : 0);
    });
  });

  test('an invite', () => {
    check(fc.string({ unit: 'binary' }), (text) => {
      const ticket = parseTicket(text);
      expect(ticket.ok ? ticket.value.code : ticket.error).not.toBe('');
    });
  });
});

describe('what is encoded comes back the same', () => {
  test('ticks, cut anywhere', () => {
    const command = fc.record({ held, presses: fc.array(press, { maxLength: 4 }) }, plain);
    const event = fc.record(
      { type: fc.constant('profile'), seat: fc.nat(7), profile: fc.string({ unit: 'grapheme' }) },
      plain,
    );
    const seats = fc.array(fc.oneof(command, fc.constantFrom('bot', null)), { maxLength: 8 });
    const tick = fc.record({ seats, paused: fc.boolean(), events: fc.array(event, { maxLength: 2 }) }, plain);
    check(fc.array(tick), fc.nat(), (ticks, cut) => {
      const [log, copy] = [new Log(Uint8Array.of(1)), new Log(Uint8Array.of(1))];
      for (const each of ticks) log.append(each);
      appendEncodedTicks(copy, encodeTicks(log, 0, cut % (ticks.length + 1)), CODEC);
      appendEncodedTicks(copy, encodeTicks(log, copy.length), CODEC);
      expect(ticks.map((_, index) => copy.at(index + 1))).toEqual(ticks);
      expect(copy.chainAt(ticks.length)).toBe(log.chainAt(ticks.length));
    });
  });

  test('an input', () => {
    const presses = fc.array(fc.tuple(press, fc.nat(255)), { minLength: 1, maxLength: 16 });
    check(
      fc.nat(600_000),
      fc.nat(45),
      fc.array(held, { minLength: 1, maxLength: 8 }),
      presses,
      (ack, lead, helds, aged) => {
        const newestTick = ack + lead;
        const timed = aged.map(([each, age]) => ({ press: each, tick: newestTick - age }));
        const input = { session: ack % 64, ack, commands: { newestTick, helds, firstPress: ack, presses: timed } };
        expect(readInput(afterKind(encodeInput(input)), CODEC)).toEqual(input);
      },
    );
  });

  test('a beat', () => {
    check(bytes, (data) => {
      let beat;
      try {
        beat = readBeat(new BitReader(data));
      } catch {
        fc.pre(false);
      }
      expect(readBeat(afterKind(encodeBeat(beat)))).toEqual(beat);
    });
  });
});

describe('an invite as people pass it on', () => {
  const code = makeInvite(new Uint8Array(32));
  const link = ticketLink('http://192.168.1.5:8080/game/', { type: 'join', code });

  test.each([
    formatCode(code).toLowerCase(),
    `\ufeff ${formatCode(code).replaceAll('-', ' ')}\r\n`,
    code.replaceAll('0', 'O').replaceAll('1', 'l'),
    link,
    `Come and play: <${link}>, now!`,
    link.replace('#', '%23'),
  ])('%j', (text) => expect(parseTicket(text)).toEqual({ ok: true, value: { type: 'join', code } }));

  test('a watch code is told by its length, and a slip is named', () => {
    expect(parseTicket(watchKeyOf(code)).value.type).toBe('watch');
    expect(parseTicket(code.slice(1)).error).toContain('has 15');
    expect(parseTicket(`U${code.slice(1)}`).error).toContain('"U"');
    expect(parseTicket('http://localhost:8080/').error).toContain('holds no invite');
  });
});

test('ten minutes of four players who never rest the mouse encode to under 70 kB', () => {
  const { players, run } = playing(4);
  run(600_000);
  expect(players[0].room.log.length).toBeGreaterThan(18_000);
  expect(encodeTicks(players[0].room.log).length).toBeLessThan(70_000);
});
