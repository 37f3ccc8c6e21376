import { shallowRef } from 'vue';
import { useSettings } from '../stores/settings';

const voice = shallowRef<SpeechSynthesisVoice>();
let listening = false;

/** An English voice on this computer; others would send the text away. Asking starts the system's speech service. */
export function offlineVoice(): SpeechSynthesisVoice | undefined {
  if (!listening && 'speechSynthesis' in window) {
    listening = true;
    const choose = (): void => {
      const usable = speechSynthesis
        .getVoices()
        .filter((each) => each.localService && each.lang.startsWith('en'));
      voice.value = usable.find((each) => each.default) ?? usable[0];
    };
    speechSynthesis.addEventListener('voiceschanged', choose);
    choose();
  }
  return voice.value;
}

export function speak(text: string): void {
  const chosen = useSettings().values.readAloud && offlineVoice();
  if (!chosen) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = chosen;
  // At a quick pace the voice would fall ever further behind the table.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
