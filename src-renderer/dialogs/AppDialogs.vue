<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { appText } from '@shared/text/app';
import AppDialog from '../components/AppDialog.vue';
import { useDialogs } from '../stores/dialogs';
import RulesPage from './RulesPage.vue';

const pages = {
  rules: RulesPage,
  settings: defineAsyncComponent(() => import('./SettingsPage.vue')),
  about: defineAsyncComponent(() => import('./AboutPage.vue')),
};

const dialogs = useDialogs();
</script>

<template>
  <AppDialog
    v-if="dialogs.shown"
    open
    :title="appText[dialogs.shown]"
    :wide="dialogs.shown !== 'settings'"
    @update:open="dialogs.shown = null"
  >
    <component :is="pages[dialogs.shown]" />
  </AppDialog>
</template>
