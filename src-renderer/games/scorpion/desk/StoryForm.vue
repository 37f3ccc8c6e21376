<script setup lang="ts">
import { computed, useId } from 'vue';
import { MAX_STORY_LENGTH } from '@shared/games/scorpion/constants';
import type { Headline } from '@shared/games/scorpion/contract';
import { storyText } from '@shared/text/scorpion-table';
import { usePlay } from '../play';
import EarlierStories from './EarlierStories.vue';

const { headline } = defineProps<{ headline: Headline }>();
const emit = defineEmits<{ file: [] }>();
const story = defineModel<string>({ required: true });
const { view } = usePlay();
const id = useId();

const onOffer = computed(() =>
  [...headline.earlier, ...view.value.looseStories].filter(({ text }) => !story.value.includes(text)),
);

/** Adds to what is typed rather than replacing it. What does not fit is still on offer. */
function reuse(earlier: string): void {
  story.value = `${story.value} ${earlier}`.trim().slice(0, MAX_STORY_LENGTH);
  document.getElementById(id)?.focus();
}

/** A story is one paragraph, so Enter files it. */
function onEnter(event: KeyboardEvent): void {
  if (event.isComposing) return;
  event.preventDefault();
  if (story.value.trim()) emit('file');
}
</script>

<template>
  <div class="story-form">
    <label :for="id">{{ storyText.label }}</label>
    <span class="muted">{{ storyText.left(MAX_STORY_LENGTH - story.length) }}</span>
    <textarea
      :id="id"
      v-model="story"
      class="input"
      rows="4"
      enterkeyhint="send"
      :maxlength="MAX_STORY_LENGTH"
      :placeholder="storyText.placeholder"
      @keydown.enter="onEnter"
    />
  </div>
  <EarlierStories :stories="onOffer" reusable @reuse="reuse" />
</template>

<style scoped>
.story-form {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: 0.3rem;
}
label {
  font-weight: 600;
}
span {
  font-size: 0.85rem;
}
textarea {
  grid-column: span 2;
  font: 1.05rem / 1.4 var(--font-typewriter);
  resize: none;
}
</style>
