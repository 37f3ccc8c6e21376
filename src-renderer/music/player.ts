import { SAMPLE_RATE } from './instruments';
import type { TuneName } from './tunes';

/** In seconds: a change of level is two thirds done by then. */
const GLIDE = 0.15;
const FADE_OUT_MS = 900;

export interface Playing {
  setLevel(level: number): void;
  stop(): void;
}

type Samples = Float32Array<ArrayBuffer>;

export function samplesOf(name: TuneName): Promise<Samples> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(name);
  return new Promise<Samples>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Samples>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  }).finally(() => worker.terminate());
}

/** Loops a tune, silently until it is given a level. */
export function play(samples: Samples): Playing {
  // Large buffers wake the processor least often.
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'playback' });
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const volume = new GainNode(context, { gain: 0 });
  source.connect(volume).connect(context.destination);
  source.start();

  // A browser, unlike the app, holds sound back until its page has been touched.
  const wake = (): void => void context.resume();
  addEventListener('click', wake);
  const setLevel = (level: number): void =>
    void volume.gain.setTargetAtTime(level, context.currentTime, GLIDE);
  return {
    setLevel,
    stop() {
      removeEventListener('click', wake);
      setLevel(0);
      setTimeout(() => void context.close(), FADE_OUT_MS);
    },
  };
}
