<script setup lang="ts">
import {
  BookOpen,
  Eye,
  EyeOff,
  House,
  Pause,
  ScrollText,
  Settings,
  Undo2,
  Volume2,
  VolumeX,
} from 'lucide-vue-next';
import { computed, defineAsyncComponent } from 'vue';
import { appText } from '@shared/text/app';
import { tableText } from '@shared/text/table';
import { ask, attempt, onEvent } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { gameUi } from '../games/registry';
import { useShortcuts } from '../kit/keys';
import { useDialogs } from '../stores/dialogs';
import { useSettings } from '../stores/settings';
import { useTable } from './context';
import { matchStanding } from './match-line';

const RatedTag = defineAsyncComponent(() => import('../profiles/RatedTag.vue'));

defineProps<{ inPrivate: boolean }>();
const logOpen = defineModel<boolean>('logOpen', { required: true });

const table = useTable();
const { snapshot, isHost } = table;
const { id, game } = snapshot.value;
const dialogs = useDialogs();
const settings = useSettings();

const canUndo = computed(() => isHost && snapshot.value.canUndo);
const canLook = computed(
  () =>
    gameUi(game).veil && table.veiled.value && !snapshot.value.paused && table.localSeats.value.length > 0,
);
const match = computed(() => matchStanding(snapshot.value));

const { undo } = table;
onEvent('menu', (command) => command === 'undo' && undo());
useShortcuts({ 'Mod+z': undo, '.': () => isHost && ask('table.skip', { id }) });
</script>

<template>
  <header class="table-bar">
    <AppButton
      v-if="isHost"
      variant="ghost"
      :icon="House"
      :label="tableText.leave"
      @click="$router.push('/')"
    />
    <h1 :class="{ alone: !isHost }">{{ gameUi(game).title }}</h1>
    <span v-if="snapshot.tutorial || snapshot.practice" class="tag roomy">
      {{ snapshot.tutorial ? tableText.tutorial : tableText.practice }}
    </span>
    <RatedTag v-if="isHost && game === 'generals'" />
    <span class="match"
      ><span v-if="match" class="roomy">{{ match.line }}</span></span
    >
    <AppButton v-if="inPrivate" size="small" :icon="EyeOff" @click="table.standUp">{{
      tableText.hide
    }}</AppButton>
    <AppButton v-else-if="canLook" size="small" :icon="Eye" @click="table.askCurtain(table.localSeats.value)">
      {{ tableText.look }}
    </AppButton>
    <slot />
    <AppButton
      v-if="canUndo"
      :data-scene="snapshot.step"
      variant="ghost"
      :icon="Undo2"
      :label="tableText.undo"
      @click="undo"
    />
    <AppButton
      v-if="isHost && !snapshot.outcome"
      class="roomy"
      variant="ghost"
      :icon="Pause"
      :label="tableText.pause"
      :aria-pressed="snapshot.paused"
      @click="attempt('table.pause', { id, paused: !snapshot.paused })"
    />
    <AppButton
      variant="ghost"
      :icon="ScrollText"
      :label="tableText.log"
      :aria-pressed="logOpen"
      @click="logOpen = !logOpen"
    />
    <AppButton
      class="roomy"
      variant="ghost"
      :icon="settings.values.sound ? Volume2 : VolumeX"
      :label="settings.values.sound ? tableText.mute : tableText.unmute"
      @click="settings.change({ sound: !settings.values.sound })"
    />
    <AppButton variant="ghost" :icon="BookOpen" :label="appText.rules" @click="dialogs.showRules(game)" />
    <AppButton
      variant="ghost"
      :icon="Settings"
      :label="appText.settings"
      @click="dialogs.shown = 'settings'"
    />
  </header>
</template>

<style scoped>
.table-bar {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  min-height: 3rem;
  padding-inline: 0.4rem;
  border-bottom: 0.07rem solid var(--line);
  background: var(--surface);
}

h1,
.match {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

h1 {
  flex: none;
  margin-inline: 0.2rem 0.5rem;
  font-size: 1.2rem;
  line-height: 1.5;
}

h1.alone {
  margin-left: 0.6rem;
}

.tag {
  padding: 0.1rem 0.6rem;
  border-radius: 1rem;
  background: var(--accent-soft);
  font-size: 0.8rem;
  font-weight: 600;
}

.match {
  flex: 1;
  padding-inline: 0.5rem;
  color: var(--muted);
  font-size: 0.9rem;
}

@media (min-width: 451px) {
  .table-bar > :deep(.app-button) {
    flex: none;
  }
}

/* Only the party's notices wrap, to a row of their own. */
@media (max-width: 900px) {
  .table-bar:has(.notice-stack > *) {
    flex-wrap: wrap;
    align-content: center;
    row-gap: 0;
  }

  h1 {
    flex: 100 1 0;
    max-width: max-content;
  }
}

@media (max-width: 700px) {
  .table-bar .roomy {
    display: none;
  }

  .match {
    padding: 0;
  }

  h1 {
    max-height: 2.2em;
    margin-right: 0;
    font-size: 0.95rem;
    line-height: 1.1;
    white-space: normal;
  }
}

/* Beside a button with words, the title would be cut to its initials. */
@media (max-width: 450px) {
  .table-bar:has(> .app-button:not(.bare)) h1 {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
