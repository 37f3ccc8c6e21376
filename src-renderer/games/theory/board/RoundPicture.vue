<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { RoundView } from '@shared/games/theory/contract';
import { tableText, verdictText } from '@shared/text/theory';
import { theoryHomeText } from '@shared/text/theory-home';
import AppButton from '@renderer/components/AppButton.vue';
import AppDialog from '@renderer/components/AppDialog.vue';
import { savePicture } from '@renderer/kit/export';
import InfluenceToken from '../art/InfluenceToken.vue';
import { useTheory } from '../use-theory';
import { pinnedEntries } from './pinned';
import StringBoard from './StringBoard.vue';

const { round } = defineProps<{ round: RoundView }>();
const emit = defineEmits<{ close: [] }>();

const { view, writerOf } = useTheory();
const poster = useTemplateRef('poster');
const save = () => poster.value && savePicture(poster.value, verdictText.fileName(round.number));

const NOTES_IN_A_ROW = innerWidth < 700 ? 3 : 7;
const boards = computed(() =>
  round.lists.map((list) => {
    const entries = pinnedEntries(list, round.culprits);
    const rows = Math.max(1, Math.ceil(entries.length / NOTES_IN_A_ROW));
    return { seat: list.seat, name: writerOf(list.seat, round), entries, rows };
  }),
);
</script>

<template>
  <AppDialog open wide :title="verdictText.picture" @update:open="emit('close')">
    <div ref="poster" class="poster theory-look th-cork">
      <div class="heading th-paper th-pinned">
        <span class="th-label"
          >{{ theoryHomeText.title }} · {{ tableText.round(round.number, view.roundCount) }}</span
        >
        <h3 dir="auto">{{ round.conspiracy.title }}</h3>
      </div>
      <section v-for="{ seat, name, entries, rows } in boards" :key="seat">
        <h4 class="th-paper">
          <bdi>{{ name }}</bdi>
          <InfluenceToken v-for="token in round.gains?.[seat]" :key="token" />
        </h4>
        <StringBoard
          :style="{ height: `${rows * 4.2}rem` }"
          :entries="entries"
          :label="tableText.explanation(name)"
          :columns="NOTES_IN_A_ROW"
          complete
          stamped
        />
      </section>
    </div>
    <template #actions>
      <AppButton variant="primary" @click="save">{{ verdictText.save }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.poster {
  --token: 1.1rem;
  display: grid;
  gap: 0.7rem;
  grid-template-columns: minmax(0, 1fr);
  padding: 1rem 0.8rem;
  border: 0.5rem solid var(--th-wood);
}
/* Still from the first frame, so that a picture never catches a note in mid-air. */
.poster :deep(*) {
  animation: none;
  transition: none;
}
.heading {
  margin-inline: 3%;
  padding: 0.7rem 0.6rem 0.6rem;
  text-align: center;
  rotate: -0.6deg;
}
h3 {
  margin: 0;
  font: 600 min(1.5rem, 5vw)/1.15 var(--font-condensed);
  overflow-wrap: anywhere;
}
/* One line: in a picture, a name a hair wider would push the last token out of a tag that wraps. */
h4.th-paper {
  display: inline-flex;
  max-width: 100%;
  align-items: center;
  gap: 0.15rem;
  margin: 0 0 0.2rem;
  padding: 0 0.6rem;
  font: 700 1.35rem/1.3 var(--font-hand);
  white-space: nowrap;
  background: var(--th-pad);
  rotate: -1.5deg;
}
h4 > .token {
  flex: 0 1 auto;
  min-width: 0;
}
bdi {
  margin-right: 0.3rem;
}
</style>
