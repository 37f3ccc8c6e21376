<script setup lang="ts">
import { ArrowLeft } from 'lucide-vue-next';
import { onMounted, useTemplateRef } from 'vue';
import { appText } from '@shared/text/app';
import AppButton from './AppButton.vue';

const { back = '/' } = defineProps<{ title: string; back?: string }>();

// Tells a screen reader that the screen changed, and starts the keyboard at its top.
const heading = useTemplateRef('heading');
onMounted(() => heading.value?.focus());
</script>

<template>
  <div class="screen">
    <header>
      <AppButton variant="ghost" :icon="ArrowLeft" :label="appText.back" @click="$router.push(back)" />
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <slot name="actions" />
    </header>
    <main><slot /></main>
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

header,
main {
  padding-inline: max(1.25rem, (100% - 70rem) / 2);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6rem;
  padding-block: 1.1rem 0.7rem;
}

h1 {
  flex: 1;
  font-size: 1.9rem;
}

main {
  position: relative;
  padding-block: 0.3rem 1.25rem;
  overflow: auto;
}

/* The title has the first row, and the actions share the second. */
@media (max-width: 500px) {
  h1 {
    flex-basis: calc(100% - 3.5rem);
    font-size: 1.5rem;
  }

  h1 ~ :deep(.app-button:not(.bare)) {
    flex: auto;
  }
}
</style>
