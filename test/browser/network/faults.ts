/** Network trouble and network servers, inside the test file's own namespace. */
import { execFileSync } from 'node:child_process';
import { connect } from 'node:net';
import { join } from 'node:path';
import { inPrivateNetwork, PRIVATE_ADDRESS } from '../../../tools/browsers/namespace.ts';
import { findProgram } from '../../../tools/browsers/programs.ts';
import { onClose, scratchDirectory, startProcess, until } from '../harness/index.ts';

function nft(script: string) {
  if (!inPrivateNetwork()) throw new Error("Firewall rules belong in a test's own namespace");
  execFileSync(findProgram('nft')!, [script]);
}

/** Drops the incoming packets that an nftables expression matches, until the returned function is called. */
export function dropPackets(match: string) {
  nft(
    `add table inet faults; add chain inet faults in { type filter hook input priority 0; }; add rule inet faults in ${match} drop`,
  );
  const heal = () => nft('flush ruleset');
  onClose(heal);
  return heal;
}

export function accepts(port: number, host = PRIVATE_ADDRESS) {
  return new Promise<boolean>((resolve) => {
    const socket = connect(port, host, () => resolve(Boolean(socket.destroy()))).on('error', () => resolve(false));
  });
}

/** Starts coturn, and returns the flags that make `serve` use it. */
export async function startCoturn() {
  const secret = 'a test secret';
  const directory = scratchDirectory();
  startProcess([
    findProgram('turnserver')!,
    ...['-n', '--no-cli', '--no-tls', '--no-dtls', '--log-file=stdout', '--realm=riftstep'],
    ...[`--listening-ip=${PRIVATE_ADDRESS}`, `--relay-ip=${PRIVATE_ADDRESS}`],
    ...['--use-auth-secret', `--static-auth-secret=${secret}`],
    ...[`--pidfile=${join(directory, 'pid')}`, `--userdb=${join(directory, 'users')}`],
  ]);
  await until('coturn to listen', () => accepts(3478));
  return ['--turn', `turn:${PRIVATE_ADDRESS}:3478`, '--turn-secret', secret];
}
