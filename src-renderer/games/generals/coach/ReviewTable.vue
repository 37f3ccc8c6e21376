<script setup lang="ts">
import { provide, watch } from 'vue';
import { replayContext } from '@renderer/history/replay-context';
import type { Position } from '@renderer/history/use-replay';
import TableArea from '@renderer/table/TableArea.vue';
import { tableKey, type TableContext } from '@renderer/table/context';
import type { GeneralsTypes } from '@shared/games/generals/contract';
import { REVIEW } from '@shared/text/generals-review';
import BoardLayout from '../board/BoardLayout.vue';
import BoardScreen from '../board/BoardScreen.vue';
import { provideScene } from '../scene';
import ReviewPanel from './ReviewPanel.vue';

const { ending } = defineProps<{ ending: Position }>();
const emit = defineEmits<{ close: [] }>();

const table = replayContext(() => ending) as TableContext<GeneralsTypes>;
provide(tableKey, table);
const { review } = provideScene(table);

void review.open();
watch(
  () => review.isOpen,
  () => emit('close'),
);
</script>

<template>
  <BoardScreen
    :title="REVIEW.ofGame(ending.ending.seats.map(({ occupant }) => occupant.name))"
    back="/history"
  >
    <TableArea>
      <BoardLayout>
        <template #aside><ReviewPanel /></template>
      </BoardLayout>
    </TableArea>
  </BoardScreen>
</template>
