<!-- The real board for one position, as in a puzzle or a lesson. It fills its parent. -->
<script setup lang="ts">
import { computed, provide, toRef, watch } from 'vue';
import TableArea from '@renderer/table/TableArea.vue';
import { tableKey } from '@renderer/table/context';
import type { Occupant } from '@shared/contract/snapshot';
import type { GeneralsView, Turn } from '@shared/games/generals/contract';
import type { LineStep } from '@shared/games/generals/line';
import { range } from '@shared/lists';
import { LINE } from '@shared/text/generals-line';
import { provideScene } from '../scene';
import BoardLayout from './BoardLayout.vue';
import { positionContext } from './position-context';

const props = defineProps<{
  /** It can be played while it has an `ask`. */
  view: GeneralsView;
  /** Turns to play out from `view`, of which the first `played` (one by default) are made at once. */
  line?: readonly LineStep[] | null;
  played?: number;
  /** Whoever sits at the near edge. */
  player?: Occupant;
}>();
const emit = defineEmits<{ turn: [turn: Turn]; /** The player has left the line. */ close: [] }>();

const occupants = computed(() =>
  range(props.view.position.rules.seatCount).map((seat): Occupant =>
    seat === props.view.seat
      ? (props.player ?? { kind: 'person', name: LINE.you })
      : { kind: 'bot', bot: 'general', name: LINE.opponent },
  ),
);
const table = positionContext(toRef(props, 'view'), occupants, (turn) => emit('turn', turn));
provide(tableKey, table);
const scene = provideScene(table, { forecasts: false });

watch(
  [() => props.line, () => props.view],
  ([line, view]) => (line ? scene.line.open(view, line, props.played) : scene.line.close()),
  { immediate: true },
);
watch(
  () => scene.line.isOpen,
  (isOpen) => !isOpen && props.line && emit('close'),
);
</script>

<template>
  <TableArea>
    <BoardLayout>
      <template v-if="$slots.orders" #orders><slot name="orders" /></template>
      <template v-if="$slots.default" #aside><slot /></template>
    </BoardLayout>
  </TableArea>
</template>
