/** Pairs a replay with the sim that recorded it. A file names a version; the code always comes from the product. */
import { accept, refuse, type Result } from '../../result.ts';
import { loadSim, outcomeOf, parseSetup, SIM_VERSION, type RiftSim, type SimOptions } from '../../sim/rift/sim.ts';
import { decodeSetup, type MatchSetup } from '../setup.ts';
import { readReplay, type Replay } from './read.ts';

const THIS_SIM = { SIM_VERSION: SIM_VERSION as number, loadSim, outcomeOf, parseSetup };

/** What every one-file build of the sim exports. */
export type SimModule = typeof THIS_SIM;

/** Imports one of the product's frozen builds by file name, and rejects if there is none. */
type ImportFrozen = (fileName: string) => Promise<SimModule>;

export interface PairedSim {
  readonly setup: MatchSetup;
  /** A new sim of the replay's own version, at tick 0. */
  readonly startSim: (options?: SimOptions) => RiftSim;
  readonly outcomeOf: SimModule['outcomeOf'];
}

export type OpenReplay = Replay & PairedSim;

export function frozenFileName(simVersion: number): string {
  return `sim-${simVersion}.js`;
}

/** The sim that can run a recorded log. `noun` is what the user calls the file. */
export async function pairWithSim(
  noun: string,
  { simVersion, log }: Pick<Replay, 'simVersion' | 'log'>,
  importFrozen: ImportFrozen,
): Promise<Result<PairedSim>> {
  const sim = simVersion === SIM_VERSION ? THIS_SIM : await importFrozen(frozenFileName(simVersion)).catch(() => null);
  if (sim?.SIM_VERSION !== simVersion) {
    const cause = simVersion > SIM_VERSION ? 'which needs a newer release' : 'whose build could not be loaded';
    return refuse(`the ${noun} is of sim version ${simVersion}, ${cause}; this release is sim version ${SIM_VERSION}`);
  }
  const setup = decodeSetup(log.setup, sim.parseSetup);
  if (!setup.ok) return setup;
  const start = await sim.loadSim();
  const startSim = (options?: SimOptions): RiftSim => start(setup.value.run, options);
  return accept({ setup: setup.value, startSim, outcomeOf: sim.outcomeOf });
}

export async function openReplay(file: Uint8Array, importFrozen: ImportFrozen): Promise<Result<OpenReplay>> {
  const replay = readReplay(file);
  if (!replay.ok) return replay;
  const paired = await pairWithSim('replay', replay.value, importFrozen);
  return paired.ok ? accept({ ...replay.value, ...paired.value }) : paired;
}
