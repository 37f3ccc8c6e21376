<!-- The finished paper: read out headline by headline, and then left on the stand. -->
<script setup lang="ts">
import { Star } from 'lucide-vue-next';
import { computed, watch } from 'vue';
import { leadersOf } from '@shared/audience';
import type { Headline, ScorpionTypes } from '@shared/games/scorpion/contract';
import type { CueKind } from '@shared/games/scorpion/scenes';
import { galleyText, paperText } from '@shared/text/scorpion-table';
import { scorpionTvText as text, tvText } from '@shared/text/television';
import SeatFace from '@renderer/components/SeatFace.vue';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import { useTable } from '@renderer/table/context';
import { useCue, usePoll } from '@renderer/tv/context';
import TvConfetti from '@renderer/tv/TvConfetti.vue';
import TvEnding from '@renderer/tv/TvEnding.vue';
import TvScene from '@renderer/tv/TvScene.vue';
import TvText from '@renderer/tv/TvText.vue';
import { useCredits } from '../credits';
import { starsOf } from '../desk/stars';
import { editionOf } from '../paper/edition';
import { useVerdict } from '../paper/verdict';
import PaperPiece from './PaperPiece.vue';
import PaperSheet from './PaperSheet.vue';
import ScoreStamp from './ScoreStamp.vue';

const table = useTable<ScorpionTypes>();
const view = computed(() => table.snapshot.value.view);
const cue = useCue<CueKind>();
const credits = useCredits();
const { verdict } = useVerdict({ table, view });
const poll = usePoll('lead');

const pieces = computed(() => editionOf(view.value, verdict.value, credits).pieces);
const roomsLead = computed(() => {
  const chosen = poll.value && !poll.value.open ? leadersOf(poll.value) : [];
  return pieces.value.find(({ headline }) => chosen.includes(headline.id));
});
const lead = computed(() => roomsLead.value ?? pieces.value[0]);
const picksOf = ({ id }: Headline) => poll.value?.tally?.find(({ choice }) => choice === id)?.count;
const foot = computed(() => (poll.value?.open ? text.pickLead(poll.value.picked) : paperText.motto));

const read = computed(() =>
  cue.value?.kind === 'headline' ? view.value.headlines[cue.value.index] : undefined,
);
const stars = computed(() => {
  const article = verdict.value?.articles.find(({ id }) => id === read.value?.id);
  return article && starsOf(article);
});
const layers = computed(() => [
  ...new Map(read.value?.cards.map(credits.layerOf).map((layer) => [layer.name, layer])).values(),
]);

watch(
  () => roomsLead.value?.headline.id,
  (id) => id && playSound('stamp'),
);
watch(
  () => `${cue.value?.kind} ${cue.value?.index}`,
  () => {
    if (cue.value?.kind === 'press') playSound('drumRoll');
    if (cue.value?.kind === 'verdict') playSound('fanfare');
    if (cue.value?.kind === 'verdict' && verdict.value) speak(verdict.value.grade);
    if (!read.value) return;
    playSound('type');
    speak([read.value.text, read.value.story?.text ?? ''].join('. '), read.value.author);
  },
  { immediate: true },
);
</script>

<template>
  <TvScene v-if="cue?.kind === 'press'" name="press" :headline="text.press">
    <PaperSheet class="spinning"><TvText class="banner" :text="text.extra" :max="10" /></PaperSheet>
  </TvScene>
  <TvScene
    v-else-if="read && cue"
    name="headline"
    :headline="text.headlineNumber(cue.index + 1, view.headlines.length)"
    :notes="[galleyText.direction[read.direction]]"
  >
    <PaperSheet>
      <PaperPiece
        :key="read.id"
        :headline="read"
        :byline="paperText.by(credits.tellerOf(read).name)"
        :story="read.story?.text ?? ''"
      >
        <div class="credits" :class="{ beside: read.story?.text }">
          <span><SeatFace v-for="occupant in layers" :key="occupant.name" :occupant /></span>
          <span v-if="stars" class="byline" role="img" :aria-label="galleyText.stars(stars)">
            <Star v-for="star in 5" :key="star" :fill="star <= stars ? 'currentColor' : 'none'" />
          </span>
        </div>
      </PaperPiece>
    </PaperSheet>
  </TvScene>
  <TvScene v-else-if="cue" name="verdict" :headline="paperText.verdict">
    <PaperSheet>
      <div v-if="verdict" class="verdict">
        <ScoreStamp class="score" :score="verdict.score" />
        <TvText class="banner tv-rise" :text="verdict.grade" :max="5" />
        <TvText class="story tv-rise" :text="verdict.verdict" :max="2.2" />
      </div>
      <TvText v-else class="banner" :text="galleyText.reading" :max="3" />
    </PaperSheet>
    <TvConfetti />
  </TvScene>
  <TvEnding v-else :key="roomsLead?.headline.id" v-slot="{ page }" :pages="2">
    <TvScene v-if="page === (roomsLead ? 1 : 0)" name="headlines" :headline="text.allHeadlines" :foot>
      <ol class="contents paper" :style="{ '--rows': view.options.size }">
        <li v-for="headline in view.headlines" :key="headline.id">
          <TvText class="line" :text="headline.text" :max="1.8" />
          <b v-if="picksOf(headline)" :key="picksOf(headline)" class="tv-gold tv-pop">{{
            tvText.votes(picksOf(headline) ?? 0)
          }}</b>
        </li>
      </ol>
    </TvScene>
    <TvScene v-else name="lead" :headline="roomsLead ? text.roomsLead : text.editorsLead" :foot>
      <PaperSheet>
        <PaperPiece
          v-if="lead"
          :key="lead.headline.id"
          :headline="lead.headline"
          :byline="lead.byline"
          :story="lead.story"
        >
          <ScoreStamp v-if="verdict" :score="verdict.score" />
        </PaperPiece>
      </PaperSheet>
    </TvScene>
  </TvEnding>
</template>

<style scoped>
.spinning {
  animation: spin calc(1.1s * var(--motion)) ease-out;
}

@keyframes spin {
  from {
    rotate: -720deg;
    scale: 0;
  }
}

.credits,
.credits > span {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.1em;
}

.credits {
  gap: 0.6em;
  font-size: 3.6rem;
}

.beside {
  flex-direction: column;
  font-size: 2rem;
}

.verdict {
  display: grid;
  grid-template: 1fr 1fr / auto minmax(0, 1fr);
  align-items: center;
  column-gap: 3rem;
  padding: 1.5rem 1rem;
  text-align: center;
}

.score {
  grid-row: 1 / -1;
  font-size: 1.9rem;
}

.contents {
  display: grid;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / 1fr 1fr;
  grid-auto-flow: column;
  column-gap: 2rem;
}

.paper.contents {
  padding: 0.4rem 1.4rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  border-bottom: 0.06rem solid var(--paper-rule);
}

.line {
  flex: 1;
}

li b {
  padding: 0.2rem 0.5rem;
  border-radius: 0.4rem;
  font-size: 1.2rem;
}
</style>
