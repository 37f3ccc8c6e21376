<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue';
import type { EarlierStory } from '@shared/games/scorpion/contract';
import { earlierText } from '@shared/text/scorpion-table';
import { useCredits } from '../credits';

defineProps<{ stories: EarlierStory[]; reusable?: boolean }>();
defineEmits<{ reuse: [story: string] }>();
const { writerOf } = useCredits();
</script>

<template>
  <div v-for="story in stories" :key="story.id" class="earlier">
    <p>
      <span class="muted">{{ earlierText.about(writerOf(story).name, story.headline) }}</span>
      {{ story.text }}
    </p>
    <AppButton v-if="reusable" size="small" @click="$emit('reuse', story.text)">
      {{ earlierText.reuse }}
    </AppButton>
  </div>
</template>

<style scoped>
.earlier {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.6rem;
  margin-top: 0.6rem;
  font: 0.9rem / 1.3 var(--font-typewriter);
  overflow-wrap: anywhere;
}
.muted {
  display: block;
  font: 0.85rem / 1.4 var(--font-ui);
}
</style>
