<script setup lang="ts">
import { Lightbulb } from 'lucide-vue-next';
import { computed, useTemplateRef } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import { useShortcuts } from '@renderer/kit/keys';
import SeatBadge from '@renderer/table/SeatBadge.vue';
import TutorialEnd from '@renderer/table/TutorialEnd.vue';
import TutorialTip from '@renderer/table/TutorialTip.vue';
import { range } from '@shared/lists';
import { tutorialText } from '@shared/text/scorpion-guide';
import { boardText, handText } from '@shared/text/scorpion-table';
import CardClipping from './board/CardClipping.vue';
import { useDrag } from './board/drag';
import { useKeys } from './board/keys';
import PasteBoard from './board/PasteBoard.vue';
import { useTravel } from './board/travel';
import HandTray from './desk/HandTray.vue';
import HeadlineGalley from './desk/HeadlineGalley.vue';
import { useHint } from './desk/hint';
import NewsBanner from './desk/NewsBanner.vue';
import ProofPanel from './desk/ProofPanel.vue';
import ReworkTray from './desk/ReworkTray.vue';
import { lessonFor } from './guide/tutorial';
import { usePlay } from './play';

defineEmits<{ open: [headline: string]; answer: [] }>();
const play = usePlay();
const { view, placing, held, preview } = play;

const room = useTemplateRef('room');
const { pointer, press } = useDrag(play);
const { focusBoard } = useKeys(play, room);
useTravel(play, room);

const fetchHint = useHint(play);
const askForHint = () => fetchHint().then(focusBoard);
useShortcuts({ h: askForHint, H: askForHint });

const lesson = computed(() => lessonFor(view.value));
</script>

<template>
  <div
    ref="room"
    class="newsroom"
    :style="{ '--staff-rows': Math.ceil(view.seatCount / 3) }"
    @pointerdown="press"
  >
    <div class="top">
      <div class="staff" role="group" :aria-label="boardText.staff">
        <SeatBadge v-for="seat in range(view.seatCount)" :key="seat" :seat="seat" compact />
      </div>
      <NewsBanner class="banner" @answer="$emit('answer')">
        <AppButton v-if="placing" size="small" :icon="Lightbulb" aria-keyshortcuts="H" @click="askForHint">
          {{ handText.hint }}
        </AppButton>
      </NewsBanner>
    </div>

    <div class="work">
      <PasteBoard class="paste" />
      <ReworkTray v-if="held?.onGrid" class="tray" :held="held" />
      <HandTray v-else-if="!view.finished" class="tray" @picked="focusBoard" />
    </div>

    <div class="side">
      <TutorialEnd v-if="lesson === 'onwards'" class="tip" :title="tutorialText.onwards.title">{{
        tutorialText.onwards.body
      }}</TutorialEnd>
      <TutorialTip v-else-if="lesson" class="tip" :title="tutorialText[lesson].title">
        {{ tutorialText[lesson].body }}
      </TutorialTip>
      <ProofPanel class="stone" />
      <div class="below"><HeadlineGalley class="list" @open="$emit('open', $event)" /></div>
    </div>

    <Teleport to="body">
      <div
        v-if="pointer && held && !preview"
        class="newsprint dragged"
        :style="{ left: `${pointer.x}px`, top: `${pointer.y}px` }"
      >
        <CardClipping :kind="held.card.kind" :text="held.card.faces[held.answer] ?? ''" />
      </div>
    </Teleport>
  </div>
</template>

<style scoped>
.newsroom {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(21rem, 30%, 30rem);
  gap: 0.6rem 0.8rem;
  height: 100%;
  min-height: 34rem;
  padding: 0.6rem 0.8rem 0.8rem;
  overflow: clip;
}
.top {
  grid-column: span 2;
  display: flex;
  align-items: center;
  gap: 1.2rem;
}
.staff {
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, max-content);
  gap: 0.8rem;
  max-width: 58%;
}
.banner {
  flex: 1;
}
.work,
.side {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
}
.below {
  display: contents;
}
.paste,
.list {
  flex: 1;
}
.tray {
  flex: none;
  min-height: 7.4rem;
}
.stone {
  order: 1;
  min-height: 7.4rem;
}
.dragged {
  position: fixed;
  z-index: 50;
  width: 7rem;
  height: 4rem;
  translate: -50% -60%;
  rotate: -5deg;
  pointer-events: none;
}
/* The board takes what the instructions and the hand leave of the screen. The staff and the headlines hang below it. */
@container table (max-width: 50rem) {
  .newsroom {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    min-height: 0;
    padding: 0 0.4rem;
    overflow: hidden auto;
    /* Whatever is scrolled into view stays clear of the banner. */
    scroll-padding-top: 4rem;
  }
  .top,
  .work,
  .side {
    display: contents;
  }
  .staff {
    order: 4;
    grid-auto-flow: row;
    grid-template-columns: repeat(auto-fit, minmax(30%, 1fr));
    grid-auto-rows: 2.8rem;
    gap: 0 0.5rem;
    max-width: none;
    height: 0;
    min-height: 0;
    padding-inline: 0.3rem;
  }
  .newsroom .banner {
    position: sticky;
    top: 0;
    z-index: 3;
    margin-top: 0.35rem;
    flex: none;
    flex-wrap: nowrap;
    min-height: 3.5rem;
    padding-left: 0.6rem;
    font-size: 0.85rem;
  }
  .newsroom .tip {
    flex: none;
    padding: 0.35rem 0.6rem;
    font-size: 0.8rem;
  }
  .paste {
    order: 1;
    flex: 0 1 95cqw;
    min-height: 12rem;
  }
  .stone {
    order: 2;
    flex: none;
    min-height: 5rem;
  }
  .tray {
    order: 3;
    min-height: 10.3rem;
  }
  .below {
    position: relative;
    top: calc(var(--staff-rows) * 2.8rem + 0.2rem);
    display: block;
    order: 5;
    height: 0;
    min-height: 0;
    margin-top: -0.35rem;
  }
}
</style>
