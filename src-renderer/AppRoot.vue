<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { isHost, onEvent } from './bridge';
import ToastStack from './components/ToastStack.vue';
import { useShortcuts } from './kit/keys';
import { motionMs } from './kit/motion';
import { toast } from './kit/toasts';
import ConnectionNotice from './party/ConnectionNotice.vue';
import { useDialogs } from './stores/dialogs';
import { useProfiles } from './stores/profiles';
import { useSettings } from './stores/settings';

const AppDialogs = defineAsyncComponent(() => import('./dialogs/AppDialogs.vue'));

const router = useRouter();
const dialogs = useDialogs();
const settings = useSettings();
// Asked for at once, so that the first game need not wait to learn who is playing.
useProfiles();

watchEffect(() => {
  document.documentElement.dataset.theme = settings.values.theme;
  document.documentElement.style.setProperty('--motion', String(motionMs(1)));
});

onEvent('notice', (message) => toast(message));
onEvent('menu', (command) => {
  if (command === 'undo') return;
  if (command === 'rules' || command === 'settings' || command === 'about') dialogs.shown = command;
  else void router.push(command === 'home' ? '/' : `/${command}`);
});
const showRules = (): void => dialogs.showRules();
useShortcuts({ '?': showRules, F1: showRules });
</script>

<template>
  <RouterView />
  <AppDialogs v-if="dialogs.shown" />
  <ConnectionNotice v-if="isHost" />
  <ToastStack v-if="!$route.meta.isTelevision" />
</template>

<style>
/* Placed by the input guard, above dialogs and toasts. */
.input-shield {
  position: fixed;
  z-index: 500;
  pointer-events: auto;
  touch-action: manipulation;
}
</style>
