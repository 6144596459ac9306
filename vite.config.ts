import { spawnSync } from 'node:child_process';
import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import type { Build } from './src/build.ts';
import { BUILD_FILE, currentBuild, PAGE_DIRECTORY, ROOT } from './tools/build/identity.ts';

/** The import table and the sim's bans are lint rules. Code that breaks one must not reach players. */
function guards(): Plugin {
  const oxlint = join(dirname(createRequire(import.meta.url).resolve('oxlint/package.json')), 'bin', 'oxlint');
  return {
    name: 'riftstep:guards',
    apply: 'build',
    buildStart() {
      const lint = spawnSync(process.execPath, [oxlint, '--quiet', '--format', 'unix', 'src'], { cwd: ROOT });
      if (lint.status !== 0) this.error(`The guards refuse this source:\n${lint.stdout}${lint.stderr}`);
    },
  };
}

function companionFiles(build: Build): Plugin {
  return {
    name: 'riftstep:companion-files',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: BUILD_FILE, source: JSON.stringify(build) });
      // What a static host serves, for its owner to edit. `serve` answers this address itself.
      this.emitFile({ type: 'asset', fileName: 'config.json', source: '{ "version": 1 }\n' });
    },
  };
}

/** `npm run dev` gets the same broker, relay and configuration as `serve`. */
function services(): Plugin {
  return {
    name: 'riftstep:services',
    async configureServer({ httpServer, middlewares }) {
      const { mountServices } = await import('./tools/server/services.ts');
      middlewares.use(mountServices(httpServer as Server, {}, { sharesUpgrades: true }).routes);
    },
  };
}

export default defineConfig(() => {
  const build = currentBuild();
  return {
    // Relative addresses let one build run at any path prefix and on any static host.
    base: './',
    define: { __BUILD__: JSON.stringify(build) },
    oxc: { jsx: { runtime: 'automatic' as const, importSource: 'preact' } },
    worker: { format: 'es' as const },
    build: { outDir: PAGE_DIRECTORY, target: 'es2023', assetsInlineLimit: 0, reportCompressedSize: false },
    plugins: [guards(), companionFiles(build), services()],
  };
});
