<script setup lang="ts">
import { Copy, FileText, Image } from 'lucide-vue-next';
import { computed, defineAsyncComponent, nextTick, ref, useTemplateRef, watch } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import AppChoice from '@renderer/components/AppChoice.vue';
import ProgressBar from '@renderer/components/ProgressBar.vue';
import HighlightCards from '@renderer/evening/HighlightCards.vue';
import { useHighlights } from '@renderer/evening/use-highlights';
import { copyText, savePdf, savePicture } from '@renderer/kit/export';
import { kept } from '@renderer/kit/kept';
import GameOverActions from '@renderer/table/GameOverActions.vue';
import SeatBadge from '@renderer/table/SeatBadge.vue';
import { dayOfTable } from '@shared/daily';
import { range } from '@shared/lists';
import { boardText, paperText } from '@shared/text/scorpion-table';
import PasteBoard from '../board/PasteBoard.vue';
import NewsBanner from '../desk/NewsBanner.vue';
import { useCredits } from '../credits';
import { usePlay } from '../play';
import { editionAsText, editionOf } from './edition';
import FrontPage from './FrontPage.vue';
import { useVerdict } from './verdict';

const SquareResult = defineAsyncComponent(() => import('@renderer/daily/square/SquareResult.vue'));

defineEmits<{ open: [headline: string]; answer: [] }>();
const play = usePlay();
const { table, view, canAct } = play;
const { verdict, failed, retry } = useVerdict(play);

const day = table.isHost && !table.replaying && dayOfTable(table.snapshot.value.id);

const credits = useCredits();
const highlights = useHighlights();
const roomsLead = computed(() => highlights.value.find(({ kind }) => kind === 'lead')?.words[0]);
const edition = computed(() => editionOf(view.value, verdict.value, credits, roomsLead.value));
const writing = computed(() => table.snapshot.value.writing);
const isReady = computed(() => verdict.value !== null || failed.value);

const SIDES = [
  { value: 'page', label: paperText.frontPage },
  { value: 'square', label: paperText.square },
];
const shown = kept(`scorpion-side:${table.snapshot.value.id}`, 'page');

// A told story moves up the page, so the reader is taken with it.
const rack = useTemplateRef('rack');
let justTold: string | undefined;
watch(
  () => view.value.headlines.filter(({ story }) => story?.text).map(({ id }) => id),
  (told, before) => (justTold = told.find((id) => !before.includes(id)) ?? justTold),
);
watch(
  verdict,
  () => {
    rack.value?.querySelector(`[data-headline="${justTold}"]`)?.scrollIntoView({ block: 'center' });
    justTold = undefined;
  },
  { flush: 'post' },
);

/** A saved page is set afresh off screen, so that it is the same from a phone as from a television. */
const printing = ref(false);
const plate = useTemplateRef('plate');
async function print(save: typeof savePicture): Promise<void> {
  if (printing.value) return;
  printing.value = true;
  try {
    await nextTick();
    await document.fonts.ready;
    const page = plate.value?.firstElementChild;
    if (page instanceof HTMLElement) await save(page, paperText.name);
  } finally {
    printing.value = false;
  }
}
</script>

<template>
  <div class="pressroom">
    <div class="controls">
      <NewsBanner @answer="$emit('answer')" />
      <SquareResult v-if="day" :day />
      <div v-else class="staff" role="group" :aria-label="boardText.staff">
        <SeatBadge v-for="seat in range(view.seatCount)" :key="seat" :seat="seat" compact />
      </div>
      <p v-if="failed" role="alert">
        {{ paperText.noVerdict }} <AppButton size="small" @click="retry">{{ paperText.retry }}</AppButton>
      </p>
      <div v-if="writing" class="writing">
        {{ paperText.writing(writing) }}
        <ProgressBar :label="paperText.writeUp" :value="writing.done" :max="writing.total" />
      </div>
      <div class="keep">
        <AppChoice v-model="shown" class="sides" :label="paperText.show" :options="SIDES" hide-label />
        <AppButton :icon="Image" :disabled="!isReady" @click="print(savePicture)">
          {{ paperText.savePicture }}
        </AppButton>
        <AppButton :icon="FileText" :disabled="!isReady" @click="print(savePdf)">
          {{ paperText.savePdf }}
        </AppButton>
        <AppButton :icon="Copy" :disabled="!isReady" @click="copyText(editionAsText(edition))">
          {{ paperText.copy }}
        </AppButton>
      </div>
      <GameOverActions class="onwards" />
    </div>

    <PasteBoard v-if="shown === 'square'" class="stand" />
    <div v-else ref="rack" class="stand rack" tabindex="0" role="region" :aria-label="paperText.name">
      <HighlightCards v-if="highlights.length > 0" class="cuttings" :highlights />
      <FrontPage
        class="copy"
        v-bind="edition"
        :grid="view.grid"
        :editable="canAct"
        data-testid="front-page"
        @open="$emit('open', $event)"
      />
    </div>

    <div v-if="printing" ref="plate" class="plate" aria-hidden="true">
      <FrontPage v-bind="edition" :grid="view.grid" />
    </div>
  </div>
</template>

<style scoped>
.pressroom {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 16rem;
  gap: 0.8rem;
  height: 100%;
  padding: 0.8rem;
}
.stand {
  grid-area: 1 / 1;
}
.rack {
  padding: 1rem;
  overflow: hidden auto;
  border-radius: 0.7rem;
  background: var(--mat);
}
.rack .cuttings {
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  align-items: start;
  max-width: 62rem;
  margin: 0 auto 0.8rem;
  font-size: 0.85rem;
}
.copy {
  max-width: 62rem;
  margin: auto;
  box-shadow: 0 0.4rem 1.5rem rgb(0 0 0 / 45%);
  transform-origin: 50% 18rem;
  animation: spin calc(0.9s * var(--motion)) ease-out;
}
.controls,
.keep {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
}
.controls {
  gap: 0.9rem;
}
.controls :deep(strong) {
  display: block;
}
.staff {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
  gap: 0.5rem;
}
.writing {
  font-size: 0.85rem;
  overflow-wrap: anywhere;
}
.sides :deep(.segments),
.sides :deep(label),
.onwards > :deep(*) {
  flex: auto;
  text-align: center;
}
.onwards {
  margin-top: auto;
}
.onwards > :deep(.primary) {
  flex-basis: 100%;
}
.plate {
  position: fixed;
  top: 0;
  right: 200%;
  width: 2000px;
}
@keyframes spin {
  from {
    transform: scale(0.05) rotate(-720deg);
  }
}
@container table (max-width: 50rem) {
  .pressroom {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    height: auto;
    padding: 0.4rem;
  }
  .controls {
    display: contents;
  }
  .rack {
    padding: 0.4rem;
  }
  .stand {
    min-height: 95cqw;
  }
  .staff,
  .keep,
  .onwards {
    order: 1;
  }
  .onwards {
    position: sticky;
    bottom: 0;
    padding-block: 0.4rem;
    background: var(--bg);
    font-size: 0.85rem;
  }
  .onwards > :deep(.primary) {
    flex-basis: auto;
  }
  .onwards > :deep(button) {
    padding-inline: 0.5em;
  }
}
</style>
