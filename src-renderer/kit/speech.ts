import { ref, shallowRef } from 'vue';
import type { Seat } from '@shared/games/types';
import { useSettings } from '../stores/settings';
import { isQuiet } from './sound';
import { mannerOf, usableVoices } from './voices';

const voices = shallowRef<SpeechSynthesisVoice[]>([]);
let listening = false;

/** A voice can be heard, which music makes way for. */
export const speaking = ref(false);

/** The narrator's voice, if this computer has one. Asking starts the system's speech service. */
export function offlineVoice(): SpeechSynthesisVoice | undefined {
  if (!listening && 'speechSynthesis' in window) {
    listening = true;
    const list = (): void => void (voices.value = usableVoices(speechSynthesis.getVoices()));
    speechSynthesis.addEventListener('voiceschanged', list);
    list();
  }
  return voices.value[0];
}

/** Speaks in a seat's own voice, or else in the narrator's. */
export function speak(text: string, seat?: Seat): void {
  if (!useSettings().values.readAloud || isQuiet() || !offlineVoice()) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), mannerOf(voices.value, seat));
  utterance.onstart = () => (speaking.value = true);
  utterance.onend = utterance.onerror = () => (speaking.value = false);
  // At a quick pace the voice would fall ever further behind the table.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function stopSpeaking(): void {
  if (speaking.value) speechSynthesis.cancel();
}
