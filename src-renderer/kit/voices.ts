import { at } from '@shared/lists';

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>;

/** macOS lists these beside its real voices. They sing, ring or whisper, and cannot be followed across a room. */
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** By seat. Neighbours are far apart, since they speak one after the other. */
const MANNERS = [
  { pitch: 0.75, rate: 0.95 },
  { pitch: 1.35, rate: 1.1 },
  { pitch: 0.55, rate: 1.1 },
  { pitch: 1.2, rate: 0.9 },
  { pitch: 0.85, rate: 1.2 },
  { pitch: 1.55, rate: 1 },
  { pitch: 0.5, rate: 0.9 },
  { pitch: 1.15, rate: 1.2 },
  { pitch: 0.65, rate: 1.25 },
  { pitch: 1.45, rate: 0.9 },
  { pitch: 0.9, rate: 0.85 },
  { pitch: 1.65, rate: 1.2 },
];

/** The English voices on this computer, with its default first. Others would send the text away. */
export const usableVoices = <V extends Voice>(voices: readonly V[]): V[] =>
  voices
    .filter(({ localService, lang, name }) => localService && lang.startsWith('en') && !NOVELTIES.test(name))
    .sort((a, b) => Number(b.default) - Number(a.default));

/** The narrator, who has no seat, has the first voice. Seats take the rest, and then share by pitch and rate. */
export function mannerOf<V>(voices: readonly V[], seat?: number): { voice: V; pitch: number; rate: number } {
  const place = seat === undefined ? 0 : seat + 1;
  const voice = at(voices, place % voices.length);
  return place < voices.length
    ? { voice, pitch: 1, rate: 1 }
    : { voice, ...at(MANNERS, (place - 1) % MANNERS.length) };
}
