<!-- Tokens are turned in secret, and then the Powers card turns. -->
<script setup lang="ts">
import { computed, watch } from 'vue';
import { POWERS } from '@shared/games/theory/contract';
import { finaleText } from '@shared/text/theory';
import { powerNames } from '@shared/text/theory-rules';
import { motionMs } from '@renderer/kit/motion';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import { useCue } from '@renderer/tv/context';
import TvScene from '@renderer/tv/TvScene.vue';
import TvWaiting from '@renderer/tv/TvWaiting.vue';
import PowerMark from '../art/PowerMark.vue';
import PowersCase from '../art/PowersCase.vue';
import { useTheory } from '../use-theory';

const { table, view, round } = useTheory();
const cue = useCue();

const isSplitting = computed(() => view.value.phase === 'split');
const headline = computed(() => {
  const { finale } = view.value;
  if (finale) return cue.value?.kind === 'turning' ? finaleText.drumRoll : finaleText.power(finale.power);
  return isSplitting.value ? finaleText.yours : finaleText.revealTheirs(table.nameOf(round.value.architect));
});
/** The card keeps the length of its turn, or its animation would start again at the next cue. */
const turnMs = computed<number>((before) => (cue.value?.kind === 'turning' ? cue.value.ms : (before ?? 0)));
/** A card that cannot be seen to turn stays in its case until it is announced. */
const shown = computed(() =>
  cue.value?.kind === 'turning' && motionMs(1) === 0 ? undefined : view.value.finale?.power,
);

watch(
  () => cue.value?.kind,
  (kind) => {
    playSound(kind === 'turning' ? 'drumRoll' : 'reveal');
    if (kind === 'power') speak(headline.value);
  },
);
</script>

<template>
  <TvScene :name="cue?.kind ?? view.phase" :headline :foot="finaleText.hint">
    <div class="powers-page" :style="{ '--rows': isSplitting ? Math.ceil(view.seatCount / 4) : 0 }">
      <div class="altar" :style="{ '--suspense': `${turnMs}ms` }">
        <p v-for="power in view.finale ? [] : POWERS" :key="power" class="power tv-pop" :class="power">
          <PowerMark :power />{{ powerNames[power] }}
        </p>
        <PowersCase class="relic" :class="{ large: !isSplitting }" :power="shown" />
      </div>
      <TvWaiting v-if="isSplitting" />
    </div>
  </TvScene>
</template>

<style scoped>
.powers-page {
  display: grid;
  grid-template-rows: minmax(0, 1fr) calc(var(--rows) * 2.4rem + min(var(--rows), 1) * 2rem);
}

.altar {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr auto 1fr;
  place-items: center;
  padding-top: 1rem;
  overflow: clip;
}

.relic {
  grid-area: 1 / 2;
  font-size: 0.85rem;
}

.large {
  font-size: 1.25rem;
}

.power {
  display: grid;
  justify-items: center;
  font-size: 2.4rem;
}

.power svg {
  width: 11rem;
}
</style>
