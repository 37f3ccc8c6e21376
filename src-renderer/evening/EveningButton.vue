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
  <AppDialog v-if="open" v-model:open="open" :title="eveningText.title"
    ><EveningPanel class="wide"
  /></AppDialog>
</template>

<style scoped>
/* A phone has no width to spare for the dialog's margins. */
@media (max-width: 30rem) {
  .wide {
    margin-inline: -1rem;
  }
}
</style>
