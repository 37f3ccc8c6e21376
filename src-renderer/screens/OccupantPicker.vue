<script setup lang="ts">
import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import type { FaceId } from '@shared/faces';
import { occupantOf } from '@shared/profiles';
import { playersText } from '@shared/text/players';
import { setupText } from '@shared/text/setup';
import AppDialog from '../components/AppDialog.vue';
import FacePicker from '../components/FacePicker.vue';
import type { GameUi } from '../games/game-ui';
import { botOccupant } from '../games/launch';
import { useProfiles } from '../stores/profiles';
import PortraitCard from './PortraitCard.vue';
import { newPerson } from './seat-changes';

const { game, number, others } = defineProps<{ game: GameUi; number: number; others: Occupant[] }>();
const occupant = defineModel<Occupant>({ required: true });
const open = defineModel<boolean>('open', { required: true });

const bot = computed(() => (occupant.value.kind === 'bot' ? occupant.value : null));
const person = computed(() => (occupant.value.kind === 'bot' ? null : occupant.value));
const profiles = useProfiles();
const profileOf = (one: Occupant) => (one.kind === 'person' ? one.profile : null);
const household = computed(() =>
  profiles.all.filter(({ id }) => !others.some((other) => profileOf(other) === id)),
);
const visitor = computed(() =>
  person.value && !profileOf(person.value) ? person.value : newPerson(number, others),
);
const bots = computed(() => game.bots.filter(({ id, listed }) => listed || id === bot.value?.bot));
const takenFaces = computed(() =>
  others.flatMap((other) => (other.kind === 'bot' ? [] : (other.face ?? []))),
);

function seat(chosen: Occupant): void {
  occupant.value = chosen;
  open.value = false;
}

function wear(face?: FaceId): void {
  if (person.value) occupant.value = { ...person.value, face };
}
</script>

<template>
  <AppDialog v-model:open="open" wide :title="setupText.whoSits(number)" :data-game="game.id">
    <div class="cards">
      <PortraitCard
        v-for="profile in household"
        :key="profile.id"
        :occupant="occupantOf(profile)"
        :name="occupantOf(profile).name"
        :blurb="playersText.seatBlurb"
        :chosen="profile.id === profileOf(occupant)"
        @click="seat(occupantOf(profile))"
      />
      <PortraitCard
        :occupant="visitor"
        :name="setupText.person"
        :blurb="setupText.personBlurb"
        :chosen="visitor === occupant"
        @click="seat(visitor)"
      />
      <PortraitCard
        v-for="{ id, name, blurb, rating } in bots"
        :key="id"
        :occupant="botOccupant(game, id)"
        :name
        :blurb
        :rating
        :chosen="id === bot?.bot"
        @click="seat({ ...bot, ...botOccupant(game, id, others) })"
      />
    </div>
    <template v-if="person">
      <h3>{{ setupText.ownFace(person.name) }}</h3>
      <FacePicker :model-value="person.face" :taken="takenFaces" @update:model-value="wear" />
    </template>
  </AppDialog>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
  gap: 0.6rem;
}

h3 {
  margin-block: 1rem 0.3rem;
}
</style>
