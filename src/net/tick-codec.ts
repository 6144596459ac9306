/** The one encoding of ticks: live packets, the transfer to a joiner, replays and desync reports all use it. */

import { accept, refuse, type Result } from '../result.ts';
import { BitReader, BitWriter, Malformed, parseJson } from './bits.ts';
import { MAX_EVENTS_PER_TICK, MAX_LOG_EVENT_CHARS, MAX_LOG_TICKS, MAX_PRESSES_PER_TICK, MAX_SEATS } from './limits.ts';
import { eventText, type Log } from './log.ts';
import { eventSchema, isCommand, NEUTRAL } from './tick.ts';
import type { Command, CommandCodec, LogEvent, SeatInput, Tick } from './tick.ts';

const NO_EVENTS: readonly LogEvent[] = [];

/** Codes one seat's commands, each against the last. The width of an aim's step follows the size of recent steps. */
export class CommandStream {
  private last: Command;
  private recentSteps = 8;

  constructor(before: SeatInput | undefined) {
    this.last = isCommand(before) ? before : NEUTRAL;
  }

  write(writer: BitWriter, command: Command): void {
    const buttonsChanged = ((command.held ^ this.last.held) & 0xff) !== 0;
    if (writer.flag(buttonsChanged || command.presses.length > 0)) {
      if (writer.flag(buttonsChanged)) writer.bits(command.held, 8);
      writer.count(command.presses.length);
      for (const press of command.presses) writer.bits(press, 16);
    }
    const step = (((command.held >> 8) - (this.last.held >> 8)) << 24) >> 24;
    writer.signed(step, this.order);
    this.remember(command, step);
  }

  read(reader: BitReader, codec: CommandCodec): Command {
    let buttons = this.last.held & 0xff;
    let presses = NEUTRAL.presses;
    if (reader.flag()) {
      if (reader.flag()) buttons = reader.bits(8);
      const length = reader.count(MAX_PRESSES_PER_TICK);
      if (length > 0) presses = Array.from({ length }, () => readPress(reader, codec));
    }
    const step = reader.signed(128, this.order);
    const held = checkHeld(((((this.last.held >> 8) + step) & 0xff) << 8) | buttons, codec);
    this.remember(held === this.last.held && presses === this.last.presses ? this.last : { held, presses }, step);
    return this.last;
  }

  private get order(): number {
    return 32 - Math.clz32(this.recentSteps >> 2);
  }

  private remember(command: Command, step: number): void {
    this.last = command;
    // Settles at about four times the mean step. One flick of the mouse must not widen the many steps after it.
    this.recentSteps += Math.min(Math.abs(step), this.recentSteps + 2) - ((this.recentSteps + 3) >> 2);
  }
}

export function checkHeld(held: number, codec: CommandCodec): number {
  if (!codec.isValidHeld(held)) throw new Malformed(`${held} is not a valid set of controls`);
  return held;
}

export function readPress(reader: BitReader, codec: CommandCodec): number {
  const press = reader.bits(16);
  if (!codec.isValidPress(press)) throw new Malformed(`${press} is not a valid press`);
  return press;
}

function control(input: SeatInput): number {
  return input === null ? 0 : input === 'bot' ? 1 : 2;
}

function sameShape(a: Tick, b: Tick): boolean {
  return (
    a.paused === b.paused &&
    a.seats.length === b.seats.length &&
    a.seats.every((input, seat) => control(input) === control(b.seats[seat]))
  );
}

/** Writes the ticks after `after`, up to and including `through`. */
export function writeTicks(writer: BitWriter, log: Log, after: number, through: number): void {
  const streams: CommandStream[] = [];
  writer.count(through - after, 2);
  for (let number = after + 1; number <= through; number++) {
    const before = log.at(number - 1);
    const tick = log.at(number);
    if (writer.flag(tick.events.length > 0 || !sameShape(before, tick))) {
      writer.flag(tick.paused);
      writer.count(tick.seats.length);
      for (const input of tick.seats) writer.bits(control(input), 2);
      writer.count(tick.events.length);
      for (const event of tick.events) writer.text(eventText(event));
    }
    tick.seats.forEach((input, seat) => {
      if (isCommand(input)) (streams[seat] ??= new CommandStream(before.seats[seat])).write(writer, input);
    });
  }
}

/** Reads what `writeTicks` wrote, given a log that reaches `after`. Throws `Malformed`. */
export function readTicks(reader: BitReader, log: Log, after: number, codec: CommandCodec): Tick[] {
  const streams: CommandStream[] = [];
  const ticks: Tick[] = [];
  let before = log.at(after);
  let controls = before.seats.map(control);
  let eventChars = log.eventChars;
  for (let left = reader.count(MAX_LOG_TICKS - after, 2); left > 0; left--) {
    let { paused } = before;
    let events = NO_EVENTS;
    if (reader.flag()) {
      paused = reader.flag();
      controls = Array.from({ length: reader.count(MAX_SEATS) }, () => reader.bits(2));
      if (controls.includes(3)) throw new Malformed('a seat has an unknown kind of control');
      events = Array.from({ length: reader.count(MAX_EVENTS_PER_TICK) }, () => {
        const text = reader.text();
        if ((eventChars += text.length) > MAX_LOG_EVENT_CHARS) throw new Malformed('the log holds too many events');
        return parseJson(eventSchema, text);
      });
    }
    const seats = controls.map((kind, seat): SeatInput => {
      if (kind < 2) return kind === 0 ? null : 'bot';
      return (streams[seat] ??= new CommandStream(before.seats[seat])).read(reader, codec);
    });
    before = { seats, paused, events };
    ticks.push(before);
  }
  return ticks;
}

/** The ticks after `after`, up to and including `through`. Already packed to the bit, so deflate gains little. */
export function encodeTicks(log: Log, after = 0, through = log.length): Uint8Array {
  const writer = new BitWriter();
  writeTicks(writer, log, after, through);
  return writer.finish();
}

/** Appends a range that was encoded with `after` at this log's length, and returns its size. All or nothing. */
export function appendEncodedTicks(log: Log, bytes: Uint8Array, codec: CommandCodec): Result<number> {
  try {
    const reader = new BitReader(bytes);
    const ticks = readTicks(reader, log, log.length, codec);
    if (reader.bitsLeft > 7) return refuse('the ticks are damaged: bytes are left over');
    for (const tick of ticks) log.append(tick);
    return accept(ticks.length);
  } catch (error) {
    if (error instanceof Malformed) return refuse(`the ticks are damaged: ${error.message}`);
    throw error;
  }
}
