/** A private network for browsers and bots, which otherwise multicast and look up their makers' hosts. */
import { spawnSync } from 'node:child_process';
import { findProgram } from './programs.ts';

/** This machine's address inside the namespace. */
export const PRIVATE_ADDRESS = '10.77.0.1';
const MARK = 'RIFTSTEP_PRIVATE_NETWORK';

export function inPrivateNetwork(): boolean {
  return process.env[MARK] === '1';
}

/** The words that run a command in a new namespace when put before it, or nothing where none can be made. */
export function privateNetworkPrefix(): string[] {
  const ip = findProgram('ip');
  if (process.platform !== 'linux' || !ip) return [];
  // Firefox and libdatachannel ignore loopback, so they get an interface and a default route that lead nowhere.
  const script = [
    '"$0" link set lo up',
    '"$0" link add d0 type veth peer name d1',
    '"$0" link set d1 up',
    `"$0" addr add ${PRIVATE_ADDRESS}/24 dev d0`,
    '"$0" link set d0 up multicast on',
    '"$0" route add default dev d0',
    `export ${MARK}=1`,
    'exec "$@"',
  ].join(' && ');
  const works = ([command, ...words]: string[]): boolean => spawnSync(command, [...words, 'true']).status === 0;
  return ['-n', '-rn'].map((flags) => ['unshare', flags, 'sh', '-c', script, ip]).find(works) ?? [];
}
