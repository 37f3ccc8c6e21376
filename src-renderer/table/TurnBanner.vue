<script setup lang="ts">
import { FastForward } from 'lucide-vue-next';
import { computed } from 'vue';
import { tableText } from '@shared/text/table';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { useTable } from './context';

const { active } = defineProps<{ active?: boolean }>();
const { snapshot, isHost } = useTable();

const canSkip = computed(() => isHost && !active && snapshot.value.seats.some((seat) => seat.activity));
</script>

<template>
  <div class="turn-banner" :class="{ active }">
    <div class="message" role="status"><slot /></div>
    <slot name="actions" />
    <AppButton
      v-if="canSkip"
      size="small"
      :icon="FastForward"
      @click="ask('table.skip', { id: snapshot.id })"
    >
      {{ tableText.skip }}
    </AppButton>
  </div>
</template>

<style scoped>
.turn-banner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem 0.6rem;
  min-height: 3.1rem;
  padding: 0.25rem 0.5rem 0.25rem 1rem;
  border: 0.12rem solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-family: var(--font-ui);
}

.active {
  border-color: var(--gold);
  background: color-mix(in srgb, var(--gold) 20%, var(--surface));
  font-weight: 550;
}

.message {
  flex: 1 1 12rem;
  min-width: 0;
  padding-block: 0.2rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
</style>
