<!-- A list is pinned up as it is read. -->
<script setup lang="ts">
import { MoveRight } from 'lucide-vue-next';
import { computed, watch } from 'vue';
import { at } from '@shared/lists';
import { theoryTvText as text } from '@shared/text/television';
import { opinionText, readText, tableText } from '@shared/text/theory';
import SeatFace from '@renderer/components/SeatFace.vue';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import TvScene from '@renderer/tv/TvScene.vue';
import TvText from '@renderer/tv/TvText.vue';
import MugShot from '../art/MugShot.vue';
import { pinnedEntries } from '../board/pinned';
import { useOpinions } from '../opinions/use-opinions';
import PinBoard from './PinBoard.vue';
import { useRound } from './use-round';

const { table, view, round, roundNote, faceOf } = useRound();
const { remarksOn } = useOpinions();

const list = computed(() => at(round.value.lists, round.value.lists.length - 1));
const reader = computed(() => faceOf(list.value.seat));
const pinned = computed(() => pinnedEntries(list.value, round.value.culprits));
const pair = computed(() => list.value.entries.slice(-2).map((entry) => entry.text));
const accused = computed(() =>
  list.value.told ? round.value.culprits[list.value.culprit ?? -1] : undefined,
);
const headline = computed(() => {
  const { name } = reader.value;
  if (accused.value) return readText.accuses(name, accused.value);
  if (list.value.told) return readText.accusesNobody(name);
  return list.value.paper ? readText.paper(name) : readText.theirs(name);
});

watch(list, (now, before) => {
  if (now.seat !== before.seat) return playSound('flip');
  if (now.told && !before.told) playSound('stamp');
  if (now.entries.length <= before.entries.length) return;
  if (!now.told) playSound('pin');
  // People read their own lists.
  if (table.snapshot.value.seats[now.seat]?.occupant.kind === 'bot') speak(pair.value.join(', '), now.seat);
});
</script>

<template>
  <TvScene
    name="read"
    :headline
    :notes="[roundNote, text.listNumber(round.lists.length, view.seatCount)]"
    :face="reader"
    :foot="round.conspiracy.title"
  >
    <div class="reading">
      <div class="board th-cork">
        <PinBoard v-if="pinned.length > 0" :key="list.seat" :entries="pinned" />
        <div v-else :key="list.seat" class="opening th-paper th-pinned tv-slam">
          <SeatFace :occupant="reader" />
          <TvText
            :text="list.told ? tableText.nothingWritten : tableText.explanation(reader.name)"
            :max="4.5"
          />
        </div>
      </div>
      <div v-if="list.told" class="verdict" data-testid="reactions">
        <div v-if="accused" class="accused th-paper th-culprit tv-slam">
          <MugShot :name="accused" />
          <span class="th-stamp">{{ text.accused }}</span>
        </div>
        <div
          v-for="({ speaker, mood, text: said }, index) in remarksOn(list.seat)"
          :key="index"
          class="remark th-paper tv-pop"
          :style="{ '--delay': `${0.3 + index * 0.6}s` }"
        >
          <SeatFace v-if="speaker" :occupant="speaker" />
          <TvText
            :text="text.remark(opinionText.moods[mood](speaker?.name ?? opinionText.someone), said)"
            :max="1.6"
          />
        </div>
      </div>
      <div v-else-if="pair.length > 0" :key="list.entries.length" class="pair tv-panel">
        <TvText class="typed" :text="pair[0] ?? ''" :max="2.8" />
        <MoveRight aria-hidden="true" />
        <TvText class="typed next tv-pop" :text="pair[1] ?? ''" :max="2.8" />
      </div>
    </div>
  </TvScene>
</template>

<style scoped>
.reading {
  display: grid;
  grid-template: 23rem minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5rem;
}

.board {
  display: grid;
  place-content: center;
}

.opening {
  display: grid;
  grid-template: 11rem / auto 28rem;
  align-items: center;
  gap: 1.5rem;
  padding: 1rem 2rem;
  background: var(--th-pad);
  font: 700 9rem var(--font-hand);
  rotate: -2deg;
}

.pair {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: 1rem;
  padding: 0.3rem 1rem 0;
  font-size: 2.8rem;
}

.next {
  color: #ffdf8e;
}

.verdict {
  display: flex;
  justify-content: center;
  gap: 0.8rem;
}

.accused,
.remark {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.2rem 0.7rem;
}

.accused {
  font-size: 1.4rem;
}

.accused svg {
  height: 4rem;
}

.remark {
  flex: 0 1 34rem;
  border-radius: 1rem 1rem 1rem 0.15rem;
  font-size: 3.2rem;
  font-weight: 400;
}

.remark > :last-child {
  flex: 1;
}
</style>
