import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hertzOf, SAMPLE_RATE } from '@renderer/music/instruments';
import { LOUDNESS, render } from '@renderer/music/render';
import { chordOf, pitchOf, scoreOf, strokesOf } from '@renderer/music/score';
import { TUNES } from '@renderer/music/tunes';
import { range } from '@shared/lists';
import { startHost, temporaryHome } from '../support/host';

const loudnessOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((power, sample) => power + sample * sample, 0) / samples.length);

function strengthAt(samples: Float32Array, pitch: number) {
  const step = (2 * Math.PI * hertzOf(pitch)) / SAMPLE_RATE;
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, index) => {
    real += sample * Math.cos(step * index);
    imaginary += sample * Math.sin(step * index);
  });
  return Math.hypot(real, imaginary);
}

it('reads the names of notes and chords', () => {
  expect(['A4', 'C4', 'F#5', 'Bb4'].map(pitchOf)).toEqual([69, 60, 78, 70]);
  expect(['C', 'Bbm', 'G7'].map(chordOf)).toEqual([
    [0, 4, 7],
    [10, 13, 17],
    [7, 11, 14, 17],
  ]);
  expect(hertzOf(69)).toBe(440);
});

describe.each(Object.entries(TUNES))('the tune for %s', (_name, tune) => {
  const score = scoreOf(tune);
  const loop = render(score);
  const slice = (start: number, seconds: number) =>
    loop.subarray(Math.round(start * SAMPLE_RATE), Math.round((start + seconds) * SAMPLE_RATE));

  it('has a note of its chord on the first beat of every bar', () => {
    for (const [chord, melody] of tune.bars) {
      const [first] = strokesOf(melody);
      if (first.from === 0)
        expect(
          chordOf(chord).map((tone) => tone % 12),
          melody,
        ).toContain(pitchOf(first.token) % 12);
    }
  });

  it('never clips, and keeps an even level', () => {
    expect(loop.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeLessThan(0.9);
    for (const stretch of range(Math.floor(score.seconds / 4))) {
      const decibels = 20 * Math.log10(loudnessOf(slice(stretch * 4, 4)) / LOUDNESS);
      expect(Math.abs(decibels)).toBeLessThan(4);
    }
  });

  it('loops without a click', () => {
    expect(Math.abs(loop[0] - loop.at(-1))).toBeLessThan(0.02);
  });

  it('sounds each note of its melody above the semitones on either side', () => {
    const melody = score.notes.filter(({ part }) => part === 'melody');
    const faint = melody.filter(({ pitch, start, length }) => {
      const heard = slice(start + 0.02, Math.min(length, 0.2));
      return strengthAt(heard, pitch) < Math.max(strengthAt(heard, pitch - 1), strengthAt(heard, pitch + 1));
    });
    expect(melody.length).toBeGreaterThan(100);
    expect(faint).toEqual([]);
  });
});

it('gives settings from before the music a volume, and refuses one out of range', async () => {
  const home = temporaryHome();
  writeFileSync(
    join(home, 'settings.json'),
    JSON.stringify({ version: 1, data: { name: 'Ann', sound: false } }),
  );
  const { screen } = startHost({ home });
  expect(await screen.must('settings.get')).toMatchObject({ name: 'Ann', sound: false, music: 5 });
  expect((await screen.ask('settings.change', { music: 11 })).ok).toBe(false);
});
