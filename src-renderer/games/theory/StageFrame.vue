<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { tableText } from '@shared/text/theory';
import AppButton from '@renderer/components/AppButton.vue';
import TurnBanner from '@renderer/table/TurnBanner.vue';
import TutorialTip from '@renderer/table/TutorialTip.vue';
import { tipFor } from './tutorial';
import { useTheory } from './use-theory';

defineProps<{ headline: string; hint?: string }>();

const { table, view, asked, promptKey } = useTheory();
const root = useTemplateRef('root');

const tip = computed(() => tipFor(view.value, table.snapshot.value.feedback));
const behindCurtain = computed(() => table.sharedScreen.value && table.snapshot.value.prompt?.secret);
const queue = computed(() =>
  asked.value || table.replaying
    ? []
    : table.localSeats.value.filter((seat) => view.value.waiting.includes(seat)),
);

function focusFirstControl(): void {
  if (!asked.value || document.activeElement?.closest('[role=dialog]')) return;
  root.value?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
}
onMounted(focusFirstControl);
watch(promptKey, focusFirstControl, { flush: 'post' });
</script>

<template>
  <div ref="root" class="frame">
    <div class="stage"><slot /></div>
    <TutorialTip v-if="tip" class="tip">{{ tip }}</TutorialTip>
    <div class="ledge">
      <TurnBanner class="banner" :headline="headline" :hint="hint" :yours="asked !== null" />
      <div class="actions">
        <AppButton v-for="seat in queue" :key="seat" variant="primary" @click="table.turnTo(seat)">
          {{ tableText.turnTo(table.nameOf(seat)) }}
        </AppButton>
        <AppButton v-if="behindCurtain" @click="table.standUp()">{{ tableText.standUp }}</AppButton>
        <slot name="actions" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.stage {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
.ledge {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem 1rem;
  min-height: 4.2rem;
  padding: 0.5rem 0.8rem;
  color: var(--ink);
  background: var(--surface);
  border-top: 0.3rem solid var(--th-wood);
}
.banner {
  flex: 1 1 14rem;
  min-width: 0;
}
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem;
}
.actions:empty {
  display: none;
}
@container table (max-width: 50rem) {
  .ledge {
    padding: 0.5rem;
  }
  .actions {
    width: 100%;
  }
  .actions > :deep(*) {
    flex: 1 1 auto;
  }
}
</style>
