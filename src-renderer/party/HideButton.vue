<script setup lang="ts">
import { EyeOff } from 'lucide-vue-next';
import { defineAsyncComponent, ref } from 'vue';
import { hideText } from '@shared/text/family';
import AppButton from '../components/AppButton.vue';

const HideDialog = defineAsyncComponent(() => import('./HideDialog.vue'));
const open = ref(false);
</script>

<template>
  <AppButton variant="ghost" size="small" :icon="EyeOff" :label="hideText.open" @click="open = true" />
  <HideDialog v-if="open" @close="open = false" />
</template>
