/** Runs in a browser: a bare stage with a sim that bots play, for timing and testing the picture with no menus. */
import { DEFAULT_STAGE_SETTINGS, type Frame, type StageSettings } from '../../src/render/frame.ts';
import { createStage, type Stage } from '../../src/render/stage.ts';
import { botInput } from '../../src/sim/rift/command.ts';
import { scenarioSetup, type ScenarioOptions } from '../../src/sim/rift/scenario.ts';
import { loadSim, type RiftSim } from '../../src/sim/rift/sim.ts';

interface Rig {
  readonly sim: RiftSim;
  readonly stage: Stage;
  /** Runs one tick, and gives the stage its events. */
  step(): void;
  draw(frame?: Partial<Frame>): void;
}

async function openRig(options: ScenarioOptions, settings: Partial<StageSettings> = {}): Promise<Rig> {
  const sim = (await loadSim())(scenarioSetup(options));
  const input = botInput(sim.view.setup.heroes.length);
  const made = await createStage(document.body, { ...DEFAULT_STAGE_SETTINGS, ...settings });
  if (!made.ok) throw new Error(made.error);
  const stage = made.value;
  return {
    sim,
    stage,
    step() {
      sim.step(input);
      stage.feed(sim.view);
    },
    draw: (frame) => stage.draw({ view: sim.view, fraction: 1, follow: 0, ...frame }),
  };
}

export interface RigWindow {
  readonly openRig: typeof openRig;
}

Object.assign(document.body.style, { position: 'fixed', inset: '0', margin: '0' });
Object.assign(window, { openRig } satisfies RigWindow);
