<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef, type Component } from 'vue';
import type { Phase, RoundView } from '@shared/games/theory/contract';
import InfluenceToken from './art/InfluenceToken.vue';
import CaseFile from './board/CaseFile.vue';
import CountdownClock from './CountdownClock.vue';
import { provideOpinions } from './opinions/use-opinions';
import SeatRail from './SeatRail.vue';
import ArrangeStage from './stages/ArrangeStage.vue';
import ReadStage from './stages/ReadStage.vue';
import RevealStage from './stages/RevealStage.vue';
import SplitStage from './stages/SplitStage.vue';
import VerdictStage from './stages/VerdictStage.vue';
import WriteStage from './stages/WriteStage.vue';
import { provideDraft } from './use-choices';
import { useEffects } from './use-effects';
import { useTheory } from './use-theory';
import './theory.css';

const STAGES: Record<Phase, Component> = {
  arrange: ArrangeStage,
  write: WriteStage,
  accuse: WriteStage,
  read: ReadStage,
  vote: VerdictStage,
  continue: VerdictStage,
  split: SplitStage,
  reveal: RevealStage,
  over: RevealStage,
};

const { view, isLarge, asked, promptKey } = useTheory();
const finale = computed(() => ['split', 'reveal', 'over'].includes(view.value.phase));
provideDraft();
provideOpinions();
useEffects();

const DIALOGS = {
  picture: defineAsyncComponent(() => import('./board/RoundPicture.vue')),
  review: defineAsyncComponent(() => import('./opinions/ListReview.vue')),
};

/** Held here, since anyone can start the next round while someone else is still looking at this one. */
const dialog = shallowRef<{ name: keyof typeof DIALOGS; round: RoundView } | null>(null);
const open = (name: keyof typeof DIALOGS) => (dialog.value = { name, round: view.value.round });
const listeners = computed(() => (view.value.phase === 'continue' ? { open } : {}));
</script>

<template>
  <div
    class="theory theory-look"
    :data-large="isLarge || undefined"
    :data-phase="view.phase"
    :data-asked="asked"
    :data-prompt="promptKey"
  >
    <SeatRail class="rail" />
    <div class="board" :class="{ finale }">
      <div class="scenery th-cork" />
      <CaseFile v-if="!finale" class="case-file" />
      <component :is="STAGES[view.phase]" :key="view.round.number" v-on="listeners" />
      <CountdownClock />
    </div>
    <component :is="DIALOGS[dialog.name]" v-if="dialog" :round="dialog.round" @close="dialog = null" />
    <InfluenceToken class="spare" data-spare-token />
  </div>
</template>

<style scoped>
.theory {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr);
  gap: 0.7rem;
  height: 100%;
  padding: 0.7rem;
  /* A token may fly to a list that is scrolled away. */
  overflow: clip;
}
.board {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
  border: 0.5rem solid var(--th-wood);
  border-radius: 0.7rem;
  background: var(--th-cork);
  isolation: isolate;
}
/* Unseen itself: its copies are the tokens that fly. */
.spare {
  --token: 2.4rem;
  position: absolute;
  top: 0;
  left: 0;
  z-index: 5;
  opacity: 0;
  pointer-events: none;
}
.finale {
  color: #f6efdf;
  background: var(--th-night);
}
.finale .scenery {
  background: radial-gradient(ellipse at 50% 35%, #3d3152, var(--th-night) 70%);
}
/* Long lists and an exposé need the room more than the title does. */
.board:has([data-crowded], .expose) .case-file {
  display: none;
}
@container table (max-width: 50rem) {
  .theory {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0;
    padding: 0;
  }
  .board {
    border-width: 0.25rem 0 0;
    border-radius: 0;
  }
  /* A list that has been read holds all that the cards say, and its reaction needs their room. */
  .board:has(.said) .case-file {
    display: none;
  }
  /* Eleven lists need all of a phone, and each bears its writer's name and imposed words. */
  [data-large]:is([data-phase='vote'], [data-phase='continue']) .case-file {
    display: none;
  }
  /* Whatever is typed into stays in the top half, clear of the keyboard. */
  .theory:has(.editor) {
    grid-template-rows: minmax(0, 1fr);
  }
  .theory:has(.editor) :is(.rail, .case-file) {
    display: none;
  }
}
</style>
