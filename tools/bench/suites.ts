import type { Measure } from './measure.ts';

/** Each loads only when it is asked for. */
export const SUITES: Readonly<Record<string, () => Promise<Measure[]>>> = {
  peer: async () => (await import('./peer.ts')).measurePeer(),
  swarm: async () => (await import('./sim.ts')).measureSwarm(),
  run: async () => (await import('./sim.ts')).measureRuns(),
  world: async () => (await import('./world.ts')).measureWorld(),
  'first-load': async () => (await import('./first-load.ts')).measureFirstLoad(),
  render: async () => (await import('./render.ts')).measureRender(),
  desync: async () => (await import('./desync.ts')).measureDesync(),
  replays: async () => (await import('./replays.ts')).measureReplays(),
  joining: async () => (await import('./joining.ts')).measureJoining(),
};
