/** What a stage does, and what it is told. Places are in the sim's units. */
import type { RiftView } from '../sim/rift/view.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The local hero after the commands that the log has not yet confirmed. */
export interface HeroPreview extends Point {
  readonly vx: number;
  readonly vy: number;
  readonly heading: number;
  readonly rush: number;
  /** Hostile shots and warnings are drawn this far ahead of the view, at the same moment as the hero. */
  readonly ticksAhead: number;
}

export interface Frame {
  readonly view: RiftView;
  /** From 0, the tick before the view's, to 1, the view's own. */
  readonly fraction: number;
  /** The seat to follow, or the centre of a free camera. */
  readonly follow: number | Point;
  /** 1 suits the screen; less shows more of the arena. */
  readonly zoom?: number;
  /** The player at this screen. */
  readonly local?: {
    readonly seat: number;
    readonly preview?: HeroPreview;
    /** The preview's own, where commands are sampled on another beat than ticks are run. */
    readonly fraction?: number;
    /** The angle that the player holds now, so that the weapon turns before the log confirms it. */
    readonly aim?: number | null;
  };
  /** By seat. */
  readonly names?: readonly (string | null | undefined)[];
}

/** Each number is from 0 to 1. */
export interface StageSettings {
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly shake: number;
  readonly flash: number;
  readonly damageNumbers: boolean;
  /** Draws fewer pixels while frames are slow. */
  readonly adaptsSharpness: boolean;
}

export const DEFAULT_STAGE_SETTINGS: StageSettings = {
  effectsVolume: 0.7,
  musicVolume: 0.5,
  shake: 1,
  flash: 1,
  damageNumbers: true,
  adaptsSharpness: true,
};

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
