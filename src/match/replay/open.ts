/** Pairs a replay with the sim that recorded it. A file names a version; the code always comes from the product. */
import { accept, refuse, type Result } from '../../result.ts';
import { loadSim, outcomeOf, parseSetup, SIM_VERSION, type RiftSim, type SimOptions } from '../../sim/rift/sim.ts';
import { decodeSetup, type MatchSetup } from '../setup.ts';
import { readReplay, type Replay } from './read.ts';

const THIS_SIM = { SIM_VERSION: SIM_VERSION as number, loadSim, outcomeOf, parseSetup };

/** What every one-file build of the sim exports. */
export type SimModule = typeof THIS_SIM;

/** Imports one of the product's frozen builds by file name, and rejects if there is none. */
export type ImportFrozen = (fileName: string) => Promise<SimModule>;

export interface OpenReplay extends Replay {
  readonly setup: MatchSetup;
  /** A new sim of the replay's own version, at tick 0. */
  readonly startSim: (options?: SimOptions) => RiftSim;
  readonly outcomeOf: SimModule['outcomeOf'];
}

export function frozenFileName(simVersion: number): string {
  return `sim-${simVersion}.js`;
}

export async function openReplay(file: Uint8Array, importFrozen: ImportFrozen): Promise<Result<OpenReplay>> {
  const replay = readReplay(file);
  if (!replay.ok) return replay;
  const { simVersion, log } = replay.value;
  const sim = simVersion === SIM_VERSION ? THIS_SIM : await importFrozen(frozenFileName(simVersion)).catch(() => null);
  if (sim?.SIM_VERSION !== simVersion) {
    const cause = simVersion > SIM_VERSION ? 'which needs a newer release' : 'whose build could not be loaded';
    return refuse(`the replay is of sim version ${simVersion}, ${cause}; this release is sim version ${SIM_VERSION}`);
  }
  const setup = decodeSetup(log.setup, sim.parseSetup);
  if (!setup.ok) return setup;
  const start = await sim.loadSim();
  const startSim = (options?: SimOptions): RiftSim => start(setup.value.run, options);
  return accept({ ...replay.value, setup: setup.value, startSim, outcomeOf: sim.outcomeOf });
}
