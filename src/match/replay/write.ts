/** A replay's bytes follow from its log and hashes alone, so all the players of a run write the same file. */
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Log } from '../../net/log.ts';
import { encodeTicks } from '../../net/tick-codec.ts';
import { SIM_VERSION } from '../../sim/rift/sim.ts';
import { ChunkKind, SIGNATURE, writeChunk } from './chunks.ts';
import { CHUNK_TICKS, HASH_BYTES, hashedTicks, REPLAY_VERSION, type ReplayHeader } from './format.ts';

type ChainAt = (tick: number) => bigint;

const OPENING_CHUNKS = 2;

export class ReplayWriter {
  /** Joined, these are the file so far. A part is replaced, never changed, so a store can tell what is new. */
  readonly parts: Uint8Array[];
  /** The last tick written. */
  ticks = 0;
  isClosed = false;
  private readonly log: Log;
  private readonly chainAt: ChainAt;

  constructor(log: Log, chainAt: ChainAt, simVersion = SIM_VERSION) {
    const header: ReplayHeader = { version: REPLAY_VERSION, simVersion };
    this.log = log;
    this.chainAt = chainAt;
    this.parts = [concatBytes(SIGNATURE, writeChunk(0, ChunkKind.Header, utf8ToBytes(JSON.stringify(header))))];
    this.add(ChunkKind.Setup, log.setup);
  }

  /** Writes every whole chunk up to a tick. Returns whether there was one. */
  extend(tick: number): boolean {
    const before = this.ticks;
    while (tick - this.ticks >= CHUNK_TICKS) this.addTicks(this.ticks + CHUNK_TICKS);
    return this.ticks > before;
  }

  close(tick: number): void {
    this.extend(tick);
    if (tick > this.ticks) this.addTicks(tick);
    this.add(ChunkKind.End, new Uint8Array());
    this.isClosed = true;
  }

  /** Takes back the chunks that hold any tick after this one, and the ending. */
  cut(tick: number): void {
    const wholeChunks = Math.floor(Math.min(tick, this.ticks) / CHUNK_TICKS);
    this.parts.length = OPENING_CHUNKS + wholeChunks;
    this.ticks = wholeChunks * CHUNK_TICKS;
    this.isClosed = false;
  }

  bytes(): Uint8Array {
    return concatBytes(...this.parts);
  }

  private addTicks(through: number): void {
    const hashed = hashedTicks(this.ticks, through);
    const head = new DataView(new ArrayBuffer(1 + HASH_BYTES * hashed.length));
    head.setUint8(0, hashed.length);
    hashed.forEach((tick, index) => head.setBigUint64(1 + HASH_BYTES * index, this.chainAt(tick), true));
    this.add(ChunkKind.Ticks, concatBytes(new Uint8Array(head.buffer), encodeTicks(this.log, this.ticks, through)));
    this.ticks = through;
  }

  private add(kind: number, payload: Uint8Array): void {
    this.parts.push(writeChunk(this.parts.length, kind, payload));
  }
}

/** A complete replay of a log up to a tick. */
export function writeReplay(log: Log, chainAt: ChainAt, through = log.length): Uint8Array {
  const writer = new ReplayWriter(log, chainAt);
  writer.close(through);
  return writer.bytes();
}
