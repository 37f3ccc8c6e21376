<script setup lang="ts">
import { computed } from 'vue';
import type { TableSetup } from '@shared/contract/tables';
import { ratedPairing } from '@shared/games/generals/rated';
import { ratingText as text } from '@shared/text/rating';
import AppSwitch from '../components/AppSwitch.vue';

const { setup } = defineProps<{ setup: TableSetup }>();
const rated = defineModel<boolean>({ default: true });
const canBe = computed(() => ratedPairing(setup) !== null);
</script>

<template>
  <AppSwitch
    v-if="setup.game === 'generals'"
    :model-value="canBe && rated"
    :label="text.switch"
    :hint="canBe ? text.switchHint : text.switchNotOffered"
    :disabled="!canBe"
    @update:model-value="rated = $event"
  />
</template>
