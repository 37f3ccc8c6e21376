<script setup lang="ts">
import { computed } from 'vue';
import { WORD_ROLES, type WordRole } from '@shared/cards';
import type { OwnCard } from '@shared/contract/decks';
import { noteText, roleText as text } from '@shared/text/card-notes';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';

const { card } = defineProps<{ card: OwnCard }>();
const emit = defineEmits<{ change: [card: OwnCard]; close: [] }>();
const roles = computed({
  get: () => card.roles ?? [],
  set: (ticked: WordRole[]) =>
    emit('change', { ...card, roles: WORD_ROLES.filter((role) => ticked.includes(role)) }),
});
</script>

<template>
  <AppDialog
    open
    :title="text.title(card.cells[0] ?? '')"
    :description="text.description"
    @update:open="emit('close')"
  >
    <div class="roles">
      <label v-for="([name, example], role) in text.roles" :key="role">
        <input v-model="roles" type="checkbox" :value="role" />
        <span
          >{{ name }} <small class="muted">{{ example }}</small></span
        >
      </label>
    </div>
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">{{ noteText.done }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.roles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  gap: 0.4rem;
}

label {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.4rem 0.7rem;
  border-radius: var(--radius);
  background: var(--sunken);
  font-weight: 550;
  cursor: pointer;
}

input {
  accent-color: var(--accent);
}

label:has(:checked) {
  background: var(--accent-soft);
}

small {
  display: block;
  font: 400 0.9rem var(--font-condensed);
}
</style>
