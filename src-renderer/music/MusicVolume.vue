<script setup lang="ts">
import { Music } from 'lucide-vue-next';
import { computed } from 'vue';
import { MAX_MUSIC } from '@shared/preferences';
import { settingsText } from '@shared/text/settings';
import AppSlider from '../components/AppSlider.vue';
import { useSettings } from '../stores/settings';

defineProps<{ compact?: boolean }>();

const settings = useSettings();
/** Turning the music up turns the sound on, or the slider would seem to do nothing. */
const volume = computed({
  get: () => (settings.values.sound ? settings.values.music : 0),
  set: (music) => void settings.change({ music, sound: settings.values.sound || music > 0 }),
});
</script>

<template>
  <label class="music-volume" :class="{ compact }" :title="settingsText.music">
    <Music v-if="compact" aria-hidden="true" />
    <template v-else>{{ settingsText.music }}</template>
    <AppSlider v-model="volume" :label="settingsText.music" :max="MAX_MUSIC" />
  </label>
</template>

<style scoped>
.music-volume {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
  font-weight: 600;
}

input {
  width: 12rem;
}

.compact input {
  width: 5.5rem;
  height: 2rem;
}
</style>
