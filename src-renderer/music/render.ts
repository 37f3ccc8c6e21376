import { drumSamples, noteSamples, SAMPLE_RATE } from './instruments';
import type { Note, Score } from './score';

const LEVELS: Record<Note['part'], number> = { melody: 1, bass: 0.6, backing: 0.22 };
/** The room that the band plays in: each is a delay in seconds, and a strength. */
const ECHOES = [
  [0.043, 0.12],
  [0.097, 0.09],
  [0.171, 0.06],
] as const;
/** Every tune is brought to this root mean square, so that none is louder than another. */
export const LOUDNESS = 0.1;

/** What rings on past the end comes in at the start, so that the loop has no seam. */
function addTo(loop: Float32Array, samples: Float32Array, seconds: number, level: number): void {
  let place = Math.round(seconds * SAMPLE_RATE);
  for (let index = 0; index < samples.length; index++, place++) {
    if (place >= loop.length) place = 0;
    loop[place] = (loop[place] ?? 0) + (samples[index] ?? 0) * level;
  }
}

/** A tune as one loop of samples. It is worked out once, and then costs no more than a recording to play. */
export function render({ seconds, notes, hits }: Score): Float32Array<ArrayBuffer> {
  const dry = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  const made = new Map<string, Float32Array>();
  function once(key: string, make: () => Float32Array): Float32Array {
    const samples = made.get(key) ?? make();
    made.set(key, samples);
    return samples;
  }
  for (const { part, instrument, pitch, start, length } of notes) {
    const samples = once(`${instrument} ${pitch} ${length.toFixed(3)}`, () =>
      noteSamples(instrument, pitch, length),
    );
    addTo(dry, samples, start, LEVELS[part]);
  }
  for (const { drum, start } of hits)
    addTo(
      dry,
      once(drum, () => drumSamples(drum)),
      start,
      1,
    );

  const loop = dry.slice();
  for (const [delay, level] of ECHOES) addTo(loop, dry, delay, level);
  const gain = LOUDNESS / Math.sqrt(loop.reduce((power, sample) => power + sample * sample, 0) / loop.length);
  return loop.map((sample) => sample * gain);
}
