<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { tutorialText } from '@shared/text/theory-guide';
import TurnBanner from '@renderer/table/TurnBanner.vue';
import TutorialTip from '@renderer/table/TutorialTip.vue';
import TimeLeft from './TimeLeft.vue';
import { lessonFor } from './tutorial';
import { useTheory } from './use-theory';

defineProps<{ headline: string; hint?: string }>();

const { table, view, asked, promptKey } = useTheory();
const root = useTemplateRef('root');

const tip = computed(() => {
  const lesson = lessonFor(view.value, table.snapshot.value.feedback);
  return lesson && tutorialText[lesson];
});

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
    <TutorialTip v-if="tip" class="tip" :title="tip.title">{{ tip.body }}</TutorialTip>
    <TurnBanner class="ledge" :active="asked !== null">
      <b class="headline">{{ headline }}</b>
      <span v-if="hint" class="hint">{{ hint }}</span>
      <template #actions>
        <div class="actions">
          <TimeLeft />
          <slot name="actions" />
        </div>
      </template>
    </TurnBanner>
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
.tip {
  margin: 0 1rem 0.5rem;
}
.frame .ledge {
  flex: none;
  min-height: 4rem;
  padding: 0.4rem 0.8rem 0.4rem 1rem;
  border: 0;
  border-top: 0.3rem solid var(--th-wood);
  border-radius: 0;
}
.headline {
  display: block;
  font: 650 1.3rem/1.15 var(--font-display);
}
.hint {
  font-size: 0.9rem;
  font-weight: 400;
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
  .frame .tip {
    margin: 0;
    padding: 0.35rem 0.6rem;
    font-size: 0.8rem;
    border-radius: 0;
  }
  .frame .ledge {
    min-height: 0;
    padding: 0.4rem 0.5rem 0.5rem;
  }
  .headline {
    font-size: 1.05rem;
  }
  .hint {
    font-size: 0.8rem;
  }
  .actions {
    width: 100%;
  }
  .actions > :deep(*) {
    flex: 1 1 auto;
  }
  .actions > :deep(.app-button) {
    padding-inline: 0.5em;
  }
}
/* Above a phone's keyboard, the editor's own last line says what to do. */
@container table (max-width: 50rem) and (max-height: 26rem) {
  .frame:has(.editor) :is(.tip, .headline, .hint) {
    display: none;
  }
  .frame:has(.editor) .ledge {
    gap: 0;
    padding-block: 0 0.3rem;
  }
}
</style>
