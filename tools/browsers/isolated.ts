/** `npm run isolated -- COMMAND...` runs a command in a private network, as the browser tests are. */
import { spawnSync } from 'node:child_process';
import { privateNetworkPrefix } from './namespace.ts';

const prefix = privateNetworkPrefix();
if (prefix.length === 0) {
  console.error('No network namespace can be made here: it needs Linux, unshare and iproute2.');
  process.exitCode = 2;
} else {
  const [command, ...words] = [...prefix, ...process.argv.slice(2)];
  process.exitCode = spawnSync(command, words, { stdio: 'inherit' }).status ?? 1;
}
