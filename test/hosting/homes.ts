/** A small internet inside the test file's namespace, with homes that each sit behind a router of their own. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inPrivateNetwork } from '../../tools/browsers/namespace.ts';
import { findProgram } from '../../tools/browsers/programs.ts';
import { onClose, scratchDirectory, startBrowser, startProcess } from '../browser/harness/index.ts';

/** A rented server, which both homes can reach. */
export const SERVER_ADDRESS = '203.0.113.1';

function run(prefix: string[], ...lines: string[]) {
  if (!inPrivateNetwork()) throw new Error("Routers belong in a test's own namespace");
  const [command, ...words] = [...prefix, 'sh', '-ec', ['PATH=$PATH:/usr/sbin:/sbin', ...lines].join('\n')];
  execFileSync(command, words);
}

async function startMachine() {
  const holder = startProcess(['unshare', '-n', 'sh', '-c', 'echo up; exec sleep infinity']);
  await holder.says(/up/);
  const prefix = ['nsenter', `--target=${holder.child.pid}`, '--net'];
  run(prefix, 'ip link set lo up');
  return { pid: holder.child.pid, prefix };
}

export function startInternet() {
  run([], 'ip link add net type bridge', `ip addr add ${SERVER_ADDRESS}/24 dev net`, 'ip link set net up');
  onClose(() => run([], 'ip link del net'));
}

function startBrowserWith(prefix: string[]) {
  const executablePath = join(scratchDirectory(), 'chromium');
  const script = `#!/bin/sh\nexec ${prefix.join(' ')} '${findProgram('chromium')}' "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  return startBrowser('chromium', { executablePath, pipe: true });
}

let lastHome = 1;

/**
 * A home with one computer. Put `prefix` before a command to run it there.
 * A `strict` router picks a fresh port for every destination, which defeats STUN.
 */
export async function startHome({ strict = false, forwardedPort = 0 } = {}) {
  const number = ++lastHome;
  const [publicAddress, lan] = [`203.0.113.${number}`, `192.168.${number}`];
  const router = await startMachine();
  run(
    [],
    `ip link add home${number} type veth peer name wan netns ${router.pid}`,
    `ip link set home${number} master net up`,
  );
  const forwarding = forwardedPort ? `iifname wan tcp dport ${forwardedPort} dnat to ${lan}.2;` : '';
  run(
    router.prefix,
    'ip link add lan type bridge',
    `ip addr add ${publicAddress}/24 dev wan; ip link set wan up`,
    `ip addr add ${lan}.1/24 dev lan; ip link set lan up`,
    'echo 1 > /proc/sys/net/ipv4/ip_forward',
    `nft 'table ip router {
      chain arriving { type nat hook prerouting priority -100; ${forwarding} }
      chain leaving { type nat hook postrouting priority 100; oifname wan masquerade ${strict ? 'fully-random' : ''}; }
      chain own { type filter hook input priority 0; iifname wan drop; }
      chain through { type filter hook forward priority 0; iifname wan ct state new ct status ! dnat drop; }
    }'`,
  );

  let lastComputer = 1;
  async function addComputer() {
    const [{ pid, prefix }, host] = [await startMachine(), ++lastComputer];
    const port = `port${host}`;
    run(
      router.prefix,
      `ip link add ${port} type veth peer name eth0 netns ${pid}`,
      `ip link set ${port} master lan up`,
    );
    run(prefix, `ip addr add ${lan}.${host}/24 dev eth0; ip link set eth0 up`, `ip route add default via ${lan}.1`);
    return { prefix, startBrowser: () => startBrowserWith(prefix) };
  }
  /** Pulls or replaces the cable beyond the router, which the home's computers cannot see. */
  const setOnline = (online: boolean) => run([], `ip link set home${number} ${online ? 'master net' : 'nomaster'}`);
  return { ...(await addComputer()), publicAddress, addComputer, setOnline };
}
