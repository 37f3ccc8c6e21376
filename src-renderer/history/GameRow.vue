<script setup lang="ts">
import { ChartLine, Download, Play, Trash2 } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { FinishedGame } from '@shared/contract/history';
import { appText } from '@shared/text/app';
import { historyText as text } from '@shared/text/history';
import { listOf } from '@shared/text/words';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import FaceRow from '../components/FaceRow.vue';
import { gameUi } from '../games/registry';
import { dateAndTime } from '../kit/dates';
import { saveFile } from '../kit/export';
import DiscardGame from '../profiles/DiscardGame.vue';

const { game } = defineProps<{ game: FinishedGame }>();
const emit = defineEmits<{ deleted: [] }>();

const { title } = gameUi(game.game);
const names = computed(() => game.occupants.map(({ name }) => name));
const confirming = ref(false);

const result = computed(() => {
  if (game.winners.length === 0) return text.noWinner;
  if (game.winners.length === game.occupants.length) return text.together;
  return text.wonBy(names.value.filter((_name, seat) => game.winners.includes(seat)));
});

async function exportGame(): Promise<void> {
  const contents = await attempt('history.export', { id: game.id });
  if (contents) await saveFile(text.fileName(title, dateAndTime(game.startedAt)), new Blob([contents]));
}

async function deleteGame(): Promise<void> {
  confirming.value = false;
  await attempt('table.delete', { id: game.id });
  emit('deleted');
}
</script>

<template>
  <li :data-game="game.game">
    <div class="what">
      <h2>{{ title }}</h2>
      <p class="muted">{{ dateAndTime(game.startedAt) }}</p>
    </div>
    <FaceRow class="faces" :occupants="game.occupants" />
    <div class="who">
      <strong>{{ result }}</strong>
      <p class="muted">
        {{
          [listOf(names), game.practice && text.practice, game.imported && text.imported]
            .filter(Boolean)
            .join(' · ')
        }}
      </p>
    </div>
    <AppButton
      v-if="game.game === 'generals'"
      :icon="ChartLine"
      @click="$router.push(`/review/${game.id}`)"
      >{{ text.review }}</AppButton
    >
    <AppButton :icon="Play" @click="$router.push(`/replay/${game.id}`)">{{ text.replay }}</AppButton>
    <AppButton variant="ghost" :icon="Download" :label="text.export" @click="exportGame" />
    <AppButton variant="ghost" :icon="Trash2" :label="text.delete" @click="confirming = true" />
    <DiscardGame
      v-if="confirming"
      :table="game.id"
      :description="appText.tableWith(title, names)"
      @discard="deleteGame"
      @keep="confirming = false"
    />
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem;
  padding: 0.6rem 0.6rem 0.6rem 1rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

.what {
  width: 12.5rem;
}

.faces {
  width: 9.5rem;
}

.who {
  flex: 1 1 14rem;
  overflow-wrap: anywhere;
}

h2 {
  color: var(--accent);
  font-size: 1.15rem;
}

p {
  font-size: 0.85rem;
}
</style>
