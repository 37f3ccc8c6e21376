import { at } from '@shared/lists';
import type { Drum, Instrument } from './instruments';
import type { Tune } from './tunes';

/** Times are in seconds, and a pitch is a MIDI number. */
export interface Note {
  part: 'melody' | 'bass' | 'backing';
  instrument: Instrument;
  pitch: number;
  start: number;
  length: number;
}

export interface Score {
  seconds: number;
  notes: Note[];
  hits: { drum: Drum; start: number }[];
}

const QUAVERS = 8;
const LOWEST = { bass: 38, backing: 53 };
const CHORDS: Record<string, number[]> = { '': [0, 4, 7], m: [0, 3, 7], 7: [0, 4, 7, 10] };

/** Splits "F#5" or "Bbm" into semitones above C and whatever follows. */
function readName(name: string): [number, string] {
  const [, letter = '', accidental = '', rest = ''] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (!letter) throw new Error(`${name} is no note`);
  return ['C D EF G A B'.indexOf(letter) + ['b', '', '#'].indexOf(accidental) - 1, rest];
}

export function pitchOf(name: string): number {
  const [semitones, octave] = readName(name);
  return semitones + 12 * (Number(octave) + 1);
}

/** A chord's notes in semitones above C, root first. */
export function chordOf(name: string): number[] {
  const [root, kind] = readName(name);
  const steps = CHORDS[kind];
  if (!steps) throw new Error(`${name} is no chord`);
  return steps.map((step) => root + step);
}

const inOctaveFrom = (lowest: number, semitones: number): number =>
  lowest + ((semitones - lowest + 120) % 12);

/** What sounds in a bar, from which quaver and up to which. */
export function strokesOf(pattern: string): { token: string; from: number; to: number }[] {
  const tokens = pattern.split(' ');
  if (tokens.length !== QUAVERS) throw new Error(`"${pattern}" does not fill a bar`);
  return tokens.flatMap((token, from) => {
    const next = tokens.findIndex((later, index) => index > from && later !== '-');
    return token === '-' || token === '.' ? [] : { token, from, to: next < 0 ? QUAVERS : next };
  });
}

/** Writes out every note of a tune, once for each of its leads. */
export function scoreOf({ beatsPerMinute, swing, leads, bass, backing, drums, bars }: Tune): Score {
  const beat = 60 / beatsPerMinute;
  const score: Score = { seconds: leads.length * bars.length * 4 * beat, notes: [], hits: [] };
  const played = leads.flatMap((lead) => bars.map(([chord, melody]) => ({ lead, chord, melody })));

  played.forEach(({ lead: [lead, octaves], chord, melody }, bar) => {
    const timeOf = (quaver: number): number => (bar * 4 + (quaver >> 1) + (quaver % 2) * swing) * beat;
    const add = (
      part: Note['part'],
      instrument: Instrument,
      pattern: string,
      pitches: (token: string) => number[],
    ) => {
      for (const { token, from, to } of strokesOf(pattern))
        for (const pitch of pitches(token))
          score.notes.push({
            part,
            instrument,
            pitch,
            start: timeOf(from),
            length: timeOf(to) - timeOf(from),
          });
    };
    const tones = chordOf(chord);
    const toBass = inOctaveFrom(LOWEST.bass, at(tones, 0)) - at(tones, 0);

    add('melody', lead, melody, (name) => [pitchOf(name) + 12 * octaves]);
    add('bass', 'bass', bass, (degree) => [toBass + at(tones, (Number(degree) - 1) / 2)]);
    add('backing', ...backing, () => tones.slice(-3).map((tone) => inOctaveFrom(LOWEST.backing, tone)));
    for (const [drum, pattern] of Object.entries(drums) as [Drum, string][])
      for (const { from } of strokesOf(pattern)) score.hits.push({ drum, start: timeOf(from) });
  });
  return score;
}
