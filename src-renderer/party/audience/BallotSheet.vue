<script setup lang="ts">
import { Circle, CircleCheck } from 'lucide-vue-next';
import type { Choice } from '@shared/audience';
import AppDialog from '../../components/AppDialog.vue';
import SeatFace from '../../components/SeatFace.vue';
import type { Candidate } from './choices';

defineProps<{ title: string; description: string; candidates: Candidate[]; own: Choice | null }>();
defineEmits<{ pick: [choice: Choice]; close: [] }>();
</script>

<template>
  <AppDialog open :title :description @update:open="$emit('close')">
    <div class="candidates">
      <button
        v-for="{ choice, label, faces, entries } in candidates"
        :key="choice"
        type="button"
        :aria-pressed="choice === own"
        @click="$emit('pick', choice)"
      >
        <span class="head">
          <SeatFace v-for="(occupant, index) in faces" :key="index" class="face" :occupant />
          <strong>{{ label }}</strong>
          <component :is="choice === own ? CircleCheck : Circle" aria-hidden="true" />
        </span>
        <span v-if="entries?.length" class="entries">
          <bdi v-for="(entry, index) in entries" :key="index">{{ entry }}</bdi>
        </span>
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.candidates,
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

button {
  gap: 0.3rem;
  padding: 0.7rem 0.75rem;
  border: 0.12rem solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  color: inherit;
  text-align: start;
  overflow-wrap: anywhere;
}

[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.head {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}

.face {
  font-size: 2rem;
}

strong {
  flex: 1;
  font: 650 1.1rem / 1.2 var(--font-display);
}

.lucide {
  flex: none;
  color: var(--accent);
  font-size: 1.25rem;
}

.entries {
  font-size: 0.9rem;
}

bdi + bdi::before {
  content: ' → ';
  color: var(--muted);
}
</style>
