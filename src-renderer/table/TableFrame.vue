<script setup lang="ts">
import { computed, provide, ref, watch } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { gameUi } from '../games/registry';
import { playSound } from '../kit/sound';
import { useDialogs } from '../stores/dialogs';
import { tableKey } from './context';
import type { createDraftSender } from './draft-sender';
import HandOverCurtain from './HandOverCurtain.vue';
import { liveContext } from './live-context';
import type { LiveView } from './live-view';
import MoveLog from './MoveLog.vue';
import PausedNotice from './PausedNotice.vue';
import type { Access } from './seating';
import TableArea from './TableArea.vue';
import TableBar from './TableBar.vue';

const { snapshot, access, live, drafts } = defineProps<{
  snapshot: TableSnapshot;
  access: Access;
  live: LiveView;
  drafts: ReturnType<typeof createDraftSender>;
}>();

const current = computed(() => snapshot);
provide(
  tableKey,
  liveContext(current, () => access, live, drafts),
);

const game = gameUi(snapshot.game);
useDialogs().game = game.id;

const logOpen = ref(false);
const due = computed(() => snapshot.prompt?.due === true);
watch(due, (now) => now && playSound('turn'));

/** Each private sitting gets a fresh table, so that nothing typed in it is left for the next person. */
const sitting = computed(() => (live.inPrivate.value ? `private-${snapshot.viewer}` : 'open'));
</script>

<template>
  <div
    class="table-frame"
    :data-game="game.id"
    data-testid="table"
    :data-step="snapshot.step"
    :data-due="due"
    :data-kind="snapshot.prompt?.kind"
  >
    <TableBar v-model:log-open="logOpen" :in-private="live.inPrivate.value"><slot name="bar" /></TableBar>
    <main :data-scene="`${snapshot.viewer} ${snapshot.prompt?.id}`">
      <TableArea :inert="snapshot.paused"><component :is="game.Table" :key="sitting" /></TableArea>
      <MoveLog :open="logOpen" />
      <PausedNotice v-if="snapshot.paused" />
      <HandOverCurtain
        v-else-if="live.curtain.value.length > 0"
        :seats="live.curtain.value"
        @lift="live.sitDown"
      />
    </main>
  </div>
</template>

<style scoped>
.table-frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

main {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
</style>
