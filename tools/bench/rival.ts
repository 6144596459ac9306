/** rollback-netcode, hosting our sim on the simulated network. It is no dependency, so its types are restated here. */
import { TICK_MS } from '../../src/net/limits.ts';
import { Control, type Command } from '../../src/sim/rift/command.ts';
import type { RunSetup } from '../../src/sim/rift/setup.ts';
import type { StartSim } from '../../src/sim/rift/sim.ts';
import { TICKS_PER_SECOND } from '../../src/sim/rules/vocabulary.ts';
import type { Network } from '../netsim/network.ts';
import { BadInput } from '../terminal.ts';

const PACKAGE = 'rollback-netcode';
const RIVAL = `${PACKAGE}@0.0.6`;

interface Session {
  readonly currentTick: number;
  createRoom(): Promise<string>;
  joinRoom(room: string, host: string): Promise<void>;
  start(): void;
  tick(input: Uint8Array): unknown;
  on(event: 'desync', listener: () => void): void;
}

interface Library {
  createSession(options: object): Session;
  readonly Topology: { readonly Mesh: number };
}

interface Transport {
  onMessage: ((from: string, message: Uint8Array) => void) | null;
}

interface Rivals {
  /** Sim steps so far, by all peers, re-runs included. */
  steps: number;
  desyncs: number;
  readonly sessions: Session[];
}

function encode({ held, presses }: Command): Uint8Array {
  return new Uint8Array(Uint16Array.of(held, ...presses).buffer);
}

function decode(input: Uint8Array | undefined): Command {
  const [held = 0, ...presses] = input && input.length > 1 ? new Uint16Array(input.slice().buffer) : [];
  return { held, presses };
}

function transportFor(seat: number, network: Network, transports: Transport[], seats: number): Transport {
  const others = [...Array(seats).keys()].filter((other) => other !== seat).map(String);
  const send = (to: string, message: Uint8Array, isReliable: boolean): void => {
    const deliver = (): void => transports[Number(to)].onMessage?.(String(seat), message);
    const isSent = network.send(seat, Number(to), message.length, deliver);
    // A reliable channel repeats a lost message by itself, which is not payload.
    if (!isSent && isReliable) network.clock.after(1.5 * network.conditions.rttMs, deliver);
  };
  const transport = {
    localPeerId: String(seat),
    connectedPeers: new Set(others),
    onMessage: null,
    connect: async (): Promise<void> => {},
    send,
    broadcast: (message: Uint8Array, isReliable: boolean): void =>
      others.forEach((to) => send(to, message, isReliable)),
  };
  return transport;
}

/**
 * Starts a run at the library's best settings: a mesh, five inputs in each packet, a handshake with no loss, all peers
 * starting together, and the same input held while stalled. Its sim takes no checkpoints, only the one hash that it asks for.
 */
export async function startRivals(
  startSim: StartSim,
  setup: RunSetup,
  scripts: readonly Command[][],
  network: Network,
): Promise<Rivals> {
  const library: Library = await import(PACKAGE).catch(() => {
    throw new BadInput(
      `it compares with a package that is not a dependency. Add it with: npm install --no-save ${RIVAL}`,
    );
  });
  const { clock, conditions } = network;
  const transports: Transport[] = [];
  const rivals: Rivals = { steps: 0, desyncs: 0, sessions: [] };
  const config = {
    tickRate: TICKS_PER_SECOND,
    maxPlayers: scripts.length,
    topology: library.Topology.Mesh,
    inputRedundancy: 5,
    snapshotHistorySize: 32,
    maxSpeculationTicks: 24,
  };
  scripts.forEach((_, seat) => {
    const sim = startSim(setup, { hashing: false });
    // The library copies each snapshot, so one buffer serves for all.
    const room = new Uint8Array(2 * sim.snapshot().length + (1 << 20));
    const game = {
      serialize: (): Uint8Array => sim.snapshot(room),
      deserialize: (bytes: Uint8Array): unknown => sim.restore(bytes),
      hash: (): number => Number(sim.hashState() & 0x7fffffffn),
      step(inputs: Map<string, Uint8Array>): void {
        rivals.steps++;
        const seats = scripts.map((_, other) => ({
          control: Control.Human,
          command: decode(inputs.get(String(other))),
        }));
        sim.step({ paused: false, seats });
      },
    };
    transports.push(transportFor(seat, network, transports, scripts.length));
    rivals.sessions.push(library.createSession({ game, transport: transports[seat], config }));
    rivals.sessions[seat].on('desync', () => rivals.desyncs++);
  });

  network.conditions = { ...conditions, jitterMs: 0, lossShare: 0 };
  const [host, ...guests] = rivals.sessions;
  const roomId = await host.createRoom();
  for (const guest of guests) {
    await guest.joinRoom(roomId, '0');
    clock.run(1_000);
  }
  host.start();
  clock.run(1_000);
  network.conditions = conditions;
  rivals.sessions.forEach((session, seat) => {
    const tick = (): void => {
      session.tick(encode(scripts[seat][session.currentTick]));
      clock.after(TICK_MS, tick);
    };
    clock.after(0, tick);
  });
  return rivals;
}
