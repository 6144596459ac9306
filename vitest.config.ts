import { defineConfig } from 'vitest/config';
import { privateNetworkPool } from './test/browser/harness/pool.ts';

// Node runs the source itself, through tsx: Vite's module runner turns each import into a getter,
// which makes the sim's hot loops several times slower.
const native = { experimental: { viteModuleRunner: false, nodeLoader: false }, execArgv: ['--import', 'tsx'] };

const inBrowsers = {
  ...native,
  pool: privateNetworkPool,
  globalSetup: 'test/browser/harness/global-setup.js',
  setupFiles: 'test/browser/harness/each-file.ts',
  // Browsers play in real time, so each file has the machine to itself, after the Node tests.
  maxWorkers: 1,
  sequence: { groupOrder: 1 },
  testTimeout: 300_000,
  hookTimeout: 300_000,
  // A busy machine can starve a browser. Only a wait that ran out is tried again, never a wrong result.
  retry: { count: 1, condition: /timed out|timeout|waiting (for .* )?failed/i },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...native,
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,hosting,package}/**', '**/*.slow.test.ts'],
          testTimeout: 60_000,
        },
      },
      { test: { ...native, name: 'slow', include: ['test/**/*.slow.test.ts'], testTimeout: 300_000 } },
      { test: { ...inBrowsers, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
      // `npm test` leaves out the last two, which build networks, play a full-length run and install from the registry.
      { test: { ...inBrowsers, name: 'hosting', include: ['test/hosting/*.test.ts'] } },
      {
        test: {
          ...inBrowsers,
          name: 'package',
          include: ['test/package/*.test.ts'],
          globalSetup: [inBrowsers.globalSetup, 'test/package/global-setup.js'],
        },
      },
    ],
    maxWorkers: '100%',
  },
});
