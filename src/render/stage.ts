/** The picture and the sound of a run. Importing this file does not load pixi.js: `createStage` does. */
import type { Result } from '../result.ts';
import type { RiftView } from '../sim/rift/view.ts';
import type { Frame, Point, StageSettings } from './frame.ts';

export interface Stage {
  /** Takes the latest tick's events for effects and sound. Call it once after each step, but not while seeking. */
  feed(view: RiftView): void;
  draw(frame: Frame): void;
  /** Forgets effects and smoothing, so that the next frame starts afresh. Call it after a seek or a rewind. */
  reset(): void;
  /** From CSS pixels within the element to the sim's units, as of the last frame and without shake. */
  toWorld(x: number, y: number): Point;
  toScreen(x: number, y: number): Point;
  /** Where a hero was last drawn, in CSS pixels within the element. Aim from here. */
  heroOnScreen(seat: number): Point;
  configure(settings: StageSettings): void;
  destroy(): void;
}

/** Adds a canvas that fills `element`, which must be positioned, and follows its size. One stage can show any number of runs. */
export async function createStage(element: HTMLElement, settings: StageSettings): Promise<Result<Stage>> {
  const { openTheatre } = await import('./theatre.ts');
  return openTheatre(element, settings);
}
