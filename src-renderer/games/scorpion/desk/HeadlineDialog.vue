<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import AppDialog from '@renderer/components/AppDialog.vue';
import { MARKS } from '@shared/games/scorpion/constants';
import type { Headline } from '@shared/games/scorpion/contract';
import { signAfter, titleCase } from '@shared/games/scorpion/headlines';
import { galleyText, headlineText, storyText } from '@shared/text/scorpion-table';
import { usePlay } from '../play';
import EditorNote from './EditorNote.vue';
import { useRatings } from './ratings';
import StoryForm from './StoryForm.vue';

const { id } = defineProps<{ id: string }>();
const emit = defineEmits<{ close: [] }>();
const { table, drafts, view } = usePlay();

const current = computed(() => view.value.headlines.find((headline) => headline.id === id));
const opened = current.value;

/** The headline, or the one that it has grown into while this was open, so that nothing typed is lost. */
const headline = computed(
  () =>
    current.value ??
    view.value.headlines.find(
      ({ direction, cards }) =>
        direction === opened?.direction && cards.some((card) => card.id === opened.cards[0]?.id),
    ),
);
const ratingOf = useRatings(() => (headline.value ? [headline.value] : []));

const author = computed(() => table.nameOf(headline.value?.author ?? 0));
const isAuthor = computed(() => headline.value?.author === view.value.seat);
/** At a shared screen, the question may come from someone beside the author. */
const canAsk = computed(
  () =>
    !headline.value?.story && !view.value.request && (!isAuthor.value || table.localSeats.value.length > 1),
);
const begun = opened && drafts.unfiledStory(opened);
const story = ref(begun ?? (isAuthor.value ? opened?.story?.text : null) ?? '');
watch(story, () => headline.value && drafts.keepStory(headline.value, story.value));

function cycleMark({ id, marks }: Headline, gap: number): void {
  const next = MARKS[MARKS.findIndex((mark) => mark === marks[gap]) + 1] ?? null;
  void table.act({ type: 'punctuate', headline: id, marks: marks.with(gap, next) });
}

async function ask({ id }: Headline): Promise<void> {
  if (await table.act({ type: 'ask', headline: id })) emit('close');
}

async function tell(told: Headline): Promise<void> {
  if (!(await table.act({ type: 'tell', headline: told.id, story: story.value }))) return;
  drafts.keepStory(told, '');
  emit('close');
}
</script>

<template>
  <AppDialog
    open
    class="newsprint newsroom-dialog"
    data-game="scorpion"
    :title="headlineText.title"
    :description="headline ? headlineText.punctuate : headlineText.gone"
    @update:open="$emit('close')"
  >
    <template v-if="headline">
      <div class="cutting">
        <p class="slugs">
          <span v-for="(card, gap) in headline.cards" :key="card.id">
            {{ titleCase(card.text) }}
            <button
              v-if="gap < headline.marks.length"
              type="button"
              class="gap"
              :class="{ set: headline.marks[gap] }"
              :aria-label="headlineText.gap(card.text, headline.marks[gap])"
              @click="cycleMark(headline, gap)"
            >
              {{ signAfter(card.text, headline.marks[gap]) || '+' }}
            </button>
          </span>
        </p>
        <EditorNote class="note" :rating="ratingOf(headline)" />
      </div>
      <StoryForm v-if="isAuthor || story" v-model="story" @file="tell(headline)" />
      <p v-else-if="headline.story" class="told">
        {{ headline.story.text ?? galleyText.aloud(author) }}
      </p>
      <p v-else-if="canAsk && headline.challengeable" class="muted">
        {{ headlineText.challengeNote(author) }}
      </p>
    </template>
    <template #actions>
      <AppButton @click="$emit('close')">{{ headlineText.done }}</AppButton>
      <template v-if="headline">
        <AppButton v-if="canAsk" :variant="isAuthor ? 'secondary' : 'primary'" @click="ask(headline)">
          {{ headline.challengeable ? headlineText.challenge(author) : headlineText.ask(author) }}
        </AppButton>
        <AppButton v-if="isAuthor" variant="primary" :disabled="!story.trim()" @click="tell(headline)">
          {{ storyText.file }}
        </AppButton>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.slugs {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: center;
  gap: 0.3rem 0.4rem;
}
.gap {
  width: 2.2rem;
  height: 2.2rem;
  padding: 0;
  border: 0.1rem dashed var(--paper-faint);
  border-radius: 0.3rem;
  background: none;
  color: var(--paper-faint);
  font: 400 1.3rem / 1 var(--font-display);
  vertical-align: middle;
}
.gap:focus-visible {
  outline-color: var(--mat);
}
.gap:hover,
.set {
  border: 0.1rem solid;
  background: var(--marker);
  color: var(--paper-ink);
  font-weight: 900;
}
.cutting .note {
  margin-top: 0.6rem;
  text-transform: none;
}
.told {
  font: 1.05rem / 1.4 var(--font-typewriter);
  overflow-wrap: anywhere;
}
@media (pointer: coarse) {
  .gap {
    width: 2.75rem;
    height: 2.75rem;
  }
}
</style>
