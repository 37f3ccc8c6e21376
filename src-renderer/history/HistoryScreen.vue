<script setup lang="ts">
import { FolderOpen } from 'lucide-vue-next';
import { computed, defineAsyncComponent, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { MAX_GAME_FILE_LENGTH } from '@shared/contract/snapshot';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { historyText as text } from '@shared/text/history';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppChoice from '../components/AppChoice.vue';
import AppSelect from '../components/AppSelect.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
import { GAMES } from '../games/registry';
import { kept } from '../kit/kept';
import { toast } from '../kit/toasts';
import { useFinishedGames } from './finished-games';
import GameRow from './GameRow.vue';
import { KEEPSAKES } from './keepsakes';
import ScrapbookPage from './ScrapbookPage.vue';

const RecordPage = defineAsyncComponent(() => import('./record/RecordPage.vue'));

const SECTIONS = ['games', 'scrapbook', 'record'] as const;

const router = useRouter();
const picker = useTemplateRef('picker');
const section = kept<(typeof SECTIONS)[number]>('history-section', 'games');
const only = kept<GameId | ''>('history-game', '');

const wanted = computed(() => {
  if (section.value === 'scrapbook') return [...KEEPSAKES.keys()];
  return only.value ? [only.value] : [...GAME_IDS];
});
const { listing, games, hasMore, loadMore, reload } = useFinishedGames(() => wanted.value);

async function openFile(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  input.value = '';
  if (!file) return;
  if (file.size > MAX_GAME_FILE_LENGTH) return toast(text.tooLarge(file.name), 'problem');
  const opened = await attempt('history.import', { name: file.name, text: await file.text() });
  if (opened) await router.push(`/${opened.finished ? 'replay' : 'table'}/${opened.id}`);
}
</script>

<template>
  <ScreenFrame :title="text.title">
    <template #actions>
      <AppSelect
        v-if="section === 'games'"
        v-model="only"
        :label="text.whichGame"
        hide-label
        :options="[
          { value: '', label: text.allGames },
          ...GAMES.map(({ id, title }) => ({ value: id, label: title })),
        ]"
      />
      <AppChoice
        v-model="section"
        :label="text.show"
        hide-label
        :options="SECTIONS.map((value) => ({ value, label: text.sections[value] }))"
      />
      <AppButton :icon="FolderOpen" @click="picker?.click()">{{ text.open }}</AppButton>
      <input ref="picker" type="file" accept=".spareseat,.jsonl" hidden @change="openFile" />
    </template>
    <RecordPage v-if="section === 'record'" />
    <div v-else-if="listing" class="history" data-testid="history">
      <p v-if="games.length === 0" class="empty muted">{{ text.empty[section] }}</p>
      <ul v-else-if="section === 'games'" class="games">
        <GameRow v-for="game in games" :key="game.id" :game @deleted="reload" />
      </ul>
      <ul v-else class="scrapbook">
        <ScrapbookPage v-for="game in games" :key="game.id" :game />
      </ul>
      <AppButton v-if="hasMore" class="more" @click="loadMore">{{ text.more }}</AppButton>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.history,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
  padding: 0;
  list-style: none;
}

.games {
  gap: 0.5rem;
}

.scrapbook {
  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
  align-items: start;
  gap: 1.6rem;
  padding-block: 0.6rem;
}

.empty {
  padding: 9rem 1rem;
  font: 1.4rem var(--font-display);
  text-align: center;
}

.more {
  justify-self: center;
}
</style>
