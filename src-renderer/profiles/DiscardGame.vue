<!-- Asks before a game is deleted, and says what that does to a rating. -->
<script setup lang="ts">
import { computed } from 'vue';
import { appText } from '@shared/text/app';
import { ratingText as text } from '@shared/text/rating';
import ConfirmDiscard from '../components/ConfirmDiscard.vue';
import { useStake } from './stake';

const { table, description } = defineProps<{ table: string; description: string }>();
defineEmits<{ discard: []; keep: [] }>();
const stake = useStake(table);

const note = computed(() => {
  if (stake.value?.isDecided) return text.discardKeeps(description);
  if (stake.value?.state !== 'bound') return description;
  return text.discardCost(description, stake.value.rating - stake.value.change, stake.value.rating);
});
</script>

<template>
  <ConfirmDiscard
    v-if="stake !== undefined"
    :title="appText.discardQuestion"
    :description="note"
    @discard="$emit('discard')"
    @keep="$emit('keep')"
  />
</template>
