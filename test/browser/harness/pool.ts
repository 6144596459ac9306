import { ForksPoolWorker, type PoolOptions, type PoolRunnerInitializer } from 'vitest/node';
import { privateNetworkPrefix } from '../../../tools/browsers/namespace.ts';

class PrivateNetworkWorker extends ForksPoolWorker {
  override start() {
    const [command, ...words] = privateNetworkPrefix();
    if (!command) return super.start();
    // Vitest forks `process.execPath` before `start` returns, and has no option for a wrapper around it.
    const node = process.execPath;
    this.execArgv = [...words, node, ...this.execArgv];
    process.execPath = command;
    try {
      return super.start();
    } finally {
      process.execPath = node;
    }
  }
}

/** Gives each test file, with all that it starts, a network namespace of its own. */
export const privateNetworkPool: PoolRunnerInitializer = {
  name: 'private-network',
  createPoolWorker: (options: PoolOptions) => new PrivateNetworkWorker(options),
};
