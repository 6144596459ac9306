import type { ServerConfig } from './config.ts';

/** Who can open an invite. */
export type Reach = 'this-machine' | 'lan' | 'internet';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd]..|fe[89ab].):/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|internal|home\.arpa)$/;

export function reachOf(url: string): Reach {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return 'this-machine';
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname)) ? 'lan' : 'internet';
}

/** The address to build invites on. A host who opened `localhost` must not hand that to a friend. */
export function inviteBase(config: ServerConfig): { url: string; reach: Reach } {
  const own = reachOf(config.pageUrl) === 'this-machine' ? config.lanUrls?.[0] : undefined;
  const url = config.publicUrl ?? own ?? config.pageUrl;
  return { url, reach: reachOf(url) };
}
