<!-- How the bots heard each step of a round's lists. All are fetched at once, since anyone can start the next round. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { Review } from '@shared/games/theory/advice';
import type { RoundView } from '@shared/games/theory/contract';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { opinionText } from '@shared/text/theory';
import AppDialog from '@renderer/components/AppDialog.vue';
import AppSelect from '@renderer/components/AppSelect.vue';
import { useTheory } from '../use-theory';
import StepMark from './StepMark.vue';
import { useOpinions } from './use-opinions';

const { round } = defineProps<{ round: RoundView }>();
const emit = defineEmits<{ close: [] }>();

const { table, view, writerOf } = useTheory();
const { askForReview } = useOpinions();
const { seats } = table.snapshot.value;

const choices = round.lists.map(({ seat }) => ({ value: seat, label: writerOf(seat, round) }));
const seat = ref<Seat>(view.value.seat ?? at(round.lists, 0).seat);

/** By seat. */
const reviews = shallowRef<(Review | undefined)[]>();
void Promise.all(seats.map((_status, each) => askForReview(each))).then((all) => (reviews.value = all));
const review = computed(() => reviews.value?.[seat.value]);

const nameOf = (fan: Seat): string => at(seats, fan).occupant.name;
</script>

<template>
  <AppDialog open :title="opinionText.title" @update:open="emit('close')">
    <AppSelect v-model="seat" :label="opinionText.whose" :options="choices" />
    <div v-if="review" class="theory-look" role="group" :aria-label="opinionText.title" tabindex="0">
      <p class="summary">{{ review.summary }}</p>
      <p v-if="review.tip && seats[seat]?.occupant.kind !== 'bot'" class="tip">{{ review.tip }}</p>
      <ol v-if="review.steps.length > 0" class="th-paper">
        <li
          v-for="({ from, to, verdict, note, lovedBy }, index) in review.steps"
          :key="index"
          :class="verdict"
        >
          <StepMark class="mark" :verdict />
          <span class="pair"
            ><bdi>{{ from }}</bdi> – <bdi>{{ to }}</bdi></span
          >
          <span class="note">
            <b>{{
              lovedBy.length > 0 ? opinionText.lovedBy(lovedBy.map(nameOf)) : opinionText.verdicts[verdict]
            }}</b>
            {{ note }}
          </span>
        </li>
      </ol>
    </div>
    <p v-else class="summary muted" role="status">
      {{ reviews ? opinionText.noAnswer : opinionText.thinking }}
    </p>
  </AppDialog>
</template>

<style scoped>
.summary {
  margin-block: 0.6rem;
  font-weight: 600;
}
.tip {
  margin-bottom: 0.8rem;
  padding: 0.5rem 0.8rem;
  color: var(--th-ink);
  background: var(--th-pad);
  border-radius: 0.3rem;
}
p,
li {
  overflow-wrap: anywhere;
}
ol {
  padding: 0;
  list-style: none;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 0.7rem;
  padding: 0.35rem 0.7rem;
  line-height: 1.25;
}
li + li {
  border-top: 1px dashed #b5a68c;
}
.loved {
  background: var(--th-rose);
}
.mark {
  grid-row: span 2;
  align-self: center;
  font-size: 1.3rem;
}
.pair {
  padding-top: 0.15em;
  font-family: var(--font-typewriter);
}
.note {
  font-size: 0.85rem;
  color: var(--th-faint-ink);
}
</style>
