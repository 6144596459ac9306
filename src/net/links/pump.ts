/** Gives a room, which does no I/O, a real clock and real links. The page and the headless bot both run on this. */
import type { LinkEvent } from '../link.ts';
import type { Room } from '../room-types.ts';
import type { PeerClass } from './broker.ts';
import type { ServerConfig } from './config.ts';
import { Transport } from './transport.ts';

export type Driven = Pick<Room, 'receive' | 'advance' | 'takeActions'>;

export interface Alarm {
  /** Replaces any earlier setting. */
  set(delayMs: number): void;
  stop(): void;
}

export interface Platform {
  /** In a page this must be a worker's timer, which a hidden tab does not slow. */
  readonly createAlarm: (ring: () => void) => Alarm;
  readonly loadPeer?: (config: ServerConfig) => Promise<PeerClass | undefined>;
}

export interface Pump {
  /** Call after telling the room anything, so that it acts at once. */
  wake(): void;
  /** Sends what the room still has to say, such as its goodbye, and closes everything. */
  stop(): void;
}

const LONGEST_SLEEP_MS = 5000;

/** peerjs stays out of the first download. Without it, or without WebRTC, the relay still works. */
async function loadBrowserPeer(): Promise<PeerClass | undefined> {
  const peerjs = await import('peerjs').catch(() => undefined);
  return peerjs?.util.supports.data ? peerjs.Peer : undefined;
}

/** `config` is null for a solo room, which needs only the clock. Times are `performance.now()`. */
export function pump(room: Driven, config: ServerConfig | null, platform: Platform): Pump {
  const events: LinkEvent[] = [];
  const alarm = platform.createAlarm(ring);
  /** Unlike a timer, a message to itself is not slowed in a hidden tab. */
  const inbox = new MessageChannel();
  inbox.port1.onmessage = turn;
  const transport = config && new Transport(config, () => (platform.loadPeer ?? loadBrowserPeer)(config), hear);
  let turnIsDue = false;
  let alarmMs = Infinity;
  let stopped = false;

  // The turn queues behind whatever else has arrived, so a busy machine takes many packets in one. With a turn for
  // each, a slow host would fall ever further behind its seven guests.
  function hear(event: LinkEvent): void {
    if (events.push(event) === 1) inbox.port2.postMessage(null);
  }

  function ring(): void {
    alarmMs = Infinity;
    turn();
  }

  // A turn never starts inside another, nor inside the caller's own use of the room.
  function wake(): void {
    if (turnIsDue) return;
    turnIsDue = true;
    queueMicrotask(turn);
  }

  function flush(): void {
    for (const action of room.takeActions()) transport?.perform(action);
  }

  function turn(): void {
    turnIsDue = false;
    if (stopped) return;
    const nowMs = performance.now();
    for (const event of events.splice(0)) room.receive(event, nowMs);
    const nextMs = room.advance(nowMs);
    if (stopped) return;
    flush();
    transport?.tend(nowMs);
    // Setting the alarm wakes another thread, and one that rings early does no harm.
    const dueMs = Math.min(nextMs, nowMs + LONGEST_SLEEP_MS);
    if (dueMs < alarmMs) alarm.set(Math.max((alarmMs = dueMs) - performance.now(), 0));
  }

  // Unless its links are closed, the others take long to learn that a tab has gone. The room itself hears of it
  // only if the browser brings the page back.
  function onPageHide(): void {
    for (const link of transport?.cutLinks() ?? []) hear({ type: 'closed', link, reason: 'lost' });
  }
  globalThis.addEventListener?.('pagehide', onPageHide);

  wake();
  return {
    wake,
    stop() {
      if (stopped) return;
      stopped = true;
      flush();
      transport?.close();
      alarm.stop();
      inbox.port1.close();
      globalThis.removeEventListener?.('pagehide', onPageHide);
    },
  };
}
