import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../build/identity.ts';

/** A file and all that it imports, as one ES module for any engine. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    nodePaths: [join(ROOT, 'node_modules')],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    target: 'es2023',
    write: false,
  });
  return outputFiles[0].text;
}

/** The rift sim and its libraries as one ES module with no imports. `root` is a checkout or a copy of one. */
export function buildSimFile(root = ROOT): Promise<string> {
  return bundle(join(root, 'src', 'sim', 'rift', 'sim.ts'));
}
