<script setup lang="ts">
import { Check } from 'lucide-vue-next';
import { LESSON_PUZZLES } from '@shared/games/generals/lessons';
import { lessonsText as text } from '@shared/text/lessons';

defineProps<{ solved: number }>();
</script>

<template>
  <span
    class="pips"
    role="img"
    :aria-label="text.solved(solved, LESSON_PUZZLES)"
    :title="text.solved(solved, LESSON_PUZZLES)"
  >
    <span v-for="pip in LESSON_PUZZLES" :key="pip" class="pip" :class="{ filled: pip <= solved }">
      <Check v-if="pip <= solved" aria-hidden="true" />
    </span>
  </span>
</template>

<style scoped>
.pips {
  display: inline-flex;
  gap: 0.25rem;
}

.pip {
  display: grid;
  place-items: center;
  width: 1.15rem;
  height: 1.15rem;
  border: 0.1rem solid var(--line);
  border-radius: 50%;
}

.filled {
  border-color: transparent;
  background: #2b7a48;
  color: #fff;
}

svg {
  width: 0.75rem;
  height: 0.75rem;
  stroke-width: 3.5;
}
</style>
