<script setup lang="ts">
import { computed } from 'vue';
import { at } from '@shared/lists';
import { tableText as frameText } from '@shared/text/table';
import { readText, tableText } from '@shared/text/theory';
import AppButton from '@renderer/components/AppButton.vue';
import { pinnedEntries } from '../board/pinned';
import StringBoard from '../board/StringBoard.vue';
import RemarkBubbles from '../opinions/RemarkBubbles.vue';
import { useOpinions } from '../opinions/use-opinions';
import StageFrame from '../StageFrame.vue';
import { useOpenChoice } from '../use-choices';
import { useMove } from '../use-move';
import { useTheory } from '../use-theory';
import ListEditor from './ListEditor.vue';
import PairCaption from './PairCaption.vue';

const { table, view, round, asked, screen, writerOf } = useTheory();
const { make, isSent } = useMove();
const { make: showRest, isSent: isShowingRest } = useMove();

const { remarksOn } = useOpinions();

const list = computed(() => at(round.value.lists, round.value.lists.length - 1));
const name = computed(() => writerOf(list.value.seat));
const mine = computed(() => asked.value === 'read');
const source = computed(() => table.snapshot.value.seats[list.value.seat]?.sources.write);

const pinned = computed(() => pinnedEntries(list.value, round.value.culprits));

/** The prompter: the pair that the reader says next, known only to their own screen. */
const upcoming = computed(() => {
  const start = Math.max(0, list.value.entries.length - 1);
  return mine.value && !list.value.told ? (screen.value?.entries?.slice(start, start + 2) ?? []) : [];
});

const headline = computed(() => {
  const { told, culprit, paper } = list.value;
  if (told)
    return culprit === null
      ? readText.accusesNobody(name.value)
      : readText.accuses(name.value, at(round.value.culprits, culprit));
  if (paper) return readText.paper(name.value);
  return mine.value && !table.sharedScreen.value ? readText.yours : readText.theirs(name.value);
});
const hint = computed(() => {
  if (source.value) return frameText.source[source.value];
  if (!mine.value) return view.value.seat === null || table.replaying ? undefined : readText.listen;
  if (list.value.told) return undefined;
  return list.value.paper ? readText.paperHint : readText.hint;
});
const step = computed(() => {
  const { told, paper, entries } = list.value;
  if (told) return readText.restMyCase;
  if (paper) return readText.paperDone;
  return entries.length === 0 ? readText.begin : readText.next;
});

/** The editor shows the secret accomplice and the culprit, so a shared screen opens it behind the curtain. */
const typing = useOpenChoice('typing', () => false);
async function typeIn(): Promise<void> {
  typing.value = await table.askCurtain([list.value.seat]);
}
function backToPaper(): void {
  typing.value = false;
  table.standUp();
}
</script>

<template>
  <ListEditor v-if="typing && mine && screen" :headline="readText.typeIn" :hint="readText.typeInHint">
    <AppButton @click="backToPaper">{{ readText.back }}</AppButton>
  </ListEditor>
  <StageFrame v-else :headline="headline" :hint="hint">
    <div class="reading">
      <StringBoard
        :key="list.seat"
        :entries="pinned"
        :label="tableText.explanation(name)"
        :complete="list.told"
        stamped
      />
      <p v-if="pinned.length === 0" class="opening th-paper th-pinned">
        <bdi>{{ tableText.explanation(name) }}</bdi>
        <small v-if="list.paper || list.told">{{
          list.paper ? tableText.onPaper : tableText.nothingWritten
        }}</small>
      </p>
      <RemarkBubbles :remarks="remarksOn(list.seat)" />
      <PairCaption v-if="upcoming.length > 0" :pair="upcoming" :label="readText.say" />
      <PairCaption v-else :pair="list.entries.slice(-2)" />
    </div>
    <template v-if="mine" #actions>
      <AppButton v-if="list.paper && !list.told" @click="typeIn">{{ readText.typeIn }}</AppButton>
      <AppButton
        v-else-if="!list.told"
        :held="isShowingRest"
        @click="showRest({ type: 'read', rest: true })"
        >{{ readText.rest }}</AppButton
      >
      <AppButton class="step" variant="primary" data-first :held="isSent" @click="make({ type: 'read' })">{{
        step
      }}</AppButton>
    </template>
  </StageFrame>
</template>

<style scoped>
.reading {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 0.25rem;
  padding: 0.3rem 0.8rem 0.5rem;
}
.reading > :is(:first-child, .opening) {
  grid-area: 1 / 1;
}
.opening {
  display: grid;
  place-self: center;
  margin: 0;
  padding: 1.2rem 2rem;
  font: 700 min(2.8rem, 8vw) / 1.05 var(--font-hand);
  text-align: center;
  overflow-wrap: anywhere;
  background: var(--th-pad);
  rotate: -2deg;
  animation: th-drop 0.3s ease-out;
}
small {
  font-size: 0.6em;
}
.step {
  min-width: 9rem;
}
@container table (max-width: 50rem) {
  .reading {
    padding-inline: 0.4rem;
  }
}
</style>
