<script setup lang="ts">
import { computed, ref } from 'vue';
import { ladderText as text } from '@shared/text/ladder';
import ScreenFrame from '../components/ScreenFrame.vue';
import { gameUi } from '../games/registry';
import OwnRating from '../profiles/OwnRating.vue';
import { useStanding } from '../profiles/standing';
import LadderStep from './LadderStep.vue';
import OpponentCard from './OpponentCard.vue';

const standing = useStanding();
const rungs = computed(() =>
  gameUi('generals').bots.flatMap((bot) => {
    const record = standing.value?.rungs.find((rung) => rung.bot === bot.id);
    return record ? { bot, won: record.won, lost: record.lost } : [];
  }),
);
const beaten = computed(() => rungs.value.filter(({ won }) => won > 0).length);

const picked = ref<string>();
const shown = computed(() =>
  rungs.value.find(
    ({ bot }) => bot.id === (picked.value ?? standing.value?.pending?.bot ?? standing.value?.next),
  ),
);
</script>

<template>
  <ScreenFrame :title="text.title" data-game="generals">
    <template #actions>
      <OwnRating
        v-if="standing?.games"
        class="rating"
        :rating="standing.rating"
        :provisional="standing.provisional"
      />
      <p v-if="standing" class="muted">{{ text.progress(beaten, rungs.length) }}</p>
    </template>
    <div v-if="shown" class="ladder">
      <OpponentCard class="opponent" v-bind="shown" :is-pending="shown.bot.id === standing?.pending?.bot" />
      <div class="steps" role="radiogroup" :aria-label="text.opponents">
        <LadderStep
          v-for="({ bot, won }, index) in rungs"
          :key="bot.id"
          :bot
          :height="index / (rungs.length - 1)"
          :mark="won > 0 ? 'beaten' : bot.id === standing?.next ? 'next' : undefined"
          :chosen="bot === shown.bot"
          @choose="picked = bot.id"
        />
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.rating {
  margin-right: 1rem;
}

.ladder {
  display: grid;
  height: 100%;
  min-height: 36rem;
  max-height: 48rem;
}

/* The card sits in the corner that the stairs leave empty. */
.opponent,
.steps {
  grid-area: 1 / 1;
}

.opponent {
  z-index: 1;
  align-self: start;
  width: 49%;
}

.steps {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.3rem;
}

@media (max-width: 900px) {
  .ladder {
    gap: 1rem;
    height: auto;
    min-height: 0;
    max-height: none;
  }

  .opponent,
  .steps {
    grid-area: auto;
    width: auto;
  }

  .steps {
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    grid-auto-flow: row;
    row-gap: 1rem;
  }
}
</style>
