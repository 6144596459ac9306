/** The music: each clan has a mode, a tempo, a beat and a tune, and more voices join as the fight grows. */
import { Objective, Stage } from '../../sim/rift/codes.ts';
import type { RiftView } from '../../sim/rift/view.ts';
import type { ClanId } from '../../sim/rules/vocabulary.ts';
import type { Instrument } from './recipes.ts';

const STEPS_PER_BAR = 16;

type Mood = 'calm' | 'fight' | 'boss';

interface Note {
  readonly instrument: Instrument;
  /** From the instrument's own pitch. */
  readonly semitones: number;
  readonly gain: number;
}

interface Theme {
  readonly beatsPerMinute: number;
  readonly key: number;
  readonly mode: readonly number[];
  /** The degree of each bar's chord. */
  readonly chords: readonly number[];
  readonly lead: Instrument;
  /** One bar in sixteenths: `k` is a kick, `s` a snare, and `b` a bass note alone. */
  readonly beat: string;
  /** Four bars in eighths, as degrees of the mode. */
  readonly tune: string;
}

const THEMES: Readonly<Record<ClanId, Theme>> = {
  blood: {
    beatsPerMinute: 138,
    key: -2,
    mode: [0, 1, 4, 5, 7, 8, 10],
    chords: [0, 0, 1, 0, 3, 3, 1, 0],
    lead: 'reed',
    beat: 'k.bks.b.k.bks.bb',
    tune: '4.45421.0.12.10.5.57545.4.212.0.',
  },
  grove: {
    beatsPerMinute: 112,
    key: 0,
    mode: [0, 2, 3, 5, 7, 9, 10],
    chords: [0, 2, 6, 3, 0, 2, 3, 0],
    lead: 'pluck',
    beat: 'k..b..k.s..b..b.',
    tune: '0.24.57.6.4.24..6.86.43.5.3.10..',
  },
  khargol: {
    beatsPerMinute: 116,
    key: -4,
    mode: [0, 2, 3, 5, 7, 8, 10],
    chords: [0, 0, 5, 6, 0, 0, 3, 4],
    lead: 'reed',
    beat: 'k.bbs.b.k.k.s.ss',
    tune: '0..04...3.2.1.2.5..57...6.4.1...',
  },
  ossari: {
    beatsPerMinute: 104,
    key: 2,
    mode: [0, 2, 3, 5, 7, 8, 11],
    chords: [0, 5, 3, 4, 0, 5, 4, 4],
    lead: 'bell',
    beat: 'k..bk...s..b..b.',
    tune: '7...4.2.5...7.5.3.5.7.9.8...6.4.',
  },
  tallymen: {
    beatsPerMinute: 126,
    key: 3,
    mode: [0, 2, 3, 6, 7, 8, 11],
    chords: [0, 4, 0, 4, 5, 0, 4, 0],
    lead: 'pluck',
    beat: 'k...s.b.k...s.b.',
    tune: '7.4.434.6.4.1...7.4.454.3.4.0...',
  },
  vhel: {
    beatsPerMinute: 132,
    key: -1,
    mode: [0, 1, 3, 5, 7, 8, 10],
    chords: [0, 1, 0, 6, 0, 1, 5, 6],
    lead: 'bell',
    beat: 'k..k..b.s.bk..s.',
    tune: '4.7.8.7.5..3.1..4.7.9.8.6..8.6..',
  },
};

export function moodOf({ run }: RiftView): Mood {
  if (run.paused || (run.stage !== Stage.Fight && run.stage !== Stage.Duel)) return 'calm';
  return run.objective >= Objective.Warlord ? 'boss' : 'fight';
}

export function stepSeconds(clan: ClanId): number {
  return 60 / THEMES[clan].beatsPerMinute / 4;
}

/** What starts on one sixteenth. */
export function notesAt(clan: ClanId, mood: Mood, step: number): Note[] {
  const { key, mode, chords, lead, beat, tune } = THEMES[clan];
  const [bar, within] = [Math.floor(step / STEPS_PER_BAR), step % STEPS_PER_BAR];
  const chord = chords[bar % chords.length];
  // The tune rests for eight bars in every twenty-four, which ten minutes of it need.
  const verse = Math.floor(bar / chords.length) % 3;
  const notes: Note[] = [];
  const drum = (instrument: Instrument, gain: number): number => notes.push({ instrument, semitones: 0, gain });
  const play = (instrument: Instrument, degree: number, gain: number, octave = 0): number =>
    notes.push({
      instrument,
      semitones: key + mode[degree % mode.length] + 12 * (Math.floor(degree / mode.length) + octave),
      gain,
    });

  if (within === 0) for (const degree of [0, 2, 4]) play('pad', (chord + degree) % mode.length, 1);
  const melody = step % 2 ? '.' : tune[(step / 2) % tune.length];
  if (mood === 'calm') {
    if (within % 4 === 0) play('pluck', chord + [0, 4, 2, 4][within / 4], 0.5, -1);
    return notes;
  }
  const hit = beat[within];
  if (hit === 'k') drum('kick', 1);
  if (hit === 's' || (bar % 8 === 7 && within > 12)) drum('snare', hit === 's' ? 1 : 0.6);
  if (hit === 'k' || hit === 'b') play('bass', chord, 1, within > 12 ? 1 : 0);
  if (within % (mood === 'boss' ? 1 : 2) === 0) drum('hat', within % 4 === 2 ? 1 : 0.5);
  if (melody !== '.' && verse > 0) play(lead, Number(melody), 1, verse === 2 && lead === 'reed' ? 1 : 0);
  if (mood === 'boss' || (verse !== 1 && within % 2 === 0))
    play('pluck', chord + [0, 4, 7, 4, 2, 4][within % 6], 0.35, -1);
  return notes;
}
