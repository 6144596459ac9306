import type { RunSetup } from '../../src/sim/rift/setup.ts';
import { DEFAULT_RULES } from '../../src/sim/rules/defaults.ts';
import type { Rules } from '../../src/sim/rules/schema.ts';
import { makeOffer, setupFor } from '../../src/sim/world/offer.ts';
import { settleRuns } from '../../src/sim/world/pending.ts';
import { MAX_SAVE_BYTES, parseSave, type Save } from '../../src/sim/world/save.ts';
import { musterSquad } from '../../src/sim/world/squad.ts';
import { DEFAULT_WEIGHTS } from '../../src/sim/world/weights.ts';
import { foldWorld } from '../../src/sim/world/world.ts';
import { readInput } from '../files.ts';
import { BadInput } from '../terminal.ts';

export async function readSaveFile(path: string): Promise<Save> {
  const parsed = parseSave(new TextDecoder().decode(await readInput(path, MAX_SAVE_BYTES)));
  if (!parsed.ok) throw new BadInput(`cannot use ${path}: ${parsed.error}`);
  return parsed.value;
}

/** The run that the save's owner would host next, with its other echoes and then hirelings as companions. */
export function setupFromSave(save: Save, options: { players?: number; tier?: number; rules?: Rules } = {}): RunSetup {
  const { players = 4, tier, rules = DEFAULT_RULES } = options;
  const world = foldWorld(
    settleRuns(save, () => true, DEFAULT_WEIGHTS),
    DEFAULT_WEIGHTS,
  );
  return setupFor(makeOffer(world, { tier }), musterSquad(world, players), rules, DEFAULT_WEIGHTS);
}
