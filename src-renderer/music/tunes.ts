import type { GameId } from '@shared/games/types';
import type { Drum, Instrument } from './instruments';

export type TuneName = GameId | 'lobby';

/** Every bar and pattern is eight quavers, in which `-` holds a note and `.` is a rest. */
export interface Tune {
  beatsPerMinute: number;
  /** How much of a beat its first quaver takes: a half is straight. */
  swing: number;
  /** The melody is played through once by each, moved by so many octaves. */
  leads: [Instrument, number][];
  /** Degrees of the bar's chord: 1, 3 or 5. */
  bass: string;
  /** `x` strikes the bar's chord. */
  backing: [Instrument, string];
  drums: Partial<Record<Drum, string>>;
  /** A chord, and the melody over it. */
  bars: [string, string][];
}

export const TUNES: Record<TuneName, Tune> = {
  // An easy swing in C, for people arriving.
  lobby: {
    beatsPerMinute: 116,
    swing: 0.62,
    leads: [
      ['marimba', 0],
      ['flute', 0],
    ],
    bass: '1 - . . 5 - . 5',
    backing: ['piano', '. . x . . . x .'],
    drums: { kick: 'x . . . x . . .', brush: '. . x x . . x x' },
    bars: [
      ['C', 'E5 - G5 - E5 D5 C5 -'],
      ['Am', 'A4 - C5 E5 - - . .'],
      ['Dm', 'F5 - A5 - F5 E5 D5 -'],
      ['G7', 'B4 - D5 G5 - - . .'],
      ['C', 'E5 - G5 - C6 - G5 E5'],
      ['A7', 'A5 - G5 E5 C#5 - E5 -'],
      ['Dm', 'F5 - D5 - A4 - D5 E5'],
      ['G7', 'F5 - D5 B4 G4 - . .'],
      ['F', 'A5 - - G5 F5 - A5 -'],
      ['Fm', 'Ab5 - - G5 F5 - Ab5 -'],
      ['C', 'G5 - E5 - C5 D5 E5 G5'],
      ['A7', 'A5 - - - . E5 G5 E5'],
      ['Dm', 'F5 - A5 - F5 E5 D5 -'],
      ['G7', 'B4 C5 D5 F5 - - B4 -'],
      ['C', 'C5 - E5 G5 C6 - - -'],
      ['G7', '. . G4 A4 B4 - D5 -'],
    ],
  },
  // A toy soldiers' march in D minor, with a trio in F.
  generals: {
    beatsPerMinute: 104,
    swing: 0.7,
    leads: [
      ['horn', -1],
      ['flute', 0],
    ],
    bass: '1 . 5 . 1 . 5 .',
    backing: ['horn', '. . x . . . x .'],
    drums: { kick: 'x . . . x . . .', snare: 'x . x x x . x .' },
    bars: [
      ['Dm', 'D5 - - A4 D5 - F5 -'],
      ['Dm', 'A5 - - G5 F5 E5 D5 -'],
      ['C', 'E5 - - C5 E5 - G5 -'],
      ['A', 'E5 - C#5 - A4 - . A4'],
      ['Dm', 'D5 - - A4 D5 - F5 -'],
      ['Gm', 'Bb5 - - A5 G5 - D5 -'],
      ['A7', 'E5 F5 G5 - E5 - C#5 -'],
      ['Dm', 'D5 - - - . . . C5'],
      ['F', 'F5 - - C5 F5 G5 A5 -'],
      ['C', 'G5 - E5 - C5 - - C5'],
      ['Bb', 'D5 - - Bb4 D5 E5 F5 -'],
      ['F', 'A5 - F5 - C5 - - .'],
      ['Gm', 'G5 - - A5 Bb5 - G5 -'],
      ['Dm', 'A5 - - G5 F5 - D5 -'],
      ['A7', 'E5 - A5 - C#5 D5 E5 -'],
      ['Dm', 'D5 - - - . . . A4'],
    ],
  },
  // A newsroom rag in F, over a typewriter.
  scorpion: {
    beatsPerMinute: 132,
    swing: 0.54,
    leads: [
      ['piano', 0],
      ['marimba', 0],
    ],
    bass: '1 . . . 5 . . .',
    backing: ['piano', '. . x . . . x .'],
    drums: { key: 'x x . x x . x .', brush: '. . x . . . x .' },
    bars: [
      ['F', 'A4 C5 F5 A5 - F5 A5 -'],
      ['F', 'C6 A5 - G5 F5 - . .'],
      ['D7', 'F#5 A5 D5 F#5 - D5 A5 -'],
      ['D7', 'C6 A5 - F#5 D5 - . .'],
      ['G7', 'B4 D5 G5 B5 - A5 G5 -'],
      ['C7', 'Bb5 G5 - F5 E5 D5 C5 -'],
      ['F', 'F5 - A5 F5 - C5 A4 -'],
      ['C7', 'G4 - . C5 E5 - G5 -'],
      ['F', 'A4 C5 F5 A5 - F5 A5 -'],
      ['F7', 'C6 A5 - F5 Eb5 - . .'],
      ['Bb', 'D5 F5 Bb5 D5 - F5 Bb5 -'],
      ['Bbm', 'Db5 F5 Bb5 Db5 - F5 Bb5 -'],
      ['F', 'A5 C6 - A5 F5 - C5 -'],
      ['G7', 'D5 G5 - A5 B5 - G5 -'],
      ['C7', 'C6 Bb5 G5 E5 - C5 E5 -'],
      ['F', 'F5 - C5 - F4 - . .'],
    ],
  },
  // Someone on tiptoe, in A minor.
  theory: {
    beatsPerMinute: 98,
    swing: 0.66,
    leads: [
      ['vibes', 0],
      ['flute', -1],
    ],
    bass: '1 - 3 - 5 - 3 -',
    backing: ['marimba', '. . . x . . x .'],
    drums: { brush: 'x . x x x . x x', key: '. . x . . . x .' },
    bars: [
      ['Am', 'A4 . C5 . E5 D#5 E5 -'],
      ['Am', '. . A5 . E5 . C5 .'],
      ['F7', 'A4 . C5 . Eb5 D5 C5 -'],
      ['E7', 'B4 - - - . . G#4 B4'],
      ['Am', 'A4 . C5 . E5 D#5 E5 -'],
      ['Dm', '. . A5 . F5 . D5 .'],
      ['E7', 'E5 F5 E5 D5 B4 . G#4 .'],
      ['Am', 'A4 - - - . . . .'],
      ['Dm', 'F5 - - E5 D5 . A5 -'],
      ['Am', 'E5 - - D5 C5 . A5 -'],
      ['B7', 'D#5 . F#5 . A5 . F#5 D#5'],
      ['E7', 'E5 - - - G#5 - B5 -'],
      ['Am', 'C6 . A5 . E5 D#5 E5 -'],
      ['F7', 'A5 . F5 . Eb5 D5 C5 -'],
      ['E7', 'B4 . D5 . E5 . G#4 .'],
      ['Am', 'A4 - - - . . E4 G#4'],
    ],
  },
};
