/** Reads a replay's log and hashes. Its setup stays packed until the sim of its version has been found. */
import * as z from 'zod/mini';
import { MAX_SETUP_BYTES } from '../../net/limits.ts';
import { Log } from '../../net/log.ts';
import { appendEncodedTicks } from '../../net/tick-codec.ts';
import { accept, refuse, type Result } from '../../result.ts';
import { COMMAND_CODEC } from '../../sim/rift/command.ts';
import { ChunkKind, readChunk, SIGNATURE, type Chunk } from './chunks.ts';
import { CHUNK_TICKS, HASH_BYTES, hashedTicks, MAX_REPLAY_BYTES, REPLAY_VERSION, type ReplayHeader } from './format.ts';

export interface Replay {
  readonly simVersion: number;
  readonly log: Log;
  /** The state chain after some ticks, by tick. The log's last tick is among them. */
  readonly hashes: ReadonlyMap<number, bigint>;
  /** False when the file stops before its closing chunk. The log then ends with the last whole chunk. */
  readonly complete: boolean;
}

const versionSchema = z.int().check(z.minimum(1), z.maximum(1_000_000));

/** Also true of a file that stops inside the signature. */
export function isReplay(file: Uint8Array): boolean {
  return file.length > 0 && file.subarray(0, SIGNATURE.length).every((byte, index) => byte === SIGNATURE[index]);
}

function damaged(cause: string): Result<never> {
  return refuse(`the replay is damaged: ${cause}`);
}

function readOpeningChunk(file: Uint8Array, start: number, index: number, kind: number): Result<Chunk> {
  const chunk = readChunk(file, start, index);
  if (!chunk.ok) return chunk;
  if (!chunk.value) return refuse('the replay is cut short inside its header, so none of it can be played');
  if (chunk.value.kind !== kind) return damaged('its header is missing');
  if (chunk.value.payload.length > MAX_SETUP_BYTES)
    return refuse(`the replay's header is over ${MAX_SETUP_BYTES} bytes`);
  return accept(chunk.value);
}

function parseHeader(payload: Uint8Array): Result<ReplayHeader> {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(payload));
    const { version } = z.object({ version: versionSchema }).parse(json);
    if (version !== REPLAY_VERSION) {
      return refuse(`the replay is in format version ${version}, and this release reads version ${REPLAY_VERSION}`);
    }
    return accept(z.object({ version: versionSchema, simVersion: versionSchema }).parse(json));
  } catch {
    return damaged('its header gives no versions');
  }
}

function addTicks(log: Log, hashes: Map<number, bigint>, payload: Uint8Array): Result<void> {
  const after = log.length;
  if (after % CHUNK_TICKS !== 0) return damaged(`ticks follow the short chunk that ends at tick ${after}`);
  const added = appendEncodedTicks(log, payload.subarray(1 + HASH_BYTES * payload[0]), COMMAND_CODEC);
  if (!added.ok) return refuse(`after tick ${after} of the replay, ${added.error}`);
  const hashed = hashedTicks(after, log.length);
  if (added.value < 1 || added.value > CHUNK_TICKS || hashed.length !== payload[0]) {
    return damaged(`the chunk after tick ${after} has ${added.value} ticks and ${payload[0]} hashes`);
  }
  const view = new DataView(payload.buffer, payload.byteOffset, payload.length);
  hashed.forEach((tick, index) => hashes.set(tick, view.getBigUint64(1 + HASH_BYTES * index, true)));
  return accept(undefined);
}

export function readReplay(file: Uint8Array): Result<Replay> {
  if (file.length === 0) return refuse('the file is empty');
  if (!isReplay(file)) return refuse('this is not a Riftstep replay: the signature at its start is missing or damaged');
  if (file.length > MAX_REPLAY_BYTES) return refuse(`the replay is over the limit of ${MAX_REPLAY_BYTES / 1e6} MB`);
  const first = readOpeningChunk(file, SIGNATURE.length, 0, ChunkKind.Header);
  if (!first.ok) return first;
  const header = parseHeader(first.value.payload);
  if (!header.ok) return header;
  const setup = readOpeningChunk(file, first.value.end, 1, ChunkKind.Setup);
  if (!setup.ok) return setup;

  const log = new Log(new Uint8Array(setup.value.payload));
  const hashes = new Map<number, bigint>();
  const replay = { simVersion: header.value.simVersion, log, hashes };
  for (let index = 2, start = setup.value.end; ; index++) {
    const chunk = readChunk(file, start, index);
    if (!chunk.ok) return chunk;
    if (!chunk.value) return accept({ ...replay, complete: false });
    const { kind, payload, end } = chunk.value;
    if (kind === ChunkKind.End) {
      return end === file.length ? accept({ ...replay, complete: true }) : damaged('more bytes follow its end');
    }
    const added = kind === ChunkKind.Ticks ? addTicks(log, hashes, payload) : damaged(`a chunk is of kind ${kind}`);
    if (!added.ok) return added;
    start = end;
  }
}
