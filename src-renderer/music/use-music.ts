import { computed, shallowRef, watch, watchEffect } from 'vue';
import { MAX_MUSIC } from '@shared/preferences';
import { speaking } from '../kit/speech';
import { useSettings } from '../stores/settings';
import { play, samplesOf, type Playing } from './player';
import type { TuneName } from './tunes';

/** At full volume. The effects are quiet, and must still be heard over it. */
const LOUDEST = 0.7;
const DUCKED = 0.25;

/** Plays a tune for as long as the caller lives. It ducks under speech, and whenever `hushed` says so. */
export function useMusic(tune: () => TuneName | null, hushed = (): boolean => false): void {
  const settings = useSettings();
  // Until the settings have come, it is not known that music is wanted.
  const isKnown = shallowRef(false);
  void settings.loaded.then(() => (isKnown.value = true));
  const volume = computed(() =>
    isKnown.value && settings.values.sound ? settings.values.music / MAX_MUSIC : 0,
  );
  const playing = shallowRef<Playing>();

  watch(
    () => (volume.value > 0 ? tune() : null),
    async (name, _before, onCleanup) => {
      let isWanted = name !== null;
      onCleanup(() => {
        isWanted = false;
        playing.value?.stop();
        playing.value = undefined;
      });
      if (!name) return;
      const samples = await samplesOf(name);
      if (isWanted) playing.value = play(samples);
    },
    { immediate: true },
  );
  // The ear takes the square for even steps.
  watchEffect(() =>
    playing.value?.setLevel(LOUDEST * volume.value ** 2 * (speaking.value || hushed() ? DUCKED : 1)),
  );
}
