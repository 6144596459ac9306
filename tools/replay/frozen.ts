/** The frozen sims on disk. The page's build copies this folder, so the browser and the command line run one file. */
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { frozenFileName, type SimModule } from '../../src/match/replay/open.ts';
import { SIM_VERSION } from '../../src/sim/rift/sim.ts';
import { ROOT } from '../build/identity.ts';
import { writeOutput } from '../files.ts';
import { BadInput } from '../terminal.ts';

const FROZEN_DIRECTORY = join(ROOT, 'public', 'sims');

export function frozenPath(simVersion: number): string {
  return join(FROZEN_DIRECTORY, frozenFileName(simVersion));
}

export function importFrozen(fileName: string): Promise<SimModule> {
  return import(pathToFileURL(join(FROZEN_DIRECTORY, fileName)).href);
}

export async function freeze(
  directory = FROZEN_DIRECTORY,
): Promise<{ simVersion: number; path: string; bytes: number }> {
  const path = join(directory, frozenFileName(SIM_VERSION));
  if (existsSync(path)) throw new BadInput(`sim version ${SIM_VERSION} is already frozen, in ${path}`);
  const { buildSimFile } = await import('./sim-file.ts');
  const text = await buildSimFile();
  await mkdir(directory, { recursive: true }).catch((error: Error) => {
    throw new BadInput(`cannot make ${directory}: ${error.message}`);
  });
  await writeOutput(path, text);
  return { simVersion: SIM_VERSION, path, bytes: Buffer.byteLength(text) };
}
