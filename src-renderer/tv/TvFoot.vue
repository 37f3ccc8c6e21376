<!-- The foot of a page. Whatever holds the game up takes the place of the page's own line. -->
<script setup lang="ts">
import { computed } from 'vue';
import { tableText } from '@shared/text/table';
import { tvText } from '@shared/text/television';
import { useTable } from '../table/context';
import { useParty } from './context';
import TvText from './TvText.vue';

defineProps<{ text?: string }>();

const { snapshot } = useTable();
const party = useParty();
const holdUp = computed(() => {
  const away = party.value?.absences.map(({ name }) => name) ?? [];
  if (snapshot.value.paused) return tableText.paused;
  return away.length > 0 ? tvText.away(away) : undefined;
});
</script>

<template>
  <footer>
    <TvText
      class="line"
      :class="{ 'tv-gold': holdUp }"
      role="status"
      :text="holdUp ?? text ?? ''"
      :max="1.35"
    />
    <span v-if="snapshot.showing" class="skip">{{ tvText.skip }}</span>
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  align-items: center;
  gap: 1rem;
}

.line {
  flex: 1;
}

.tv-gold {
  border-radius: 0.4rem;
  text-align: center;
}

.skip {
  font-weight: 300;
}
</style>
