<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { highlightText } from '@shared/text/evening';
import { finaleText } from '@shared/text/theory';
import { logText } from '@shared/text/theory-rules';
import AppButton from '@renderer/components/AppButton.vue';
import HighlightCards from '@renderer/evening/HighlightCards.vue';
import { useHighlights } from '@renderer/evening/use-highlights';
import GameOverActions from '@renderer/table/GameOverActions.vue';
import { useSuspense } from '@renderer/table/suspense';
import { playSound } from '@renderer/kit/sound';
import PowersCase from '../art/PowersCase.vue';
import StageFrame from '../StageFrame.vue';
import { SUSPENSE_MS } from '../suspense';
import { useTheory } from '../use-theory';
import FinalCount from './FinalCount.vue';

const { table, view, round, asked } = useTheory();

/** Only a reveal that happens before our eyes is drawn out; a finished game opens on its result. */
const drawnOut = ref(false);
const inSuspense = useSuspense();
watch(inSuspense, () => (drawnOut.value = true));

const result = computed(() => (inSuspense.value ? null : view.value.finale));
watch(
  () => result.value !== null,
  (isShown) => isShown && playSound('win'),
);

const highlights = useHighlights();

const banner = computed(() => {
  if (result.value) return { headline: logText.winners(result.value.winners.map(table.nameOf)) };
  if (inSuspense.value) return { headline: finaleText.drumRoll };
  if (asked.value) return { headline: finaleText.revealYours, hint: finaleText.revealHint };
  return { headline: finaleText.revealTheirs(table.nameOf(round.value.architect)) };
});
</script>

<template>
  <StageFrame v-bind="banner">
    <div
      class="reveal"
      :class="{ counted: result }"
      :style="{ '--suspense': `${drawnOut ? SUSPENSE_MS : 0}ms` }"
    >
      <PowersCase class="powers" :power="view.finale?.power" />
      <FinalCount v-if="result" class="final-count" :finale="result" />
      <div v-if="result" class="jokes" tabindex="0" role="group" :aria-label="highlightText.label">
        <HighlightCards :highlights />
      </div>
    </div>
    <template #actions>
      <AppButton v-if="asked" variant="primary" data-first @click="table.act({ type: 'reveal' })">{{
        finaleText.reveal
      }}</AppButton>
      <GameOverActions v-if="result" />
    </template>
  </StageFrame>
</template>

<style scoped>
.reveal {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 0fr) minmax(0, 0fr);
  place-items: center;
  padding: 1rem;
  overflow: hidden;
  transition: grid-template-columns 0.6s;
}
.counted {
  grid-template-columns: minmax(0, 0.6fr) minmax(0, 1.25fr) minmax(0, 1.15fr);
  column-gap: 0.8rem;
}
.counted .powers {
  font-size: 0.55rem;
}
.jokes {
  width: 100%;
  max-height: 100%;
  padding: 0.4rem;
  overflow: hidden auto;
  animation: appear calc(0.5s * var(--motion)) calc(1.8s * var(--motion)) backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
.powers {
  font-size: 1.1rem;
  transition: font-size 0.6s;
}
@container table (max-width: 50rem) {
  .reveal {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.8rem 0.6rem;
  }
  .counted {
    grid-template-rows: repeat(3, max-content);
    align-content: safe center;
    overflow-y: auto;
  }
  .counted .final-count,
  .jokes {
    max-height: none;
    overflow: visible;
  }
  [data-large] .counted .powers {
    display: none;
  }
  .powers {
    font-size: 0.9rem;
  }
  .counted .powers {
    font-size: 0.36rem;
  }
}
</style>
