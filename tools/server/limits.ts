import type { Duplex } from 'node:stream';

/** Everything that a client can make the server hold or do. Each is set well above an eight-player room's use. */
export const LIMITS = {
  connections: 20_000,
  /** A player holds up to three sockets, and a LAN party may share one address. */
  socketsPerAddress: 512,
  /** Those sockets, and the page's downloads. */
  connectionsPerAddress: 1024,
  /** Browsers answer pings below the page, so a hidden or frozen tab stays while a vanished machine is dropped. */
  pingIntervalMs: 10_000,
  headersTimeoutMs: 10_000,
  brokerMessageBytes: 16_384,
  broker: { bytesPerSecond: 32_768, burstBytes: 1 << 20, leastCostBytes: 512 },
  relay: { bytesPerSecond: 2 << 20, burstBytes: 16 << 20, leastCostBytes: 512 },
  relayLinksPerSocket: 64,
  /** Unsent bytes for a client that has stopped reading. Past this it is dropped. */
  backlogBytes: 2 << 20,
} as const;

export interface Rate {
  readonly bytesPerSecond: number;
  readonly burstBytes: number;
  /** Small messages count as this many bytes, which limits their number too. */
  readonly leastCostBytes: number;
}

/** A token bucket. The returned function charges one message, and says whether it was within the rate. */
export function meter(rate: Rate): (bytes: number, nowMs: number) => boolean {
  let balance = rate.burstBytes;
  let lastMs = 0;
  return (bytes, nowMs) => {
    balance = Math.min(rate.burstBytes, balance + ((nowMs - lastMs) * rate.bytesPerSecond) / 1000);
    balance -= Math.max(bytes, rate.leastCostBytes);
    lastMs = nowMs;
    return balance >= 0;
  };
}

/** Counts each caller's open streams. The returned function admits one more, until it closes, or says no. */
export function quota(limit: number): (caller: string, stream: Duplex) => boolean {
  const held = new Map<string, Set<Duplex>>();
  return (caller, stream) => {
    const streams = held.get(caller) ?? new Set();
    if (streams.size >= limit) return false;
    held.set(caller, streams.add(stream));
    stream.once('close', () => streams.delete(stream) && streams.size === 0 && held.delete(caller));
    return true;
  };
}

export function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}
