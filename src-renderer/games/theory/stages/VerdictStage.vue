<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue';
import { MAX_REASON_LENGTH } from '@shared/games/theory/limits';
import { at } from '@shared/lists';
import { tableText as frameText } from '@shared/text/table';
import { opinionText, tableText, verdictText } from '@shared/text/theory';
import AppButton from '@renderer/components/AppButton.vue';
import { useExposes } from '../expose/use-exposes';
import { favouritesOf, tally } from '../favourites';
import { useOpinions } from '../opinions/use-opinions';
import { useShrinkToFit } from '../shrink-to-fit';
import StageFrame from '../StageFrame.vue';
import { useSecretChoice } from '../use-choices';
import { useMove } from '../use-move';
import { useTheory } from '../use-theory';
import ListCard from './ListCard.vue';

defineEmits<{ open: [dialog: 'picture' | 'review'] }>();

const { table, view, isLarge, round, asked, screen, writerOf } = useTheory();
const { make, isSent } = useMove();
const { make: goOn, isSent: isGoingOn } = useMove();

const { remarksOn, reviewOf } = useOpinions();

const ExposeClipping = defineAsyncComponent(() => import('../expose/ExposeClipping.vue'));
const exposes = useExposes();
const expose = computed(() => exposes.value.find((each) => each.round === round.value.number));

const choice = useSecretChoice('vote', () => null);
const reason = useSecretChoice('reason', () => '');

const lists = useTemplateRef('lists');
useShrinkToFit(lists, () =>
  [
    view.value.phase,
    ...round.value.lists.map(({ seat }) => [remarksOn(seat).length, reviewOf(seat)?.steps.length]),
  ].join(),
);

// Where the lists scroll, the one that the banner praises goes to the top, and again when marks lengthen a list above it.
watch(
  [
    () => round.value.votes && favouritesOf(round.value)[0]?.list.seat,
    () => round.value.lists.filter(({ seat }) => reviewOf(seat)).length,
  ],
  ([seat]) => {
    const [box, card] = [
      lists.value,
      lists.value?.querySelector<HTMLElement>(`.list:has([data-purse="${seat}"])`),
    ];
    const first = box?.querySelector<HTMLElement>('.list');
    if (card && first) box?.scrollTo({ top: card.offsetTop - first.offsetTop });
  },
  { flush: 'post' },
);

/** At a large table the awards put the favourites first, where a phone shows them without scrolling. */
const shown = computed(() =>
  isLarge.value && round.value.votes
    ? tally(round.value)
        .sort((a, b) => b.votes - a.votes)
        .map(({ list }) => list)
    : round.value.lists,
);

const voting = computed(() => asked.value === 'vote');
const chosen = computed(() => (round.value.votes ? null : (choice.value ?? screen.value?.vote)));
const endsLesson = computed(() => table.snapshot.value.tutorial && round.value.number === 1);
const onwards = computed(() => {
  if (endsLesson.value) return frameText.playOn;
  return round.value.number < view.value.roundCount ? verdictText.nextRound : verdictText.toTheEnd;
});
const firstRival = computed(() => round.value.lists.find(({ seat }) => seat !== view.value.seat)?.seat);

const potLine = computed(() => {
  const { pot, architect, culprits } = round.value;
  return (
    pot &&
    verdictText[pot.small ? 'smallPot' : 'pot'](
      writerOf(architect),
      at(culprits, pot.culprit),
      pot.matched.map((seat) => writerOf(seat)),
      pot.kept,
    )
  );
});
const ownSummary = computed(() => {
  const { seat } = view.value;
  const review = seat === null || table.sharedScreen.value ? undefined : reviewOf(seat);
  return review && opinionText.yours(review.summary);
});
const banner = computed(() => {
  if (voting.value) return { headline: verdictText.yours, hint: verdictText.hint };
  if (round.value.votes)
    return {
      headline: verdictText.favourites(favouritesOf(round.value).map(({ list }) => writerOf(list.seat))),
      hint: ownSummary.value,
    };
  return {
    headline: typeof chosen.value === 'number' ? verdictText.voted : verdictText.everyoneVotes,
    hint: tableText.waitingFor(view.value.waiting.map(table.nameOf)),
  };
});

const give = () =>
  voting.value && choice.value !== null && make({ type: 'vote', for: choice.value, reason: reason.value });
</script>

<template>
  <StageFrame v-bind="banner">
    <div class="verdict" @keydown.enter="$event.isComposing || give()">
      <input
        v-if="voting && choice !== null"
        v-model="reason"
        class="reason th-paper"
        :aria-label="verdictText.reason"
        :placeholder="verdictText.reason"
        :maxlength="MAX_REASON_LENGTH"
      />
      <ExposeClipping v-else-if="expose" class="expose th-pinned" :expose />
      <p v-else class="pot">{{ potLine }}</p>
      <div ref="lists" class="lists" role="group" :aria-label="verdictText.lists" tabindex="0">
        <ul>
          <ListCard v-for="list in shown" :key="list.seat" :list="list" :chosen="chosen === list.seat">
            <input
              v-if="voting && list.seat !== view.seat"
              v-model="choice"
              type="radio"
              name="vote"
              :value="list.seat"
              :aria-label="verdictText.choose(writerOf(list.seat))"
              :data-first="list.seat === firstRival ? '' : undefined"
            />
          </ListCard>
        </ul>
      </div>
    </div>
    <template #actions>
      <AppButton v-if="voting" variant="primary" :disabled="choice === null" :held="isSent" @click="give">
        {{ verdictText.give(choice === null ? undefined : writerOf(choice)) }}
      </AppButton>
      <AppButton v-if="round.votes" @click="$emit('open', 'review')">{{ opinionText.open }}</AppButton>
      <AppButton v-if="round.votes && endsLesson && table.isHost" @click="$router.push('/')">
        {{ frameText.leaveLesson }}
      </AppButton>
      <AppButton v-else-if="round.votes" @click="$emit('open', 'picture')">{{
        verdictText.picture
      }}</AppButton>
      <AppButton
        v-if="asked === 'continue'"
        variant="primary"
        data-first
        :held="isGoingOn"
        @click="goOn({ type: 'continue' })"
      >
        {{ onwards }}
      </AppButton>
    </template>
  </StageFrame>
</template>

<style scoped>
.verdict {
  display: grid;
  grid-template: minmax(2.5rem, auto) minmax(0, 1fr) / minmax(0, 1fr);
}
.pot,
.reason {
  place-self: center;
  max-width: calc(100% - 1rem);
  margin-top: 0.3rem;
  padding: 0.25rem 0.9rem;
  border-radius: 0.4rem;
}
.pot {
  font-size: 0.95rem;
  line-height: 1.25;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
  color: #f6efdf;
  background: var(--th-night);
}
.expose {
  justify-self: center;
  width: min(52rem, 100% - 1.2rem);
  margin-top: 0.6rem;
  font-size: 0.95rem;
  rotate: -0.4deg;
  animation: th-drop 0.35s ease-out;
}
.reason {
  width: 28rem;
  background: var(--th-pad);
  border: 0.1rem solid var(--th-ink);
}
.reason::placeholder {
  color: var(--th-faint-ink);
}
.lists {
  display: grid;
  align-content: safe center;
  overflow: hidden auto;
  outline-offset: -0.2rem;
  scrollbar-color: var(--th-wood) transparent;
}
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5em;
  padding: 0.7rem 1rem;
  list-style: none;
}
[data-large] ul {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
[data-crowded] ul {
  gap: 0.3em;
  padding: 0.5rem;
}
@container table (max-width: 50rem) {
  .lists {
    --scrolls: 1;
  }

  .lists ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    padding-inline: 0.6rem;
    font-size: 0.92rem;
  }

  [data-large] .lists ul {
    gap: 0.5rem;
    font-size: 0.85rem;
  }

  .expose {
    font-size: 0.8rem;
  }

  [data-large][data-phase='continue'] .verdict:has(.pot) {
    grid-template-rows: minmax(0, 1fr);
  }

  [data-large][data-phase='continue'] .pot {
    display: none;
  }

  .pot {
    margin-block: 0.2rem;
    font-size: 0.8rem;
  }
}
</style>
