<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import type { Role } from '@shared/games/theory/contract';
import { MAX_LIST_TEXT } from '@shared/games/theory/limits';
import { writeText } from '@shared/text/theory';
import { starRule } from '@shared/text/theory-rules';
import AppButton from '@renderer/components/AppButton.vue';
import StringBoard from '../board/StringBoard.vue';
import StageFrame from '../StageFrame.vue';
import { useTheory } from '../use-theory';
import TaskChecklist from './TaskChecklist.vue';
import { useListDraft } from './use-list-draft';

defineProps<{ headline: string; hint: string; nudges?: boolean }>();

const { view, round } = useTheory();
const { text, feedback, nudge, refusal, nudgesLeft, add, askForNudge, handIn, isSent } = useListDraft();
const field = useTemplateRef('field');

const task = computed(() => view.value.screen?.task);
const entries = computed(() => feedback.value?.entries ?? []);
const star = computed(() => {
  const { binding, accomplices = [] } = task.value ?? {};
  return binding && starRule(binding.star, accomplices[binding.accomplice] ?? '');
});
const starMet = computed(
  () => entries.value.length > 0 && !feedback.value?.problems.some(({ code }) => code === 'star'),
);
/** The limits come first, since the checklist already shows which words are missing. */
const problem = computed(() => {
  const problems = feedback.value?.problems ?? [];
  return (problems.find(({ code }) => code.includes('too-')) ?? problems[0])?.message;
});
const verdict = computed(() => (entries.value.length === 0 ? '' : (problem.value ?? writeText.complete)));

async function append(word: string, role?: Role): Promise<void> {
  add(word, role);
  await nextTick();
  field.value?.focus();
  field.value?.setSelectionRange(text.value.length, text.value.length);
  field.value?.scrollTo({ top: field.value.scrollHeight });
}

/** A refused list needs more writing, perhaps against the clock. */
async function handInOrGoOn(): Promise<void> {
  if (!(await handIn())) field.value?.focus();
}
</script>

<template>
  <StageFrame :headline="headline" :hint="hint">
    <div v-if="task" class="editor" @keydown.ctrl.enter.prevent="handIn" @keydown.meta.enter.prevent="handIn">
      <div class="pad th-paper th-pinned">
        <p class="title" dir="auto">{{ round.conspiracy.title }}</p>
        <TaskChecklist :task="task" :feedback="feedback" @add="append" />
        <p v-if="star" class="star" :class="{ done: starMet }">{{ starMet ? '✓' : '★' }} {{ star }}</p>
        <textarea
          ref="field"
          v-model="text"
          data-first
          :aria-label="writeText.label"
          :placeholder="writeText.placeholder(task.keywords[0] ?? '')"
          :maxlength="MAX_LIST_TEXT"
          spellcheck="false"
          autocomplete="off"
        />
        <p class="verdict" :class="{ done: feedback?.valid }">
          <span v-if="refusal" class="refusal" role="alert">{{ problem ?? refusal }}</span>
          <span v-else role="status">{{ nudge?.text ?? verdict }}</span>
          <button v-if="nudge?.word" type="button" @click="append(nudge.word)">
            {{ writeText.add(nudge.word) }}
          </button>
          <span v-else class="th-label">{{ writeText.count(entries.length) }}</span>
        </p>
      </div>
      <StringBoard v-if="entries.length > 0" :entries="entries" :label="writeText.preview" />
      <p v-else class="blank th-paper th-pinned">{{ writeText.emptyPreview }}</p>
    </div>
    <template #actions>
      <slot />
      <AppButton v-if="nudges" :disabled="nudgesLeft <= 0" @click="askForNudge">{{
        writeText.nudge(nudgesLeft)
      }}</AppButton>
      <AppButton :variant="feedback?.valid ? 'primary' : undefined" :held="isSent" @click="handInOrGoOn">{{
        writeText.handIn
      }}</AppButton>
    </template>
  </StageFrame>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: minmax(0, 1fr) / 23rem minmax(0, 1fr);
  gap: 0.6rem;
  padding: 0.8rem 0.6rem 0.8rem 1rem;
}
.pad {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  min-height: 0;
  padding: 0.8rem 0.7rem 0.4rem;
}
p {
  margin: 0;
}
.title {
  display: none;
  font: 600 1rem/1.15 var(--font-condensed);
}
.star {
  font-size: 0.85rem;
  font-weight: 600;
}
textarea {
  --line: 1.7rem;
  flex: 1;
  width: 100%;
  min-height: 3.4rem;
  padding: 0 0.5rem 0 2rem;
  font: 600 1.5rem / var(--line) var(--font-hand);
  color: #1b2f66;
  caret-color: var(--th-red);
  color-scheme: light;
  background:
    linear-gradient(90deg, #0000 1.4rem, #e2857c 0 calc(1.4rem + 1px), #0000 0),
    linear-gradient(#0000 calc(100% - 1px), #b9c3c4 0) 0 0 / 100% var(--line) local,
    var(--th-pad);
  border: 0;
  border-radius: 0.1rem;
  resize: none;
  /* On a layer of its own, its focus ring comes and goes without the board behind being painted again. */
  will-change: transform;
}
textarea::placeholder {
  color: #756e55;
}
.verdict {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.6rem;
  min-height: 2.2rem;
  font-size: 0.85rem;
  line-height: 1.25;
}
.refusal {
  padding: 0.2rem 0.5rem;
  font-weight: 600;
  color: #fff;
  background: var(--th-red);
  border-radius: 0.25rem;
  animation: th-drop 0.2s ease-out;
}
.verdict .th-label {
  flex: none;
}
.verdict button {
  flex: none;
  max-width: 45%;
  min-height: 2.1rem;
  padding: 0 0.6rem;
  font: inherit;
  color: #fff;
  background: var(--th-ink);
  border: 0;
  border-radius: 0.25rem;
  cursor: pointer;
}
.done {
  font-weight: 600;
  color: var(--th-green);
}
.blank {
  place-self: center;
  max-width: 17rem;
  padding: 1.2rem;
  font: 600 1.5rem/1.1 var(--font-hand);
  text-align: center;
  background: var(--th-pad);
  rotate: 2deg;
}
@container table (max-width: 50rem) {
  .editor {
    grid-template: minmax(0, max-content) minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.6rem 0.4rem 0;
    overflow: hidden;
  }
  .title {
    display: block;
  }
  textarea {
    flex: 0 1000 calc(5 * var(--line));
  }
  .blank {
    padding: 0.7rem;
    font-size: 1.2rem;
  }
  /* The paper gives up lines, and then its checklist scrolls, before it loses what is still missing. */
  .pad > ul {
    flex: 0 1 auto;
    min-height: 2.8rem;
  }
  .pad > p {
    flex: none;
  }
}
/* Above a phone's keyboard there is room for the paper alone. */
@container table (max-width: 50rem) and (max-height: 26rem) {
  .editor {
    grid-template-rows: minmax(0, 1fr);
    padding-block: 0.3rem;
  }
  .pad {
    gap: 0.3rem;
    padding-block: 0.4rem 0.1rem;
  }
  .pad::before,
  .title,
  .editor > :not(.pad) {
    display: none;
  }
  textarea {
    flex-grow: 1;
  }
}
</style>
