/** The picture and the sound of a run. Importing this file does not load pixi.js: `createStage` does. */
import type { Result } from '../result.ts';
import type { Stage, StageSettings } from './frame.ts';

export type { Stage };

/** Adds a canvas that fills `element`, which must be positioned, and follows its size. One stage can show any number of runs. */
export async function createStage(element: HTMLElement, settings: StageSettings): Promise<Result<Stage>> {
  const { openTheatre } = await import('./theatre.ts');
  return openTheatre(element, settings);
}
