<!-- The square as it fills, the cards in hand, and the latest news. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { PlacedCard, ScorpionTypes } from '@shared/games/scorpion/contract';
import { at, maxBy } from '@shared/lists';
import { BEAT_MS } from '@shared/preferences';
import { beatsToRead } from '@shared/scenes';
import { bannerText, boardText, handText, proofText } from '@shared/text/scorpion-table';
import { scorpionTvText as text } from '@shared/text/television';
import { useTable } from '@renderer/table/context';
import TvScene from '@renderer/tv/TvScene.vue';
import TvText from '@renderer/tv/TvText.vue';
import { boxOf, frameAround } from '../board/layout';
import { useCredits } from '../credits';
import ScorpionMark from '../paper/ScorpionMark.vue';
import { useSounds } from '../sounds';
import TvClipping from './TvClipping.vue';

/** A story stays up this much longer than it takes to read. */
const SPARE_BEATS = 4;

const { snapshot, nameOf } = useTable<ScorpionTypes>();
const view = computed(() => snapshot.value.view);
const credits = useCredits();
useSounds({ view });

const frame = computed(() => {
  const { grid, options } = view.value;
  return frameAround(grid.length > 0 ? grid : [{ row: 0, column: 0 }], options.size);
});
const latest = computed(() =>
  view.value.grid.length > 0 ? maxBy(view.value.grid, ({ order }) => order) : null,
);

const toldId = ref<string | null>(null);
watch(view, (now, before) => {
  const isNew = (id: string, story: string): boolean =>
    before.headlines.some((earlier) => earlier.id === id && earlier.story?.text !== story);
  toldId.value =
    now.headlines.find(({ id, story }) => story?.text && isNew(id, story.text))?.id ?? toldId.value;
});
const told = computed(() => view.value.headlines.find(({ id, story }) => id === toldId.value && story?.text));
watch(toldId, (_id, _before, onCleanup) => {
  const ms = (SPARE_BEATS + beatsToRead(told.value?.story?.text)) * BEAT_MS.normal;
  const timer = setTimeout(() => (toldId.value = null), ms);
  onCleanup(() => clearTimeout(timer));
});

/** The headlines that the room is talking about. */
const news = computed(() => {
  const { headlines, request } = view.value;
  const topic = request?.headline ?? told.value?.id;
  return headlines.filter(({ id, cards }) =>
    topic ? id === topic : cards.some((card) => card.id === latest.value?.id),
  );
});
const isInNews = ({ id }: PlacedCard): boolean =>
  news.value.some(({ cards }) => cards.some((card) => card.id === id));

const speaker = computed(() => view.value.request?.author ?? view.value.mover);
const headline = computed(() => {
  const { finished, request, mover } = view.value;
  if (finished) return bannerText.finished;
  return request ? text.asks(nameOf(request.by), nameOf(request.author)) : bannerText.turnOf(nameOf(mover));
});
</script>

<template>
  <TvScene
    name="square"
    :headline
    :notes="[boardText.progress(view.grid.length, view.options.size)]"
    :face="view.finished ? undefined : at(snapshot.seats, speaker).occupant"
    :foot="text.howTo"
  >
    <div class="newsroom">
      <div class="mat">
        <ul :aria-label="boardText.label" :style="{ '--size': view.options.size }">
          <li
            v-for="card in view.grid"
            :key="card.id"
            class="tv-slam"
            :class="{ lit: isInNews(card), latest: card.id === latest?.id }"
            :style="boxOf(frame, card)"
          >
            <TvClipping :kind="card.kind" :text="card.text" />
          </li>
        </ul>
      </div>
      <article v-if="told?.story?.text && !view.request" :key="told.id" class="told paper tv-rise">
        <TvText class="byline" :text="proofText.story(credits.tellerOf(told).name)" :max="1.5" />
        <TvText class="story" :text="told.story.text" :max="2" />
      </article>
      <ScorpionMark v-else-if="view.finished" class="mark tv-pop" />
      <aside v-else class="hand">
        <template v-for="card in view.hand" :key="card.id">
          <h2 class="tv-label">{{ handText[card.kind] }}</h2>
          <ul class="tv-pop" :class="card.kind">
            <li v-for="(face, index) in card.faces" :key="index">
              <TvClipping :kind="card.kind" :text="face" />
            </li>
          </ul>
        </template>
      </aside>
      <div class="news paper">
        <TvText
          v-for="{ id, text: words } in news"
          :key="id"
          class="banner tv-rise"
          :text="words"
          :max="2.6"
        />
        <TvText v-if="news.length === 0" class="banner" :text="proofText.blank" :max="2.6" />
      </div>
    </div>
  </TvScene>
</template>

<style scoped>
.newsroom {
  display: grid;
  grid-template: minmax(0, 1fr) 4.8rem / minmax(0, 1fr) 15rem;
  gap: 0.5rem 0.8rem;
}

.mat {
  display: grid;
  padding: 0.25rem;
  border-radius: 0.5rem;
  background: var(--mat);
  box-shadow: var(--shadow-large);
}

.mat ul {
  position: relative;
  background: radial-gradient(circle, rgb(255 255 255 / 0.25) 0.18rem, #0000 0.2rem) 0 0 /
    calc(100% / var(--size)) calc(100% / var(--size));
}

.mat li {
  position: absolute;
  padding: 0.16rem 0.22rem;
  transition:
    top calc(0.4s * var(--motion)),
    left calc(0.4s * var(--motion));
}

.lit {
  background: var(--marker);
}

.latest {
  z-index: 1;
  border-radius: 0.2rem;
  outline: 0.15rem solid #fff;
}

.hand {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
}

.hand ul {
  display: grid;
  grid-auto-rows: 2.6rem;
  gap: 0.1rem;
}

.hand .headline {
  grid-auto-rows: 3.6rem;
  margin-bottom: 0.2rem;
  filter: drop-shadow(0 0 0.1rem #fff);
}

.mark {
  align-self: center;
}

.told {
  display: grid;
  grid-row: span 2;
  grid-template-rows: 2.3rem minmax(0, 1fr);
  padding: 0.3rem 0.6rem;
}

.news {
  display: grid;
  grid-column: 1 / -1;
  grid-auto-rows: minmax(0, 1fr);
  padding: 0.1rem 1rem;
}

.told + .news {
  grid-column: 1;
}

.news > * + * {
  box-shadow: 0 -0.06rem var(--paper-rule);
}
</style>
