/** Everything that a client can make the server hold or do. Each is set well above an eight-player room's use. */
export const LIMITS = {
  connections: 20_000,
  /** A player holds up to three sockets, and a LAN party may share one address. */
  socketsPerAddress: 512,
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
