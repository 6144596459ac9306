/** Plays a run's effects and music. It starts at the first key or pointer press, as browsers require. */
import { PIXEL } from '../../sim/core/geometry.ts';
import { NO_SEAT } from '../../sim/rift/codes.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import type { Camera } from '../camera.ts';
import { drawStream, roll } from '../dice.ts';
import type { StageSettings } from '../frame.ts';
import { ANNOUNCEMENTS, cueOf } from './cues.ts';
import { EFFECTS, INSTRUMENTS, type EffectName } from './recipes.ts';
import { moodOf, notesAt, stepSeconds } from './score.ts';
import { Speaker } from './speaker.ts';
import { ratioOf } from './synth.ts';

const GESTURES = ['keydown', 'pointerdown', 'pointerup'] as const;
/** The same sound never repeats sooner, so a horde is a patter and not a roar. */
const REPEAT_SECONDS = 0.07;
const ANNOUNCEMENT_REPEAT_SECONDS = 0.3;
const EARSHOT_PIXELS = 900;
const FRIEND_GAIN = 0.45;
/** Music is booked this far ahead, to ride out slow frames. */
const LOOKAHEAD_SECONDS = 0.3;
/** Motes that are collected in a row climb this scale. */
const MOTE_SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
const MOTE_STREAK_SECONDS = 0.6;

export class Sound {
  private speaker: Speaker | undefined;
  private settings: StageSettings;
  private readonly listening = new AbortController();
  private readonly stream = drawStream(0);
  private readonly playedAt = new Map<EffectName, number>();
  private motes = 0;
  private step = 0;
  private stepAtSeconds = 0;

  constructor(settings: StageSettings) {
    this.settings = settings;
    for (const gesture of GESTURES)
      addEventListener(gesture, () => this.wake(), { capture: true, signal: this.listening.signal });
    this.wake();
  }

  configure(settings: StageSettings): void {
    this.settings = settings;
    this.wake();
  }

  feed(view: RiftView, camera: Camera, focus: number): void {
    const speaker = this.audible();
    if (!speaker || this.settings.effectsVolume === 0) return;
    const { events } = view;
    const now = speaker.context.currentTime;
    for (let index = 0; index < events.count; index++) {
      const name = cueOf(events, index, focus);
      if (!name) continue;
      const isNews = ANNOUNCEMENTS.has(name);
      const since = now - (this.playedAt.get(name) ?? -Infinity);
      if (since < (isNews ? ANNOUNCEMENT_REPEAT_SECONDS : REPEAT_SECONDS)) continue;
      const across = events.x[index] / PIXEL - camera.x;
      const near = 1 - Math.hypot(across, events.y[index] / PIXEL - camera.y) / EARSHOT_PIXELS;
      if (!isNews && near <= 0) continue;
      this.playedAt.set(name, now);
      const isFriend = focus !== NO_SEAT && events.seat[index] !== NO_SEAT && events.seat[index] !== focus;
      const gain = isNews ? 1 : near * (isFriend ? FRIEND_GAIN : 1);
      const pan = isNews ? 0 : (across / EARSHOT_PIXELS) * 0.8;
      if (name === 'mote') this.motes = since < MOTE_STREAK_SECONDS ? (this.motes + 1) % MOTE_SCALE.length : 0;
      const semitones = name === 'mote' ? MOTE_SCALE[this.motes] : isNews ? 0 : roll(this.stream, -1.5, 1.5);
      speaker.play('effects', EFFECTS[name], { gain, pan, rate: ratioOf(semitones) });
    }
  }

  /** Books the music's next notes. It is called for each frame, so the music stops when the picture does. */
  playOn(view: RiftView): void {
    const speaker = this.audible();
    if (!speaker || this.settings.musicVolume === 0) return;
    const now = speaker.context.currentTime;
    this.stepAtSeconds = Math.max(this.stepAtSeconds, now);
    for (; this.stepAtSeconds < now + LOOKAHEAD_SECONDS; this.stepAtSeconds += stepSeconds(view.setup.clan)) {
      for (const { instrument, semitones, gain } of notesAt(view.setup.clan, moodOf(view), this.step++)) {
        speaker.play('music', INSTRUMENTS[instrument], {
          gain,
          rate: ratioOf(semitones),
          atSeconds: this.stepAtSeconds,
        });
      }
    }
  }

  destroy(): void {
    this.listening.abort();
    void this.speaker?.context.close();
    this.speaker = undefined;
  }

  private audible(): Speaker | undefined {
    return this.speaker?.context.state === 'running' && !document.hidden ? this.speaker : undefined;
  }

  private wake(): void {
    const { effectsVolume, musicVolume } = this.settings;
    if (effectsVolume + musicVolume > 0 && navigator.userActivation.hasBeenActive) this.speaker ??= new Speaker();
    this.speaker?.setVolumes(effectsVolume, musicVolume);
    // It is refused if the stage closes first, and then there is nothing to play.
    if (this.speaker && this.speaker.context.state !== 'running') this.speaker.context.resume().catch(() => {});
  }
}
