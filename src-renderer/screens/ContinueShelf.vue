<script setup lang="ts">
import { Flag, Trash2 } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref, shallowRef } from 'vue';
import type { TableSummary } from '@shared/contract/snapshot';
import { dayOfTable } from '@shared/daily';
import { appText } from '@shared/text/app';
import { dailyText } from '@shared/text/daily';
import { ratingText } from '@shared/text/rating';
import { tableText } from '@shared/text/table';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import FaceRow from '../components/FaceRow.vue';
import { gameUi } from '../games/registry';
import { timeAgo } from '../kit/dates';
import { matchStanding } from '../table/match-line';

const AskFirst = defineAsyncComponent(() => import('../components/AskFirst.vue'));
const DiscardGame = defineAsyncComponent(() => import('../profiles/DiscardGame.vue'));

const FIRST_ROW = 3;
const STAKES = { bound: ratingText.rated, resigned: ratingText.resigned };

const tables = shallowRef<TableSummary[]>([]);
const showAll = ref(false);
const doomed = shallowRef<TableSummary | null>(null);
const shown = computed(() => (showAll.value ? tables.value : tables.value.slice(0, FIRST_ROW)));

const describe = (table: TableSummary): string =>
  appText.tableWith(
    gameUi(table.game).title,
    table.occupants.map(({ name }) => name),
  );

const scoreOf = ({ series, outcome, occupants }: TableSummary): string | undefined =>
  series &&
  matchStanding({ series, outcome: outcome ?? null, seats: occupants.map((occupant) => ({ occupant })) })
    ?.line;

async function load(): Promise<void> {
  tables.value = (await attempt('table.list', {})) ?? [];
}

async function discard({ id, betweenGames }: TableSummary): Promise<void> {
  doomed.value = null;
  await attempt(betweenGames ? 'table.endMatch' : 'table.delete', { id });
  await load();
}

void load();
</script>

<template>
  <section v-if="tables.length > 0" aria-labelledby="continue-heading">
    <header>
      <h2 id="continue-heading">{{ appText.continue }}</h2>
      <AppButton v-if="tables.length > shown.length" variant="ghost" size="small" @click="showAll = true">
        {{ appText.showAll(tables.length) }}
      </AppButton>
    </header>
    <ul>
      <li v-for="table in shown" :key="table.id" :data-game="table.game">
        <RouterLink
          :to="`/table/${table.id}`"
          :aria-label="appText.continueWith(describe(table), scoreOf(table))"
        >
          <span class="words">
            <strong>{{ gameUi(table.game).title }}</strong>
            <span v-if="table.series" class="score">{{ scoreOf(table) }}</span>
            <span class="muted">
              <template v-if="table.rated">{{ STAKES[table.rated] }} · </template>
              <template v-if="table.betweenGames">{{ appText.betweenGames }} · </template>
              <template v-if="dayOfTable(table.id)">{{ dailyText.names.scorpion }} · </template>
              <template v-if="table.tutorial">{{ tableText.tutorial }} · </template
              >{{ timeAgo(table.updatedAt) }}
            </span>
          </span>
          <FaceRow :occupants="table.occupants" />
        </RouterLink>
        <AppButton
          variant="ghost"
          size="small"
          :icon="table.betweenGames ? Flag : Trash2"
          :label="table.betweenGames ? appText.endMatch : appText.discardGame"
          @click="doomed = table"
        />
      </li>
    </ul>
    <AskFirst
      v-if="doomed?.betweenGames"
      :title="appText.endMatchQuestion"
      :description="appText.endMatchNote(scoreOf(doomed) ?? describe(doomed))"
      :confirm="appText.endMatch"
      :cancel="appText.keep"
      danger
      @confirm="discard(doomed)"
      @cancel="doomed = null"
    />
    <DiscardGame
      v-else-if="doomed"
      :table="doomed.id"
      :description="describe(doomed)"
      @discard="discard(doomed)"
      @keep="doomed = null"
    />
  </section>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: 2rem;
  margin-bottom: 0.3rem;
}

h2 {
  font-size: 1.15rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 0.6rem 1.4rem;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  padding-right: 0.4rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

li:has(a:hover) {
  background: var(--accent-soft);
}

a {
  display: flex;
  flex: 1;
  align-items: center;
  padding: 0.55rem 0.5rem 0.55rem 1rem;
  border-radius: inherit;
  color: inherit;
  text-decoration: none;
}

.words {
  display: grid;
  flex: 1;
  font-size: 0.85rem;
}

.score {
  overflow-wrap: anywhere;
}

strong {
  color: var(--accent);
  font-size: 1rem;
}
</style>
