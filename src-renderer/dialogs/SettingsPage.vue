<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import type { Settings } from '@shared/contract/settings';
import { MAX_NAME_LENGTH } from '@shared/contract/snapshot';
import { PACES, THEMES } from '@shared/preferences';
import { appText } from '@shared/text/app';
import { settingsText as text } from '@shared/text/settings';
import { isHost } from '../bridge';
import AppChoice from '../components/AppChoice.vue';
import AppSwitch from '../components/AppSwitch.vue';
import FamilySwitch from '../components/FamilySwitch.vue';
import { offlineVoice } from '../kit/speech';
import MusicVolume from '../music/MusicVolume.vue';
import { useSettings } from '../stores/settings';

const ModelSettings = defineAsyncComponent(() => import('../models/ModelSettings.vue'));

const settings = useSettings();
const setting = <Key extends keyof Settings>(key: Key) =>
  computed({ get: () => settings.values[key], set: (value) => void settings.change({ [key]: value }) });

// The host trims a name, so the field keeps its own copy, with the space that was just typed.
const name = ref(settings.values.name);
watch(name, () => settings.change({ name: name.value }));

const theme = setting('theme');
const pace = setting('pace');
const sound = setting('sound');
const readAloud = setting('readAloud');
const tableTalk = setting('tableTalk');
</script>

<template>
  <div class="settings">
    <label v-if="isHost" class="name">
      {{ text.name }}
      <input v-model="name" class="input" :maxlength="MAX_NAME_LENGTH" :placeholder="appText.defaultName" />
    </label>
    <AppChoice
      v-model="theme"
      :label="text.theme"
      :options="THEMES.map((value) => ({ value, label: text.themes[value] }))"
    />
    <AppChoice
      v-model="pace"
      :label="text.pace"
      :options="PACES.map((value) => ({ value, label: text.paces[value] }))"
    />
    <AppSwitch v-model="sound" :label="text.sound" />
    <MusicVolume v-if="isHost" />
    <AppSwitch v-model="tableTalk" :label="text.tableTalk" :hint="text.tableTalkHint" />
    <AppSwitch
      v-model="readAloud"
      :label="text.readAloud"
      :hint="offlineVoice() ? text.readAloudHint : text.noVoice"
      :disabled="!offlineVoice() && !readAloud"
    />
    <FamilySwitch v-if="isHost" />
    <ModelSettings v-if="isHost" />
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
}

.name {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  font-weight: 600;
}

.name input {
  font-weight: 400;
}
</style>
