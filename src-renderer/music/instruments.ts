import { createRandom } from '@shared/random';

export const SAMPLE_RATE = 32_000;

/** Times are in seconds. */
interface Timbre {
  attack: number;
  release: number;
  /** Each is a multiple of the note's frequency, its strength, and the time in which it fades to about a third. */
  partials: [number, number, number][];
  /** How far the pitch wavers, as a share of it. */
  vibrato?: number;
}

// prettier-ignore
const TIMBRES = {
  marimba: { attack: 0.003, release: 0.15, partials: [[1, 1, 0.3], [4, 0.3, 0.06], [9.2, 0.06, 0.02]] },
  vibes: { attack: 0.004, release: 0.3, partials: [[1, 0.8, 0.9], [4, 0.16, 0.2]] },
  piano: { attack: 0.004, release: 0.08, partials: [[1, 0.8, 0.6], [2.002, 0.4, 0.35], [3.005, 0.2, 0.2], [4.01, 0.1, 0.12]] },
  flute: { attack: 0.04, release: 0.07, vibrato: 0.004, partials: [[1, 0.55, 3], [2, 0.14, 2], [3, 0.05, 1]] },
  horn: { attack: 0.03, release: 0.06, partials: [[1, 0.5, 2], [2, 0.34, 1.2], [3, 0.2, 0.8], [4, 0.1, 0.5], [5, 0.05, 0.3]] },
  // A television's speakers lose the lowest partial, so the others carry the line.
  bass: { attack: 0.008, release: 0.06, partials: [[1, 1, 0.6], [2, 0.55, 0.35], [3, 0.25, 0.18]] },
} satisfies Record<string, Timbre>;
export type Instrument = keyof typeof TIMBRES;

/** A tone that falls as it fades, and noise. */
const DRUMS = {
  kick: { hertz: 62, tone: 0.5, noise: 0, fade: 0.06 },
  snare: { hertz: 190, tone: 0.08, noise: 0.1, fade: 0.04 },
  brush: { hertz: 0, tone: 0, noise: 0.045, fade: 0.035 },
  key: { hertz: 1300, tone: 0.1, noise: 0.08, fade: 0.008 },
};
export type Drum = keyof typeof DRUMS;

const VIBRATO_HERTZ = 5;
const TURN = 2 * Math.PI;

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export function noteSamples(instrument: Instrument, pitch: number, length: number): Float32Array {
  const { attack, release, partials, vibrato = 0 }: Timbre = TIMBRES[instrument];
  const samples = new Float32Array(Math.round((length + release) * SAMPLE_RATE));
  for (const [multiple, strength, fade] of partials) {
    const hertz = hertzOf(pitch) * multiple;
    const fading = Math.exp(-1 / (fade * SAMPLE_RATE));
    for (let index = 0, level = strength; index < samples.length && level > 1e-4; index++, level *= fading) {
      const time = index / SAMPLE_RATE;
      const waver = vibrato && (vibrato / VIBRATO_HERTZ) * Math.sin(TURN * VIBRATO_HERTZ * time);
      const envelope = Math.min(1, time / attack, (length + release - time) / release);
      samples[index] = (samples[index] ?? 0) + level * envelope * Math.sin(hertz * (TURN * time + waver));
    }
  }
  return samples;
}

export function drumSamples(drum: Drum): Float32Array {
  const { hertz, tone, noise, fade } = DRUMS[drum];
  const random = createRandom(1);
  return Float32Array.from({ length: Math.round(fade * 7 * SAMPLE_RATE) }, (_, index) => {
    const time = index / SAMPLE_RATE;
    const level = Math.exp(-time / fade);
    const body = Math.sin(TURN * hertz * (time + fade * (1 - level)));
    return Math.min(1, time / 0.001) * level * (tone * body + noise * (random.next() * 2 - 1));
  });
}
