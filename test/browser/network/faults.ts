/** Network trouble, inside the test file's own namespace. */
import { execFileSync } from 'node:child_process';
import { inPrivateNetwork } from '../../../tools/browsers/namespace.ts';
import { findProgram } from '../../../tools/browsers/programs.ts';
import { onClose } from '../harness/index.ts';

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
