import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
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
  if (path === '') throw new BadInput('the name of a file is empty');
  const found = await stat(path).catch(refusal('read', path));
  if (!found.isFile()) throw new BadInput(`cannot read ${path}: it is not a regular file`);
  if (found.size === 0) throw new BadInput(`${path}: the file is empty`);
  if (found.size > limitBytes) throw new BadInput(`${path} is ${found.size} bytes, over the limit of ${limitBytes}`);
  return readFile(path).catch(refusal('read', path));
}

/** What was parsed from a file, or else the user's mistake under that file's name. */
export function valueOf<T>(path: string, parsed: Result<T>): T {
  if (!parsed.ok) throw new BadInput(`${path}: ${parsed.error}`);
  return parsed.value;
}

/** Links are followed, so that a write replaces the file and not the link to it. */
function targetOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

/** Refuses, before any work is done, an output that cannot be written or would replace one of the command's other files. */
export function checkOutput(path: string | undefined, others: readonly (string | undefined)[] = []): void {
  if (path === undefined) return;
  if (path === '') throw new BadInput('the name of an output file is empty');
  if (path.endsWith('/') || (existsSync(path) && !statSync(path).isFile())) {
    throw new BadInput(`cannot write ${path}: it is not a regular file`);
  }
  const target = targetOf(path);
  try {
    accessSync(`${dirname(target)}/`, constants.W_OK);
  } catch (error) {
    refusal('write', path)(error as NodeJS.ErrnoException);
  }
  if (others.some((other) => other !== undefined && targetOf(other) === target)) {
    throw new BadInput(`${path} is named twice, and would be overwritten`);
  }
}

/** Replaces a file in one step, so that a failed write leaves the old one whole. */
export async function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  checkOutput(path);
  const target = targetOf(path);
  const draft = `${target}.${process.pid}.part`;
  await writeFile(draft, content)
    .then(() => rename(draft, target))
    .catch(refusal('write', path))
    .finally(() => existsSync(draft) && rm(draft));
}
