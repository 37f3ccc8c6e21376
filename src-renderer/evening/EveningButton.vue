<script setup lang="ts">
import { Trophy } from 'lucide-vue-next';
import { ref } from 'vue';
import { eveningText } from '@shared/text/evening';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import EveningPanel from './EveningPanel.vue';

defineOptions({ inheritAttrs: false });
const open = ref(false);
</script>

<template>
  <AppButton v-bind="$attrs" :icon="Trophy" @click="open = true">{{ eveningText.open }}</AppButton>
  <AppDialog v-if="open" v-model:open="open" :title="eveningText.title"><EveningPanel /></AppDialog>
</template>
