<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import TurnBanner from '@renderer/table/TurnBanner.vue';
import { bannerText } from '@shared/text/scorpion-table';
import { usePlay } from '../play';
import { instructionFor } from './instruction';

defineEmits<{ answer: [] }>();
const play = usePlay();

const instruction = computed(() => instructionFor(play));
const owesStory = computed(() => play.canAct.value && play.view.value.asked === 'story');
</script>

<template>
  <TurnBanner :active="play.placing.value || owesStory">
    <strong>{{ instruction.title }}</strong> {{ instruction.detail }}
    <template #actions>
      <AppButton v-if="owesStory" size="small" variant="primary" @click="$emit('answer')">
        {{ bannerText.answer }}
      </AppButton>
      <slot />
    </template>
  </TurnBanner>
</template>

<style scoped>
strong {
  margin-right: 0.4rem;
  font: 700 1.15em var(--font-display);
}
</style>
