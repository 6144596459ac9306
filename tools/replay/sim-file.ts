import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../build/identity.ts';

/** The rift sim and its libraries as one ES module with no imports. `root` is a checkout or a copy of one. */
export async function buildSimFile(root = ROOT): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'src', 'sim', 'rift', 'sim.ts')],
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
