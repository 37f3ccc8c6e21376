<script setup lang="ts">
import { computed } from 'vue';
import { tableText, writeText } from '@shared/text/theory';
import AppButton from '@renderer/components/AppButton.vue';
import StringBoard from '../board/StringBoard.vue';
import StageFrame from '../StageFrame.vue';
import { useOpenChoice } from '../use-choices';
import { useTheory } from '../use-theory';
import CulpritChoice from './CulpritChoice.vue';
import ListEditor from './ListEditor.vue';
import WaitingRoom from './WaitingRoom.vue';

const { table, view, round, asked, screen, promptKey } = useTheory();

/** Paper is for those who share a screen; a phone has a keyboard of its own. */
const onPaper = useOpenChoice(
  'paper',
  () => view.value.options.paper && table.isHost && !table.snapshot.value.draft?.text,
);

const headline = computed(() => {
  if (view.value.phase === 'accuse') return writeText.lateTheirs(table.nameOf(round.value.architect));
  return screen.value?.entries ? writeText.handedIn : writeText.everyoneWrites;
});
</script>

<template>
  <CulpritChoice
    v-if="asked === 'accuse'"
    :key="`late ${promptKey}`"
    :headline="writeText.late"
    :hint="writeText.lateHint"
  />
  <CulpritChoice
    v-else-if="asked && onPaper"
    :key="`paper ${promptKey}`"
    :headline="writeText.paper"
    :hint="writeText.paperHint"
  >
    <AppButton @click="onPaper = false">{{ writeText.typeInstead }}</AppButton>
  </CulpritChoice>
  <ListEditor v-else-if="asked" :key="promptKey" :headline="writeText.yours" :hint="writeText.hint" nudges>
    <AppButton v-if="view.options.paper" @click="onPaper = true">{{ writeText.paperInstead }}</AppButton>
  </ListEditor>
  <StageFrame v-else :headline="headline" :hint="tableText.waitingFor(view.waiting.map(table.nameOf))">
    <StringBoard
      v-if="screen?.entries?.length"
      class="own"
      :entries="screen.entries"
      :label="writeText.preview"
      complete
    />
    <WaitingRoom v-else :title="writeText.yours" :note="writeText.howTo" />
  </StageFrame>
</template>

<style scoped>
.own {
  margin: 0.4rem 0.8rem;
}
</style>
