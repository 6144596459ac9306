/** A tick. Each label is a checkpoint, hashed over the columns listed beside it, and is what a desync report prints. */
import type { Selection } from '../core/tables.ts';
import { COLUMNS } from './fields.ts';
import { applyCommands } from './phases/commands.ts';
import { direct } from './phases/direct.ts';
import { move } from './phases/move.ts';
import { strike } from './phases/strike.ts';
import { think } from './phases/think.ts';
import type { Phase } from './rift.ts';

interface LabelledPhase {
  readonly label: string;
  readonly run: Phase;
  readonly writes: readonly Selection[];
}

function phase(label: string, run: Phase, writes: readonly Selection[]): LabelledPhase {
  return { label, run, writes };
}

const { rng, run, heroes, stats, traits, triggers, bosses, champions, nodes, deeds } = COLUMNS;
const { terrain, sites, enemies, shots, zones, pickups } = COLUMNS;

// prettier-ignore
export const PHASES: readonly LabelledPhase[] = [
  phase('commands', applyCommands, [run.time, heroes, stats, traits, rng.ai]),
  phase('think', think, [enemies.intent, enemies.status, terrain.pursuit, rng.ai]),
  phase('move', move, [heroes.motion, enemies.position, enemies.velocity, shots.position, zones.shape, pickups]),
  phase('strike', strike, [run, heroes, stats, traits, triggers, deeds, terrain.ground, sites, enemies, shots, zones, rng.sim]),
  phase('direct', direct, [
    run, heroes, stats, traits, bosses, champions, nodes, deeds, terrain, sites, enemies, shots, zones, pickups, rng.sim,
  ]),
];
