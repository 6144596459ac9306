/** Passing effects. Each is a function of its age, so nothing is stepped, and drawing twice changes nothing. */
import type { Scene } from '../scene/scene.ts';

export interface Effect {
  paint: Paint;
  bornAt: number;
  lifeTicks: number;
  x: number;
  y: number;
  /** A radius or a length. */
  size: number;
  colour: number;
  angle: number;
  /** Whatever else its painter needs. */
  value: number;
  /** The hero that it moves with, or nobody. */
  seat: number;
  seed: number;
}

/** `age` runs from 0 to 1. */
export type Paint = (scene: Scene, effect: Readonly<Effect>, age: number) => void;

/** When it is full, the oldest effect makes way. */
export class EffectPool {
  private readonly effects: Effect[] = [];
  private readonly capacity: number;
  private next = 0;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  add(effect: Effect): Effect {
    this.effects[this.next] = effect;
    this.next = (this.next + 1) % this.capacity;
    return effect;
  }

  clear(): void {
    this.effects.length = this.next = 0;
  }

  draw(scene: Scene): void {
    const { effects } = this;
    for (let turn = 0; turn < effects.length; turn++) {
      const effect = effects[(this.next + turn) % effects.length];
      const age = (scene.time - effect.bornAt) / effect.lifeTicks;
      if (age < 0 || age >= 1) continue;
      if (effect.seat >= 0) ({ x: effect.x, y: effect.y } = scene.places[effect.seat]);
      if (scene.camera.sees(effect.x, effect.y, effect.size + 60)) effect.paint(scene, effect, age);
    }
  }
}
