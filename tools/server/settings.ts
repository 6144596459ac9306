/** From `serve`'s options to the `config.json` that pages and bots read. */
import { createHmac } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { CONFIG_VERSION, type ConfigFile, type IceServer } from '../../src/net/links/config.ts';
import { isLoopback } from './limits.ts';

export interface Settings {
  readonly publicUrl?: string;
  readonly stun?: string[];
  readonly turn?: string[];
  readonly turnSecret?: string;
  readonly turnOnly?: boolean;
  /** The checked content of a rules file. */
  readonly rules?: unknown;
}

/** Open pages fetch new credentials well within this. */
const TURN_CREDENTIAL_SECONDS = 2 * 3600;
/** Containers' and virtual machines' bridges, which no friend's machine is on. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|bridge)/i;

/** The page's addresses from other machines, best first. There are none if the server listens on loopback alone. */
export function lanUrls({ address, family, port }: AddressInfo): string[] {
  if (address !== '::' && address !== '0.0.0.0') {
    return isLoopback(address) ? [] : [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`];
  }
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, found]) => found ?? [])
    .filter((found) => found.family === 'IPv4' && !found.internal && !found.address.startsWith('169.254.'))
    .map((found) => `http://${found.address}:${port}/`);
}

/** coturn's `use-auth-secret` scheme: the name holds the expiry, and the password is its HMAC. */
function turnServer(urls: string[], secret: string, nowMs: number): IceServer {
  const username = `${Math.floor(nowMs / 1000) + TURN_CREDENTIAL_SECONDS}:riftstep`;
  return { urls, username, credential: createHmac('sha1', secret).update(username).digest('base64') };
}

export function configFile(settings: Settings, listening: AddressInfo, nowMs: number): ConfigFile {
  const { publicUrl, stun, turn, turnSecret, turnOnly, rules } = settings;
  return {
    version: CONFIG_VERSION,
    broker: './',
    relay: './relay',
    iceServers: [
      ...(stun ? [{ urls: stun }] : []),
      ...(turn && turnSecret ? [turnServer(turn, turnSecret, nowMs)] : []),
    ],
    turnOnly,
    publicUrl,
    // A public server has no reason to tell the world its private addresses.
    lanUrls: publicUrl ? undefined : lanUrls(listening),
    rules,
  };
}
