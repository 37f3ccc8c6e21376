<script setup lang="ts">
import { PenLine } from 'lucide-vue-next';
import { computed } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import AppDialog from '@renderer/components/AppDialog.vue';
import type { Headline } from '@shared/games/scorpion/contract';
import { hasArticle, mayTell } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { galleyText, headlineText, storyText } from '@shared/text/scorpion-table';
import { useCredits } from '../credits';
import { usePlay } from '../play';
import EarlierStories from './EarlierStories.vue';
import EditorNote from './EditorNote.vue';
import HeadlineSlugs from './HeadlineSlugs.vue';
import { useRatings } from './ratings';
import { useStory } from './story';
import StoryForm from './StoryForm.vue';

/** `headline` is null once its cards have parted. */
const { headline } = defineProps<{ headline: Headline | null }>();
const emit = defineEmits<{ close: []; writeAs: [seat: Seat] }>();
const { table, view } = usePlay();
const { tellerOf } = useCredits();
const ratingOf = useRatings(() => (headline ? [headline] : []));
const { story, file } = useStory(() => headline);

const description = computed(() => {
  if (!headline) return headlineText.gone;
  return headline.cards.some(({ text }) => hasArticle(text)) ? headlineText.edit : headlineText.punctuate;
});

/** Who at this screen may write the story. */
const writers = computed(() =>
  table.localSeats.value.filter((seat) => headline && mayTell(headline, seat, view.value.request)),
);
const canTell = computed(() => writers.value.some((seat) => seat === view.value.seat));
const otherWriters = computed(() => writers.value.filter((seat) => seat !== view.value.seat));

const author = computed(() => table.nameOf(headline?.author ?? 0));
/** At a shared screen, the question may come from someone beside the author. */
const canAsk = computed(
  () =>
    !headline?.story &&
    !view.value.request &&
    (headline?.author !== view.value.seat || table.localSeats.value.length > 1),
);

async function ask({ id }: Headline): Promise<void> {
  if (await table.act({ type: 'ask', headline: id })) emit('close');
}

async function tell(): Promise<void> {
  if (await file()) emit('close');
}
</script>

<template>
  <AppDialog
    open
    class="newsprint newsroom-dialog"
    data-game="scorpion"
    :title="headlineText.title"
    :description
    @update:open="$emit('close')"
  >
    <template v-if="headline">
      <div class="cutting">
        <HeadlineSlugs :headline />
        <EditorNote class="note" :rating="ratingOf(headline)" />
      </div>
      <p v-if="headline.story && !(canTell && headline.story.by === view.seat)" class="told">
        {{ headline.story.text ?? galleyText.aloud(tellerOf(headline).name) }}
      </p>
      <StoryForm v-if="canTell || story" v-model="story" :headline @file="tell" />
      <template v-else>
        <p v-if="canAsk && headline.challengeable" class="muted">{{ headlineText.challengeNote(author) }}</p>
        <EarlierStories :stories="headline.earlier" />
      </template>
    </template>
    <template #actions>
      <AppButton @click="$emit('close')">{{ headlineText.done }}</AppButton>
      <template v-if="headline">
        <AppButton v-for="seat in otherWriters" :key="seat" :icon="PenLine" @click="$emit('writeAs', seat)">
          {{ headlineText.writeAs(table.nameOf(seat)) }}
        </AppButton>
        <AppButton v-if="canAsk" :variant="canTell ? 'secondary' : 'primary'" @click="ask(headline)">
          {{ headline.challengeable ? headlineText.challenge(author) : headlineText.ask(author) }}
        </AppButton>
        <AppButton v-if="canTell" variant="primary" :disabled="!story.trim()" @click="tell">
          {{ storyText.file }}
        </AppButton>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.cutting .note {
  margin-top: 0.6rem;
  text-transform: none;
}
.told {
  font: 1.05rem / 1.4 var(--font-typewriter);
  overflow-wrap: anywhere;
}
.told:not(:last-child) {
  margin-bottom: 0.6rem;
}
</style>
