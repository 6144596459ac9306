/** Renders a sound's recipe to samples, once. Playing it then costs the browser no more than a recording would. */
import { TAU } from '../batch.ts';
import { drawStream, roll } from '../dice.ts';

export const SAMPLE_RATE = 32_000;
const CLICK_SECONDS = 0.003;

interface Tone {
  readonly wave: 'sine' | 'triangle' | 'saw' | 'square' | 'noise';
  /** The pitch glides from the first to the second. For noise it is the pitch of a resonant filter. */
  readonly hertz: readonly [number, number];
  readonly seconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
  readonly attackSeconds?: number;
  /** A low-pass filter, which closes as the tone dies. */
  readonly cutoffHertz?: number;
}

export type Recipe = readonly Tone[];

const WAVES: Readonly<Record<Exclude<Tone['wave'], 'noise'>, (phase: number) => number>> = {
  sine: (phase) => Math.sin(phase * TAU),
  triangle: (phase) => 4 * Math.abs(phase - 0.5) - 1,
  saw: (phase) => 2 * phase - 1,
  square: (phase) => (phase < 0.5 ? 0.7 : -0.7),
};

function addTone(samples: Float32Array, tone: Tone): void {
  const { wave, hertz, seconds, gain, delaySeconds = 0, attackSeconds = CLICK_SECONDS, cutoffHertz = 7_000 } = tone;
  const noise = drawStream(hertz[0]);
  const start = Math.floor(delaySeconds * SAMPLE_RATE);
  const length = Math.floor(seconds * SAMPLE_RATE);
  const glide = Math.pow(hertz[1] / hertz[0], 1 / length);
  let [pitch, phase, low, band] = [hertz[0], 0, 0, 0];
  for (let at = 0; at < length; at++, pitch *= glide) {
    const left = 1 - at / length;
    const level = gain * left * left * Math.min(1, at / (attackSeconds * SAMPLE_RATE));
    const centre = wave === 'noise' ? pitch : cutoffHertz * (0.3 + 0.7 * left);
    const tuning = Math.min(1, (TAU * centre) / SAMPLE_RATE);
    phase = (phase + pitch / SAMPLE_RATE) % 1;
    // A state-variable filter: noise takes its band, and the rest its low end.
    low += tuning * band;
    band += tuning * ((wave === 'noise' ? roll(noise, -1, 1) : WAVES[wave](phase)) - low - band);
    samples[start + at] += level * (wave === 'noise' ? (band * 0.7) / Math.sqrt(tuning) : low);
  }
}

export function synthesise(recipe: Recipe): Float32Array<ArrayBuffer> {
  const total = Math.max(...recipe.map(({ seconds, delaySeconds = 0 }) => seconds + delaySeconds));
  const samples = new Float32Array(Math.ceil(total * SAMPLE_RATE));
  for (const tone of recipe) addTone(samples, tone);
  return samples.map(Math.tanh);
}

export function tone(
  wave: Tone['wave'],
  from: number,
  to: number,
  seconds: number,
  gain: number,
  rest: Partial<Tone> = {},
): Tone {
  return { wave, hertz: [from, to], seconds, gain, ...rest };
}

export function ratioOf(semitones: number): number {
  return Math.pow(2, semitones / 12);
}
