<script setup lang="ts">
import { computed } from 'vue';
import type { Feedback, Role, Task } from '@shared/games/theory/contract';
import { tableText, writeText } from '@shared/text/theory';

const props = defineProps<{ task: Task; feedback: Feedback | null }>();
defineEmits<{ add: [word: string, role: Role] }>();

const steps = computed(() => {
  const { task, feedback } = props;
  const step = (role: Role, label: string, words: string[], placed: (index: number) => boolean) => ({
    role,
    label,
    words: words.map((text, index) => ({ text, placed: placed(index) })),
  });
  return [
    step('keyword', writeText.start, task.keywords, (index) => feedback?.keyword === index),
    step(
      'accomplice',
      writeText.through,
      task.accomplices,
      (index) => typeof feedback?.accomplices[index] === 'number',
    ),
    step('culprit', writeText.end, task.culprits, (index) => feedback?.culprit === index),
  ];
});
</script>

<template>
  <ul :aria-label="writeText.checklist">
    <li v-for="{ role, label, words } in steps" :key="role">
      <span class="th-label">{{ label }}</span>
      <template v-for="({ text, placed }, index) in words" :key="index">
        <i v-if="index > 0">{{ role === 'accomplice' ? tableText.and : tableText.or }}</i>
        <!-- Not taking focus keeps the caret in the list, and a phone's keyboard open. -->
        <button
          type="button"
          :class="[`th-${role}`, { placed }]"
          :data-role="role"
          :aria-label="`${writeText.add(text)}${placed ? `, ${writeText.placed}` : ''}`"
          @mousedown.prevent
          @click="$emit('add', text, role)"
        >
          <b aria-hidden="true">{{ placed ? '✓' : '+' }}</b><bdi>{{ text }}</bdi>
        </button>
      </template>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.25rem;
  flex: none;
  /* Very long words scroll rather than hide the list; the padding leaves room for a focus ring. */
  max-height: 10rem;
  margin: -0.3rem;
  padding: 0.3rem;
  overflow-y: auto;
  list-style: none;
}
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2rem 0.3rem;
  padding-left: 2.7rem;
}
.th-label {
  width: 2.4rem;
  margin-left: -2.7rem;
}
i {
  font-size: 0.75rem;
}
button {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-height: 1.75rem;
  padding: 0.1rem 0.45rem;
  font: inherit;
  font-size: 0.85rem;
  line-height: 1.15;
  text-align: left;
  color: var(--th-ink);
  overflow-wrap: anywhere;
  border: 0.08rem dashed var(--th-faint-ink);
  border-radius: 0.25rem;
  cursor: pointer;
}
button:hover {
  border-style: solid;
}
b {
  flex: none;
  width: 0.8em;
}
button.placed {
  color: #fff;
  background: var(--th-green);
  border: 0.08rem solid var(--th-green);
}
@container table (max-width: 50rem) {
  button {
    min-height: 2.2rem;
  }
}
</style>
