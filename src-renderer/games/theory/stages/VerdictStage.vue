<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { MAX_REASON_LENGTH } from '@shared/games/theory/limits';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { tableText, verdictText } from '@shared/text/theory';
import AppButton from '@renderer/components/AppButton.vue';
import RoundPicture from '../board/RoundPicture.vue';
import { favouritesOf } from '../favourites';
import StageFrame from '../StageFrame.vue';
import { useTheory } from '../use-theory';
import ListCard from './ListCard.vue';

const { table, view, round, asked, screen, promptKey } = useTheory();

const choice = ref<Seat | null>(null);
const reason = ref('');
const picturing = ref(false);
watch(promptKey, () => ([choice.value, reason.value] = [null, '']));

const voting = computed(() => asked.value === 'vote');
const chosen = computed(() => (round.value.votes ? null : (choice.value ?? screen.value?.vote)));
const firstRival = computed(() => round.value.lists.find(({ seat }) => seat !== view.value.seat)?.seat);

const potLine = computed(() => {
  const { pot, architect, culprits } = round.value;
  return (
    pot &&
    verdictText.pot(
      table.nameOf(architect),
      at(culprits, pot.culprit),
      pot.matched.map(table.nameOf),
      pot.kept,
    )
  );
});
const banner = computed(() => {
  if (voting.value) return { headline: verdictText.yours, hint: verdictText.hint };
  if (round.value.votes)
    return {
      headline: verdictText.favourites(favouritesOf(round.value).map(({ list }) => table.nameOf(list.seat))),
    };
  return {
    headline: typeof chosen.value === 'number' ? verdictText.voted : verdictText.everyoneVotes,
    hint: tableText.waitingFor(view.value.waiting.map(table.nameOf)),
  };
});

const give = () =>
  voting.value &&
  choice.value !== null &&
  table.act({ type: 'vote', for: choice.value, reason: reason.value });
</script>

<template>
  <StageFrame v-bind="banner">
    <div
      class="verdict"
      :class="{ few: view.seatCount <= 4 }"
      role="group"
      :aria-label="verdictText.lists"
      tabindex="0"
      @keydown.enter="give"
    >
      <p class="pot">{{ potLine }}</p>
      <ul>
        <ListCard v-for="list in round.lists" :key="list.seat" :list="list" :chosen="chosen === list.seat">
          <input
            v-if="voting && list.seat !== view.seat"
            v-model="choice"
            type="radio"
            name="vote"
            :value="list.seat"
            :aria-label="verdictText.choose(table.nameOf(list.seat))"
            :data-first="list.seat === firstRival ? '' : undefined"
          />
        </ListCard>
      </ul>
      <input
        v-if="voting && choice !== null"
        v-model="reason"
        class="reason th-paper"
        :aria-label="verdictText.reason"
        :placeholder="verdictText.reason"
        :maxlength="MAX_REASON_LENGTH"
      />
    </div>
    <RoundPicture v-if="picturing" @close="picturing = false" />
    <template #actions>
      <AppButton v-if="voting" variant="primary" :disabled="choice === null" @click="give">
        {{ verdictText.give(choice === null ? undefined : table.nameOf(choice)) }}
      </AppButton>
      <AppButton v-if="round.votes" @click="picturing = true">{{ verdictText.picture }}</AppButton>
      <AppButton
        v-if="asked === 'continue'"
        variant="primary"
        data-first
        @click="table.act({ type: 'continue' })"
      >
        {{ round.number < view.roundCount ? verdictText.nextRound : verdictText.toTheEnd }}
      </AppButton>
    </template>
  </StageFrame>
</template>

<style scoped>
.verdict {
  --list-size: 0.92rem;
  display: flex;
  flex-direction: column;
  justify-content: safe center;
  gap: 0.8rem;
  padding: 0.5rem 1rem 0.8rem;
  overflow: hidden auto;
  outline-offset: -0.2rem;
  scrollbar-color: var(--th-wood) transparent;
}
.few {
  --list-size: 1.08rem;
}
.pot {
  align-self: center;
  margin: 0;
  padding: 0.25rem 0.9rem;
  font-size: 0.95rem;
  text-align: center;
  overflow-wrap: anywhere;
  color: #f6efdf;
  background: var(--th-night);
  border-radius: 0.4rem;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.8rem;
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  width: calc((100% - 1.6rem) / 3);
}
.few li {
  width: calc(50% - 0.4rem);
}
.reason {
  position: sticky;
  bottom: 0;
  z-index: 2;
  align-self: center;
  width: min(100%, 28rem);
  min-height: 2.4rem;
  padding: 0 0.8rem;
  font: inherit;
  background: var(--th-pad);
  border: 0.1rem solid var(--th-ink);
}
.reason::placeholder {
  color: var(--th-faint-ink);
}
@container table (max-width: 50rem) {
  .verdict {
    --list-size: 0.92rem;
    padding-inline: 0.6rem;
  }
  .verdict li {
    width: 100%;
  }
  .pot {
    font-size: 0.82rem;
  }
  /* At the top, where the keyboard cannot cover it. */
  .reason {
    inset: 0 auto auto;
    order: -1;
  }
}
</style>
