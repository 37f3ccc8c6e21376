import { onScopeDispose } from 'vue';
import { useSettings } from '../stores/settings';

/** A pitched note, or with `noise` a filtered rustle. Times are in seconds. */
interface Voice {
  hertz: number;
  length: number;
  at?: number;
  noise?: boolean;
}

const tune = (gap: number, length: number, ...pitches: number[]): Voice[] =>
  pitches.map((hertz, index) => ({ hertz, length, at: index * gap }));
const rustle = (gap: number, length: number, ...pitches: number[]): Voice[] =>
  tune(gap, length, ...pitches).map((voice) => ({ ...voice, noise: true }));

const SOUNDS = {
  pick: rustle(0, 0.05, 3200),
  place: [...rustle(0, 0.07, 1400), ...tune(0, 0.08, 150)],
  flip: rustle(0.05, 0.06, 2200, 3600),
  shuffle: rustle(0.045, 0.05, 2600, 3000, 2400, 3300, 2700, 3100, 2200),
  type: rustle(0.07, 0.025, 4200, 3600, 4600),
  pin: [...rustle(0, 0.02, 5000), ...tune(0, 0.06, 420)],
  token: tune(0.06, 0.18, 1760, 2349),
  tick: tune(0, 0.09, 196),
  turn: tune(0.09, 0.25, 523, 784),
  reveal: tune(0.16, 0.9, 147, 208, 294, 415, 587),
  win: tune(0.11, 0.5, 523, 659, 784, 1047),
  lose: tune(0.18, 0.45, 392, 349, 294),
  drumRoll: rustle(0.05, 0.06, ...Array.from({ length: 36 }, (_, hit) => 700 + hit * 25)),
  stamp: [...rustle(0, 0.18, 500), ...tune(0, 0.35, 98), ...tune(0, 0.3, 147)],
  fanfare: [
    ...tune(0.12, 0.25, 392, 523, 659, 784, 659),
    ...[523, 659, 784, 1047].map((hertz) => ({ hertz, length: 1.6, at: 0.62 })),
  ],
  refuse: tune(0.09, 0.12, 220, 185),
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = { note: 0.05, noise: 0.16 };
const REST_AFTER_MS = 3000;

let audio: { context: AudioContext; hiss: AudioBuffer } | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const hiss = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, hiss };
}

function sound({ context, hiss }: NonNullable<typeof audio>, { hertz, length, at = 0, noise }: Voice): void {
  const start = context.currentTime + at;
  const source = noise
    ? new AudioBufferSourceNode(context, { buffer: hiss })
    : new OscillatorNode(context, { type: 'triangle', frequency: hertz });
  const shaped = noise
    ? source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz }))
    : source;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(noise ? VOLUME.noise : VOLUME.note, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  shaped.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

let quiet = (): boolean => false;

/** Whether this screen leaves sounds and speech to a television, so that the room does not hear them twice. */
export const isQuiet = (): boolean => quiet();

export function useQuiet(when: () => boolean): void {
  quiet = when;
  onScopeDispose(() => quiet === when && (quiet = () => false));
}

/** The effects are synthesised, so there are no recordings to ship. */
export function playSound(name: SoundName): void {
  if (!useSettings().values.sound || isQuiet()) return;
  const open = (audio ??= openAudio());
  void open.context.resume();
  for (const voice of SOUNDS[name]) sound(open, voice);
  // A running context keeps the processor awake even in silence.
  clearTimeout(rest);
  rest = setTimeout(() => void open.context.suspend(), REST_AFTER_MS);
}
