import { readFile, rename, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Result } from '../src/result.ts';
import { BadInput } from './terminal.ts';

function refusal(verb: string, path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new BadInput(`cannot ${verb} ${path}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}`);
  };
}

/** Reads a file that a user named, refusing an oversized one before any of it is loaded. */
export async function readInput(path: string, limitBytes: number): Promise<Uint8Array> {
  const found = await stat(path).catch(refusal('read', path));
  if (!found.isFile()) throw new BadInput(`cannot read ${path}: it is not a regular file`);
  if (found.size > limitBytes) throw new BadInput(`${path} is ${found.size} bytes, over the limit of ${limitBytes}`);
  return readFile(path).catch(refusal('read', path));
}

/** What was parsed from a file, or else the user's mistake under that file's name. */
export function valueOf<T>(path: string, parsed: Result<T>): T {
  if (!parsed.ok) throw new BadInput(`${path}: ${parsed.error}`);
  return parsed.value;
}

/** Refuses an output that would replace one of the command's other files. */
export function checkOutput(path: string | undefined, others: readonly (string | undefined)[]): void {
  if (path === undefined || !others.some((other) => other !== undefined && resolve(other) === resolve(path))) return;
  throw new BadInput(`${path} is named twice, and would be overwritten`);
}

/** Replaces a file in one step, so that a failed write leaves the old one whole. */
export async function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  await writeFile(draft, content).catch(refusal('write', path));
  await rename(draft, path).catch(refusal('write', path));
}
