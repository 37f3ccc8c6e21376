<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { maxBy } from '@shared/lists';
import { earlierText, proofText } from '@shared/text/scorpion-table';
import { useCredits } from '../credits';
import { usePlay, type Line } from '../play';
import AssistNote from './AssistNote.vue';
import EditorNote from './EditorNote.vue';
import { useRatings } from './ratings';
import SetLine from './SetLine.vue';

const { view, preview, hint, position, commit } = usePlay();
const { tellerOf } = useCredits();

const latest = computed(() =>
  view.value.grid.length > 0 ? maxBy(view.value.grid, ({ order }) => order) : null,
);

/** A story that was just told stays up until the next card. */
const justTold = ref<string | null>(null);
watch(position, () => (justTold.value = null));
watch(
  () => view.value.request?.headline,
  (_asked, answered) => (justTold.value = answered ?? null),
);
const told = computed(() =>
  preview.value
    ? undefined
    : view.value.headlines.find(({ id, story }) => id === justTold.value && story?.text),
);

const lines = computed((): Line[] => {
  const { headlines, request } = view.value;
  if (preview.value) return preview.value.lines;
  if (told.value) return [told.value];
  return headlines.filter(({ id, cards }) =>
    request ? id === request.headline : cards.some((card) => card.id === latest.value?.id),
  );
});
const ratingOf = useRatings(() => preview.value?.lines ?? []);

/** A person whose filed story is about a headline that the previewed card would change. */
const outgrown = computed(() => {
  const { card, lines = [] } = preview.value ?? {};
  const isChanged = ({ direction, cards }: Line): boolean =>
    cards.some(
      ({ id }) =>
        id === card?.id ||
        lines.some((line) => line.direction === direction && line.cards.some((other) => other.id === id)),
    );
  const tellers = view.value.headlines.filter((each) => each.story?.text && isChanged(each)).map(tellerOf);
  return tellers.find(({ kind }) => kind !== 'bot');
});

const assisted = computed(() =>
  preview.value || told.value
    ? undefined
    : view.value.headlines.find(({ id, setUp }) => setUp && lines.value.some((line) => line.id === id)),
);

const doom = computed(() => {
  const [direction, other] = preview.value?.doomed ?? [];
  return direction && proofText.doom[other ? 'both' : direction];
});

const suggestion = computed(() => (preview.value?.isPinned ? hint.value?.why : null));
const title = computed(() => {
  if (preview.value) return suggestion.value ? proofText.hint : proofText.preview;
  if (view.value.request) return proofText.asked;
  return told.value ? proofText.story(tellerOf(told.value).name) : proofText.latest;
});
const letters = computed(
  () => lines.value.flatMap(({ cards }) => cards.map(({ text }) => text)).join().length,
);
</script>

<template>
  <section class="proof" :aria-label="proofText.preview">
    <p class="kicker">{{ title }}</p>
    <div
      class="copy"
      :class="{ long: letters > 45 || told, longer: letters > 90, crossing: lines.length > 1 }"
      :aria-live="suggestion ? 'polite' : 'off'"
    >
      <p v-if="lines.length === 0" class="type">
        {{ view.grid.length > 0 || preview ? proofText.alone : proofText.blank }}
      </p>
      <div v-for="line in lines" :key="line.id">
        <p class="type"><SetLine :line="line" :fresh="(preview?.card ?? latest)?.id" /></p>
        <EditorNote v-if="preview && !suggestion" :rating="ratingOf(line)" detail="brief" />
      </div>
      <AssistNote v-if="assisted" :headline="assisted" />
      <p v-if="told" class="story">{{ told.story?.text }}</p>
      <p v-if="suggestion" class="aside">{{ suggestion }}</p>
      <p v-if="doom" class="aside warning">{{ doom }}</p>
      <p v-if="outgrown" class="aside">{{ earlierText.warning(outgrown.name) }}</p>
      <p v-if="preview?.place.breaksCheckerboard" class="aside">{{ proofText.breaks }}</p>
    </div>
    <button v-if="preview?.isPinned" type="button" class="confirm" @click="commit(preview.place)">
      {{ preview.place.breaksCheckerboard ? proofText.placeAnyway : proofText.place }}
    </button>
  </section>
</template>

<style scoped>
.proof {
  --pencil: #a9d3ff;
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  padding: 0.5rem 0.7rem 0.6rem;
  border-radius: 0.45rem;
  background: var(--paper-ink);
  color: var(--paper);
  box-shadow: inset 0 0 0 1px rgb(255 255 255 / 14%);
}
.kicker {
  color: #ff9d8c;
}
.copy {
  display: grid;
  align-content: center;
  flex: 1;
  gap: 0.3rem;
}
p {
  margin: 0;
}
.type {
  font: 600 1.45rem / 1.15 var(--font-condensed);
  text-transform: uppercase;
}
.long .type {
  font-size: 1.12rem;
}
.longer .type {
  font-size: 1rem;
}
.story {
  font: 400 0.85rem / 1.3 var(--font-typewriter);
  overflow-wrap: anywhere;
}
.aside {
  color: var(--pencil);
  font: 600 1.1rem / 1 var(--font-hand);
}
.warning {
  color: var(--marker);
}
.confirm {
  min-height: 2.2rem;
  padding: 0 0.7rem;
  border: 0;
  border-radius: 0.3rem;
  background: var(--marker);
  color: var(--paper-ink);
  font: 600 1rem var(--font-condensed);
  letter-spacing: 0.04em;
  text-transform: uppercase;
  cursor: pointer;
}
.confirm:focus-visible {
  outline: 0.16rem solid #fff;
}
@container table (max-width: 50rem) {
  .proof {
    flex-direction: row;
    padding: 0.35rem 0.5rem;
  }
  .kicker {
    display: none;
  }
  .type {
    font-size: 1.05rem;
  }
  .copy.long .type {
    font-size: 0.88rem;
  }
  .crossing :deep(.reason) {
    display: none;
  }
  .crossing > div > p {
    display: inline;
  }
  .proof :deep(.note),
  .aside {
    font-size: 1rem;
  }
  .confirm {
    flex: none;
    width: 4.4rem;
    padding: 0;
    font-size: 0.95rem;
  }
}
</style>
