<script setup lang="ts">
import { Trash2, X } from 'lucide-vue-next';
import AppButton from '@renderer/components/AppButton.vue';
import { handText } from '@shared/text/scorpion-table';
import CardClipping from '../board/CardClipping.vue';
import { usePlay, type Held } from '../play';
import TriviaCard from './TriviaCard.vue';

const { held } = defineProps<{ held: Held }>();
const { table, letGo } = usePlay();

function rename(answer: number): void {
  if (answer !== held.answer) void table.act({ type: 'rename', card: held.card.id, answer });
}
</script>

<template>
  <section class="rework" :aria-label="handText.reworking">
    <div class="choices">
      <p>{{ handText.reworking }}</p>
      <AppButton
        size="small"
        variant="danger"
        :icon="Trash2"
        @click="table.act({ type: 'remove', card: held.card.id })"
      >
        {{ handText.remove }}
      </AppButton>
      <AppButton size="small" :icon="X" @click="letGo">{{ handText.cancel }}</AppButton>
    </div>
    <TriviaCard
      v-if="held.card.faces.length > 1"
      :card="held.card"
      :title="handText.rename"
      :chosen="held.answer"
      @pick="rename"
    />
    <CardClipping v-else class="single" :kind="held.card.kind" :text="held.card.faces.join()" />
  </section>
</template>

<style scoped>
.rework {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr);
  gap: 0.6rem;
}
.choices {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  gap: 0.4rem;
}
.choices > * {
  flex: auto;
  padding-inline: 0.4rem;
}
p {
  color: var(--warn);
  font-size: 0.9rem;
  font-weight: 600;
  line-height: 1.2;
}
.rework .single {
  place-self: center;
  width: 11rem;
  height: 5rem;
}
</style>
