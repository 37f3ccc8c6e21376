<!-- Says in a table's bar whether its game is rated, and opens the rules. -->
<script setup lang="ts">
import { Info } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import { ratingText as text } from '@shared/text/rating';
import { botOccupant } from '../games/launch';
import { gameUi } from '../games/registry';
import { toast } from '../kit/toasts';
import { useTable } from '../table/context';
import RatingRules from './RatingRules.vue';
import { useStake } from './stake';

const { snapshot } = useTable();
const stake = useStake(snapshot.value.id, () => snapshot.value.practice);
const showsRules = ref(false);

const label = computed(() => {
  const { rated, practice } = snapshot.value;
  if (practice) return rated === 'resigned' ? text.resigned : null;
  if (rated || stake.value) return text.rated;
  return stake.value === null ? text.unrated : null;
});

watch(stake, (now) => {
  const { rated, game } = snapshot.value;
  if (now?.waiting && rated === 'open') toast(text.waiting(botOccupant(gameUi(game), now.waiting).name));
});
</script>

<template>
  <button
    v-if="label"
    type="button"
    class="rated-tag"
    :class="{ on: label === text.rated }"
    aria-haspopup="dialog"
    :title="text.rulesTitle"
    @click="showsRules = true"
  >
    {{ label }}<Info aria-hidden="true" />
  </button>
  <RatingRules v-if="showsRules" @close="showsRules = false" />
</template>

<style scoped>
.rated-tag {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.3rem;
  padding: 0.15rem 0.4rem 0.15rem 0.65rem;
  border: 0;
  border-radius: 1rem;
  background: none;
  color: var(--muted);
  font-size: 0.8rem;
  font-weight: 600;
}

.on {
  background: var(--accent);
  color: var(--on-accent);
}

@media (max-width: 700px) {
  .rated-tag:not(.on) {
    display: none;
  }
}
</style>
