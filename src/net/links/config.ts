/** `config.json`, beside the page: how to reach other players. `serve` writes it; a static host's owner edits it. */
import * as z from 'zod/mini';
import { accept, refuse, type Result } from '../../result.ts';

export const CONFIG_VERSION = 1;
/** Leaves time to name the failure within ten seconds of a click. */
export const SERVER_TIMEOUT_MS = 8000;

const iceServer = z.object({
  urls: z.union([z.string(), z.array(z.string())]),
  username: z.optional(z.string()),
  credential: z.optional(z.string()),
});

/** Absolute, or relative to the page. */
const address = z
  .string()
  .check(z.refine((text) => /^(http|ws)s?:$/.test(URL.parse(text, 'http://page/')?.protocol ?? '')));

const webAddress = z.url({ protocol: /^https?$/ });

const configFile = z.strictObject({
  version: z.literal(CONFIG_VERSION),
  /** A PeerServer. */
  broker: z.optional(address),
  relay: z.optional(address),
  iceServers: z.optional(z.array(iceServer)),
  /** Never try a direct route, so that players learn none of each other's addresses. */
  turnOnly: z.optional(z.boolean()),
  publicUrl: z.optional(webAddress),
  /** The page's addresses on the server's own networks, best first. */
  lanUrls: z.optional(z.array(webAddress)),
  /** What the player's opt-in setting switches to. */
  publicService: z.optional(z.object({ broker: z.url(), stun: z.string() })),
  /** An edited rules file, for the rules' own parser. */
  rules: z.optional(z.unknown()),
});

export type ConfigFile = z.infer<typeof configFile>;
export type IceServer = z.infer<typeof iceServer>;

export interface ServerConfig extends ConfigFile {
  /** The page's folder, ending in a slash. */
  readonly pageUrl: string;
}

/** Reads the configuration beside `pageAddress`, which may be any address of the page, such as a whole invite. */
export async function loadServerConfig(pageAddress: string): Promise<Result<ServerConfig>> {
  const pageUrl = new URL('.', pageAddress).href;
  const fileUrl = `${pageUrl}config.json`;
  let text: string;
  try {
    const response = await fetch(fileUrl, { cache: 'no-store', signal: AbortSignal.timeout(SERVER_TIMEOUT_MS) });
    if (!response.ok) return refuse(`The server answered ${response.status} for ${fileUrl}.`);
    text = await response.text();
  } catch {
    return refuse(`The server at ${pageUrl} does not answer.`);
  }
  return parseServerConfig(text, pageUrl);
}

export function parseServerConfig(text: string, pageUrl: string): Result<ServerConfig> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse(`${pageUrl}config.json is not valid JSON.`);
  }
  const { data, error } = configFile.safeParse(json);
  if (data) {
    const plain = [data.broker, data.relay].find((url) => /^(http|ws):/i.test(url ?? ''));
    if (!plain || !pageUrl.startsWith('https:')) return accept({ ...data, pageUrl });
    return refuse(`${pageUrl}config.json names ${plain}, but a page on https may only use https addresses.`);
  }
  const issue = error.issues[0];
  const where =
    issue.code === 'unrecognized_keys'
      ? `an unknown key, ${issue.keys[0]}`
      : `a bad ${issue.path.join('.') || 'shape'}`;
  return refuse(`${pageUrl}config.json has ${where}.`);
}

const PUBLIC_SERVICE = { broker: 'https://0.peerjs.com/', stun: 'stun:stun.l.google.com:19302' };

/** The player's opt-in: PeerJS's public broker and a public STUN server, in place of the page's own. */
export function withPublicService(config: ServerConfig): ServerConfig {
  const { broker, stun } = config.publicService ?? PUBLIC_SERVICE;
  return { ...config, broker, relay: undefined, iceServers: [{ urls: stun }], turnOnly: false };
}
