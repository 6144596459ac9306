/** The WebAudio graph: two volumes and a limiter, with an echo on the music. */
import { SAMPLE_RATE, synthesise, type Recipe } from './synth.ts';

const ECHO_SECONDS = 0.29;
const ECHO_GAIN = 0.26;
/** The music sits under the effects when both are at the same setting. */
const MUSIC_GAIN = 0.7;

interface Playing {
  readonly gain: number;
  readonly rate: number;
  /** From -1, left, to 1. */
  readonly pan?: number;
  /** On the audio clock. With none, at once. */
  readonly atSeconds?: number;
}

export class Speaker {
  readonly context = new AudioContext();
  private readonly buses = { effects: new GainNode(this.context), music: new GainNode(this.context) };
  private readonly buffers = new Map<Recipe, AudioBuffer>();

  constructor() {
    const { context, buses } = this;
    const limiter = new DynamicsCompressorNode(context, { threshold: -12, ratio: 8 });
    const delay = new DelayNode(context, { delayTime: ECHO_SECONDS });
    const echo = new GainNode(context, { gain: ECHO_GAIN });
    buses.effects.connect(limiter).connect(context.destination);
    buses.music.connect(limiter);
    buses.music.connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 300 })).connect(delay);
    delay.connect(echo).connect(delay);
    echo.connect(limiter);
  }

  /** Squared, because loudness is not heard in proportion. */
  setVolumes(effects: number, music: number): void {
    this.buses.effects.gain.value = effects * effects;
    this.buses.music.gain.value = music * music * MUSIC_GAIN;
  }

  play(bus: 'effects' | 'music', recipe: Recipe, { gain, rate, pan, atSeconds }: Playing): void {
    const { context } = this;
    const source = new AudioBufferSourceNode(context, { buffer: this.bufferOf(recipe), playbackRate: rate });
    const level = source.connect(new GainNode(context, { gain }));
    (pan ? level.connect(new StereoPannerNode(context, { pan })) : level).connect(this.buses[bus]);
    source.start(atSeconds);
  }

  private bufferOf(recipe: Recipe): AudioBuffer {
    let buffer = this.buffers.get(recipe);
    if (!buffer) {
      const samples = synthesise(recipe);
      this.buffers.set(recipe, (buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE })));
      buffer.copyToChannel(samples, 0);
    }
    return buffer;
  }
}
