/** Finds the kind of a desync by experiment, where the stored evidence alone does not tell. */
import { isDeepStrictEqual } from 'node:util';
import { tsImport } from 'tsx/esm/api';
import type { Kind } from '../../src/match/desync/findings.ts';
import { firstDifferentLabel } from '../../src/match/desync/history.ts';
import type { Report } from '../../src/match/desync/report.ts';
import { campsAt } from '../../src/match/desync/verdict.ts';
import { engineName } from '../../src/match/desync/words.ts';
import type { loadSim, StartSim } from '../../src/sim/rift/sim.ts';
import type { Laboratory, Trial } from './laboratory.ts';
import { VARIANTS, type CallKind } from './outside-calls.ts';

export interface Experiment {
  readonly tried: string;
  readonly result: string;
}

interface Diagnosis {
  readonly kind: Kind;
  readonly experiments: readonly Experiment[];
  /** Another run of the tick that came out differently. The first write that the two do not share is the culprit. */
  readonly contrast?: Trial;
}

const WARM_TICKS = 30;

/** Loads the sim's modules once more, so that their variables are as a new process would have them. */
export async function loadSeparateSim(url = new URL('../../src/sim/rift/sim.ts', import.meta.url)): Promise<StartSim> {
  const module: { loadSim: typeof loadSim } = await tsImport(url.href, { parentURL: import.meta.url, tsconfig: false });
  return module.loadSim();
}

const differs = (a: Trial, b: Trial): boolean => firstDifferentLabel(a.checkpoints, b.checkpoints) !== null;

/** No engine is found on both sides, and nobody's re-run changed its mind. */
function splitsByEngine({ witnesses, tick }: Report): boolean {
  const camps = campsAt(witnesses, tick).map((camp) => [...new Set(camp.map(({ engine }) => engineName(engine)))]);
  const engines = camps.flat();
  return camps.length > 1 && new Set(engines).size === engines.length && !witnesses.some(({ isHealed }) => isHealed);
}

/** `cold` must be the first run of the tick in this process. */
export async function diagnose(report: Report, laboratory: Laboratory, cold: Trial): Promise<Diagnosis> {
  const experiments: Experiment[] = [];
  const note = (tried: string, isDifferent: boolean): boolean => {
    experiments.push({ tried, result: isDifferent ? 'DIFFERENT' : 'the same' });
    return isDifferent;
  };
  const falsify = (kind: CallKind): Trial | undefined => {
    const names = [...new Set(cold.calls.filter((call) => call.kind === kind).map(({ name }) => name))];
    if (names.length === 0) return undefined;
    let contrast: Trial | undefined;
    for (let variant = 0; variant < VARIANTS && !contrast; variant++) {
      const trial = laboratory.restored({ falsified: { kind, variant } });
      if (differs(cold, trial)) contrast = trial;
    }
    note(`with other answers from ${names.join(' and ')}`, contrast !== undefined);
    return contrast;
  };

  const second = laboratory.restored();
  const isUnsteady = note('a second time', differs(cold, second));
  const disturbed = falsify('ambient');
  if (disturbed) return { kind: 'ambient', experiments, contrast: disturbed };
  if (isUnsteady) {
    const one = laboratory.restored({ start: await loadSeparateSim() });
    const another = laboratory.restored({ start: await loadSeparateSim() });
    const isAmbient = note('twice more, each time with the modules loaded anew', differs(one, another));
    return { kind: isAmbient ? 'ambient' : 'hidden-state', experiments, contrast: second };
  }
  const isMoved = !isDeepStrictEqual(laboratory.ranThrough(), cold.after);
  if (note('after running through from the start', isMoved)) {
    return { kind: 'hidden-state', experiments, contrast: laboratory.restored({ warmTicks: WARM_TICKS }) };
  }
  const later = laboratory.restored();
  if (note('on a new sim, after that run', differs(cold, later))) {
    return { kind: 'hidden-state', experiments, contrast: later };
  }
  // No false answer changed the result, but a clock has no place in a tick, and no other cause has shown itself.
  if (cold.calls.some(({ kind }) => kind === 'ambient')) return { kind: 'ambient', experiments };
  const contrast = falsify('inexact');
  return splitsByEngine(report) ? { kind: 'engine', experiments, contrast } : { kind: 'unknown', experiments };
}
