/** What peers say on the lossy channel, packed to the bit. Each packet makes the ones before it unnecessary. */

import { BitWriter, type BitReader } from '../bits.ts';
import { MAX_EPOCH, MAX_LOG_TICKS } from '../limits.ts';
import type { Log } from '../log.ts';
import { checkHeld, CommandStream, readPress, writeTicks } from '../tick-codec.ts';
import type { CommandCodec } from '../tick.ts';

/** The first two bits of a packet. `Copy` is the wire's own. */
export const Kind = { Beat: 0, Ticks: 1, Input: 2, Copy: 3 } as const;

const ROLES = ['joining', 'orphan', 'following', 'sequencing'] as const;
const LAGS = [null, 'link', 'machine', null] as const;
const TICK_BITS = 20;
const SESSION_BITS = 6;
export const SESSIONS = 1 << SESSION_BITS;
export const MAX_RANK = 31;
export const MAX_HELDS = 8;
export const MAX_PRESSES = 16;
const MAX_TICKS_AWAY = 255;

/** Where a peer stands. Elections, the healing of splits and presence are all decided from these. */
export interface Standing {
  readonly role: (typeof ROLES)[number];
  /** The tag of the peer that it follows. */
  readonly leader: number;
  /** A player's place in the line of succession, lowest first. A spectator's distance from the players. */
  readonly rank: number;
  /** It has the log and has run nearly all of it. */
  readonly isCurrent: boolean;
  readonly lag: (typeof LAGS)[number];
  readonly epoch: number;
  readonly round: number;
  /** Sent only by an orphan. */
  readonly length: number;
}

/** The sender's state after a tick. `rerun` counts the times that it has gone back. */
export interface Proof {
  readonly tick: number;
  readonly logChain: number;
  readonly stateChain: number;
  readonly rerun: number;
}

export interface Beat {
  /** 12 bits. */
  readonly number: number;
  /** The low 16 bits of the sender's clock. */
  readonly stampMs: number;
  /** The last stamp heard plus the time since, or null when the sender has heard nothing lately. */
  readonly echoMs: number | null;
  readonly standing: Standing;
  readonly proof: Proof | null;
}

export interface TimedPress {
  readonly press: number;
  readonly tick: number;
}

/** The newest held controls, ending at `newestTick`, and the presses not yet seen in the log. */
export interface Commands {
  readonly newestTick: number;
  readonly helds: readonly number[];
  readonly firstPress: number;
  readonly presses: readonly TimedPress[];
}

export interface Input {
  readonly session: number;
  /** The length of the sender's log. */
  readonly ack: number;
  readonly commands: Commands | null;
}

interface TicksHeader {
  readonly session: number;
  /** The newest tick was closed without the receiver's command. */
  readonly wasLate: boolean;
  readonly after: number;
}

function begin(kind: number): BitWriter {
  const writer = new BitWriter();
  writer.bits(kind, 2);
  return writer;
}

export function encodeBeat({ number, stampMs, echoMs, standing, proof }: Beat): Uint8Array {
  const writer = begin(Kind.Beat);
  writer.bits(number, 12);
  writer.bits(stampMs, 16);
  if (writer.flag(echoMs !== null)) writer.bits(echoMs ?? 0, 16);
  writer.bits(ROLES.indexOf(standing.role), 2);
  if (standing.role === 'following') writer.bits(standing.leader, 24);
  if (standing.role === 'orphan') writer.bits(standing.length, TICK_BITS);
  writer.bits(standing.rank, 5);
  writer.flag(standing.isCurrent);
  writer.bits(LAGS.indexOf(standing.lag), 2);
  writer.count(standing.epoch);
  writer.count(standing.round);
  writer.flag(proof !== null);
  if (proof) {
    writer.bits(proof.tick, TICK_BITS);
    writer.bits(proof.logChain, 32);
    writer.bits(proof.stateChain, 32);
    writer.count(proof.rerun);
  }
  return writer.finish();
}

/** Like the other readers here, this starts after the kind and throws `Malformed`. */
export function readBeat(reader: BitReader): Beat {
  const number = reader.bits(12);
  const stampMs = reader.bits(16);
  const echoMs = reader.flag() ? reader.bits(16) : null;
  const role = ROLES[reader.bits(2)];
  const standing = {
    role,
    leader: role === 'following' ? reader.bits(24) : 0,
    length: role === 'orphan' ? reader.bits(TICK_BITS) : 0,
    rank: reader.bits(5),
    isCurrent: reader.flag(),
    lag: LAGS[reader.bits(2)],
    epoch: reader.count(MAX_EPOCH),
    round: reader.count(MAX_EPOCH),
  };
  const proof = reader.flag() ? readProof(reader) : null;
  return { number, stampMs, echoMs, standing, proof };
}

function readProof(reader: BitReader): Proof {
  const tick = reader.bits(TICK_BITS);
  return { tick, logChain: reader.bits(32), stateChain: reader.bits(32), rerun: reader.count(MAX_EPOCH) };
}

export function encodeTicksPacket({ session, wasLate, after }: TicksHeader, log: Log, through: number): Uint8Array {
  const writer = begin(Kind.Ticks);
  writer.bits(session, SESSION_BITS);
  writer.flag(wasLate);
  writer.bits(after, TICK_BITS);
  writeTicks(writer, log, after, through);
  return writer.finish();
}

/** The ticks follow, and can be read only against the right log. */
export function readTicksHeader(reader: BitReader): TicksHeader {
  return { session: reader.bits(SESSION_BITS), wasLate: reader.flag(), after: reader.bits(TICK_BITS) };
}

export function encodeInput({ session, ack, commands }: Input): Uint8Array {
  const writer = begin(Kind.Input);
  writer.bits(session, SESSION_BITS);
  writer.bits(ack, TICK_BITS);
  writer.flag(commands !== null);
  if (!commands) return writer.finish();
  writer.signed(commands.newestTick - ack, 4);
  writer.bits(commands.helds.length - 1, 3);
  writer.bits(commands.helds[0], 16);
  const stream = new CommandStream({ held: commands.helds[0], presses: [] });
  for (const held of commands.helds.slice(1)) stream.write(writer, { held, presses: [] });
  writer.count(commands.presses.length);
  if (commands.presses.length > 0) writer.count(commands.firstPress, 6);
  for (const { press, tick } of commands.presses) {
    writer.bits(press, 16);
    writer.count(Math.max(0, Math.min(MAX_TICKS_AWAY, commands.newestTick - tick)), 2);
  }
  return writer.finish();
}

export function readInput(reader: BitReader, codec: CommandCodec): Input {
  const session = reader.bits(SESSION_BITS);
  const ack = reader.bits(TICK_BITS);
  if (!reader.flag()) return { session, ack, commands: null };
  const newestTick = ack + reader.signed(MAX_LOG_TICKS, 4);
  const later = reader.bits(3);
  const helds = [checkHeld(reader.bits(16), codec)];
  const stream = new CommandStream({ held: helds[0], presses: [] });
  while (helds.length <= later) helds.push(stream.read(reader, codec).held);
  const length = reader.count(MAX_PRESSES);
  const firstPress = length > 0 ? reader.count(2 ** 27, 6) : 0;
  const presses = Array.from({ length }, () => ({
    press: readPress(reader, codec),
    tick: newestTick - reader.count(MAX_TICKS_AWAY, 2),
  }));
  return { session, ack, commands: { newestTick, helds, firstPress, presses } };
}
