/** The file around a trace or a report: one line of text that names and checks it, then JSON under deflate. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { refuse, type Result } from '../../result.ts';
import { validate } from '../../sim/rules/parse.ts';
import { unpackJson } from '../packed-json.ts';

type EnvelopeKind = 'trace' | 'report' | 'parcel';

export const MAX_EVIDENCE_BYTES = 128_000_000;
const MAX_JSON_BYTES = 256_000_000;
const VERSION = 1;
const HEAD = /^riftstep-(?<kind>[a-z]+) (?<version>\d+) (?:(?<size>\d+) (?<checksum>[0-9a-f]{16})\n)?/;

const headOf = (file: Uint8Array): RegExpExecArray | null => HEAD.exec(strFromU8(file.subarray(0, 64), true));
const checksumOf = (body: Uint8Array): string => bytesToHex(sha256(body).subarray(0, 8));

export function seal(kind: EnvelopeKind, json: unknown): Uint8Array {
  const body = deflateSync(strToU8(JSON.stringify(json)), { level: 1 });
  return concatBytes(strToU8(`riftstep-${kind} ${VERSION} ${body.length} ${checksumOf(body)}\n`), body);
}

/** What a file says that it is, or undefined when it is none of these. */
export function kindOfFile(file: Uint8Array): string | undefined {
  return headOf(file)?.groups?.kind;
}

export function unseal<T>(kind: EnvelopeKind, schema: z.ZodMiniType<T>, file: Uint8Array): Result<T> {
  if (file.length === 0) return refuse('the file is empty');
  if (file.length > MAX_EVIDENCE_BYTES) return refuse(`the file is over the limit of ${MAX_EVIDENCE_BYTES / 1e6} MB`);
  const head = headOf(file);
  if (!head?.groups) return refuse(`this is not a Riftstep ${kind}: it does not begin with "riftstep-${kind} 1"`);
  const { kind: found, version, size, checksum } = head.groups;
  if (found !== kind) return refuse(`this is a ${found}, and a ${kind} is needed`);
  if (Number(version) !== VERSION) {
    return refuse(`the ${kind} is in format version ${version}, and this release reads version ${VERSION}`);
  }
  if (!checksum) return refuse(`the ${kind} is cut short or damaged in its first line`);
  const body = file.subarray(head[0].length);
  if (body.length < Number(size)) return refuse(`the ${kind} is cut short: ${body.length} of ${size} bytes are there`);
  if (checksumOf(body) !== checksum) return refuse(`the ${kind} is damaged: its checksum does not match`);
  const json = unpackJson(body, MAX_JSON_BYTES);
  if (!json.ok) return refuse(`the ${kind} ${json.error}`);
  const parsed = validate(schema, json.value);
  return parsed.ok ? parsed : refuse(`the ${kind} is not valid: ${parsed.error}`);
}

export const base64Schema = z.string().check(
  z.regex(/^[A-Za-z0-9+/]*={0,2}$/),
  z.refine(({ length }) => length % 4 === 0, 'is not whole base64'),
);

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
export const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), true);
