<script setup lang="ts">
import { computed, defineAsyncComponent, provide, ref, watch } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { tableText } from '@shared/text/table';
import { gameUi } from '../games/registry';
import { playSound, useQuiet } from '../kit/sound';
import { useDialogs } from '../stores/dialogs';
import { tableKey } from './context';
import type { DraftSender } from './draft-sender';
import EyesUp from './EyesUp.vue';
import HandOverCurtain from './HandOverCurtain.vue';
import { costQuestion } from './help-cost';
import { lateText } from './late-text';
import { liveContext } from './live-context';
import type { LiveView } from './live-view';
import MoveLog from './MoveLog.vue';
import PausedNotice from './PausedNotice.vue';
import type { Access } from './seating';
import TableArea from './TableArea.vue';
import TableBar from './TableBar.vue';
import TableNotice from './TableNotice.vue';
import { useUnsentMove } from './unsent-move';

const HelpCostDialog = defineAsyncComponent(() => import('./HelpCostDialog.vue'));
const LateTextDialog = defineAsyncComponent(() => import('./LateTextDialog.vue'));

const { snapshot, access, live, drafts } = defineProps<{
  snapshot: TableSnapshot;
  access: Access;
  live: LiveView;
  drafts: DraftSender;
}>();

const current = computed(() => snapshot);
const unsent = useUnsentMove();
provide(tableKey, liveContext(current, access.kind === 'host', live, drafts, unsent));

const game = gameUi(snapshot.game);
useDialogs().game = game.id;

useQuiet(() => access.kind === 'host' && snapshot.televised === true);

const logOpen = ref(false);
const due = computed(() => snapshot.prompt?.due === true);
watch(due, (now) => now && playSound('turn'));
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
    <main v-if="snapshot.showing" data-scene="showing">
      <EyesUp />
      <PausedNotice v-if="snapshot.paused" />
    </main>
    <main v-else :data-scene="`${snapshot.viewer} ${snapshot.prompt?.id}`">
      <TableArea :inert="snapshot.paused || unsent.isWaiting.value"
        ><component :is="game.Table" :key="live.tableKey.value"
      /></TableArea>
      <MoveLog :key="snapshot.edition" :open="logOpen" />
      <PausedNotice v-if="snapshot.paused" />
      <TableNotice v-else-if="unsent.isWaiting.value && !live.curtain.value" :title="tableText.moveWaits">
        <p>{{ tableText.moveWaitsNote }}</p>
      </TableNotice>
      <HandOverCurtain
        v-else-if="live.curtain.value"
        :key="String(live.curtain.value.wasAsked)"
        v-bind="live.curtain.value"
        @lift="live.liftCurtain"
      />
    </main>
    <HelpCostDialog v-if="costQuestion" :table="snapshot.id" v-bind="costQuestion" />
    <slot name="foot" />
    <LateTextDialog v-if="lateText" v-bind="lateText" @close="lateText = null" />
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
