<!-- A player's rating in a list of players, where it also tells two of one name apart. -->
<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { Profile, Standing } from '@shared/contract/profiles';
import { ratingLabel, ratingText as text } from '@shared/text/rating';
import { ask } from '../bridge';

const { profile } = defineProps<{ profile: Profile }>();
const standing = shallowRef<Standing>();

watch(
  () => profile,
  async ({ id }) => {
    const reply = await ask('profiles.standing', { id });
    if (reply.ok) standing.value = reply.value;
  },
  { immediate: true },
);
</script>

<template>
  <span v-if="standing?.games">
    · {{ text.ratedAt(ratingLabel(standing.rating, standing.provisional)) }}</span
  >
</template>
