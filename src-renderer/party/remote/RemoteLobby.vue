<!-- The remote in the lobby: the next game, its length, and Start. -->
<script setup lang="ts">
import { Play } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { Params } from '@shared/contract';
import type { Room } from '@shared/contract/party';
import { lobbyText } from '@shared/text/party';
import { remoteText } from '@shared/text/remote';
import { setupText } from '@shared/text/setup';
import { attempt } from '../../bridge';
import AppButton from '../../components/AppButton.vue';
import AskFirst from '../../components/AskFirst.vue';
import GameCover from '../../components/GameCover.vue';
import { GAMES, gameUi } from '../../games/registry';
import RemoteLength from './RemoteLength.vue';

const { room } = defineProps<{ room: Room }>();

const game = computed(() => gameUi(room.next.game));
const missing = computed(() => game.value.seats.min - room.next.occupants.length);
const choose = (choice: Partial<Params<'remote.choose'>>) =>
  attempt('remote.choose', { game: game.value.id, ...choice });

const asking = ref(false);
function start(): void {
  asking.value = false;
  void attempt('remote.start', {});
}
</script>

<template>
  <section class="remote-lobby" :aria-label="remoteText.title">
    <div class="games" role="group" :aria-label="lobbyText.game">
      <button
        v-for="one in GAMES"
        :key="one.id"
        type="button"
        :data-game="one.id"
        :aria-pressed="one.id === game.id"
        @click="choose({ game: one.id })"
      >
        <GameCover class="cover" :game="one" />{{ one.title }}
      </button>
    </div>
    <RemoteLength :room @choose="choose" />
    <p v-if="missing > 0" class="muted">{{ remoteText.botsJoin(missing) }}</p>
    <AppButton variant="primary" size="large" :icon="Play" @click="asking = true">{{
      setupText.start
    }}</AppButton>
    <AskFirst
      v-if="asking"
      :title="remoteText.startQuestion(game.title)"
      :description="remoteText.startWarning"
      :confirm="remoteText.start"
      @confirm="start"
      @cancel="asking = false"
    />
  </section>
</template>

<style scoped>
.remote-lobby {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
  text-align: start;
}

.games {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.4rem;
}

.games > button {
  display: grid;
  grid-template-rows: auto 1fr;
  align-items: center;
  gap: 0.25rem;
  padding: 0.25rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  color: var(--ink);
  font: 650 0.875rem / 1.1 var(--font-display);
}

.games > [aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}

.cover {
  width: 100%;
  border-radius: calc(var(--radius) - 0.2rem);
}
</style>
