<script setup lang="ts">
import { ArrowLeft, Bot, Monitor, Play, Plus, SlidersHorizontal, Users, X } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import type { HostParty, Plan } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import type { GameId, Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { hostingText, lobbyText } from '@shared/text/party';
import type { Profile } from '@shared/contract/profiles';
import { occupantOf } from '@shared/profiles';
import { setupText } from '@shared/text/setup';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import FamilySwitch from '../components/FamilySwitch.vue';
import { openTable, spareBot } from '../games/launch';
import { gameUi } from '../games/registry';
import { kept } from '../kit/kept';
import { playSound } from '../kit/sound';
import LengthNote from '../screens/LengthNote.vue';
import { useProfiles } from '../stores/profiles';
import ChangeBot from './ChangeBot.vue';
import GameTabs from './GameTabs.vue';
import GuestList from './GuestList.vue';
import HideButton from './HideButton.vue';
import LobbyBench from './LobbyBench.vue';
import LobbyOptions from './LobbyOptions.vue';
import MoveParty from './MoveParty.vue';
import PartyActions from './PartyActions.vue';
import PhonesElsewhere from './PhonesElsewhere.vue';
import SeatGrid from './SeatGrid.vue';

const { party } = defineProps<{ party: HostParty }>();

const profiles = useProfiles();
const shown = ref<'guests' | 'move' | null>(null);
/** The copy of the plan that the options dialog is changing. */
const edits = kept<Plan | null>(`lobby-options:${party.code}`, null);
const game = computed(() => gameUi(party.plan.game));
const seated = computed(() => party.plan.occupants);
const spare = computed(() => game.value.seats.max - seated.value.length);
const toFill = computed(() => Math.max(0, (game.value.usualSeats ?? 0) - seated.value.length) || spare.value);
const missing = computed(() => game.value.seats.min - seated.value.length);

const forLength = computed(() => ({
  televised: party.televised,
  waiting:
    party.guests.length -
    party.plan.watching.length -
    seated.value.filter(({ kind }) => kind === 'guest').length,
}));

const change = (changes: Partial<Plan>) => attempt('party.plan', { ...party.plan, ...changes });

watch(
  () => party.guests.length,
  (now, before) => now > before && playSound('token'),
);

function chooseGame(id: GameId): void {
  const occupants = seated.value.filter(({ kind }) => kind !== 'bot');
  void change({ game: id, occupants, options: {}, series: null });
}

function addBots(count: number): void {
  const occupants = [...seated.value];
  for (let added = 0; added < count; added++) occupants.push(spareBot(game.value, occupants));
  void change({ occupants });
}

function addPerson(): void {
  const taken = [...seated.value, ...party.guests].map(({ name }) => name.toLowerCase());
  const isSeated = ({ id }: Profile): boolean =>
    seated.value.some((one) => one.kind === 'person' && one.profile === id);
  const free = [profiles.current ?? [], profiles.all].flat().find((profile) => !isSeated(profile));
  const person: Occupant = free ? occupantOf(free) : { kind: 'person', name: '', profile: null };
  let { name } = person;
  for (let number = seated.value.length + 1; !name || taken.includes(name.toLowerCase()); number++)
    name = setupText.playerNumber(number);
  void change({ occupants: [...seated.value, { ...person, name }] });
}

/** A guest goes to the queue where there is one, and otherwise watches. */
function unseat(seat: Seat, { kind, name }: Occupant): void {
  const { series, watching } = party.plan;
  const watches = kind === 'guest' && series?.kind !== 'winnerStays';
  void change({
    occupants: seated.value.toSpliced(seat, 1),
    watching: watches ? [...watching, name] : watching,
  });
}

const seatGuest = (guest: Occupant) =>
  change({
    occupants: [...seated.value, guest],
    watching: party.plan.watching.filter((name) => name !== guest.name),
  });

const moveUp = (seat: Seat) =>
  change({
    occupants: seated.value.toSpliced(seat - 1, 2, at(seated.value, seat), at(seated.value, seat - 1)),
  });

const editOptions = () => (edits.value = JSON.parse(JSON.stringify(party.plan)) as Plan);

/** What is refused stays on screen, to be mended. */
async function saveOptions(changes: Partial<Plan>): Promise<void> {
  if ((await change(changes)) === null) edits.value = null;
}

const starting = ref(false);
async function start(): Promise<void> {
  starting.value = true;
  await openTable(await attempt('party.start', {}));
  starting.value = false;
}
</script>

<template>
  <header>
    <h1>{{ lobbyText.title }}</h1>
    <AppButton variant="ghost" size="small" :icon="Users" @click="shown = 'guests'">
      {{ hostingText.guests }} · {{ party.guests.length }}
    </AppButton>
    <HideButton v-if="party.guests.length > 0" />
    <PartyActions />
  </header>
  <PhonesElsewhere v-if="!starting" :party />
  <GameTabs :model-value="game.id" @update:model-value="chooseGame" />
  <SeatGrid :room="party">
    <template #taken="{ seat, occupant }">
      <ChangeBot v-if="occupant.kind === 'bot'" :game :seated :seat @change="change({ occupants: $event })" />
      <AppButton
        v-if="seat > 0"
        class="corner earlier"
        variant="ghost"
        size="small"
        :icon="ArrowLeft"
        :label="lobbyText.moveUp(occupant.name)"
        @click="moveUp(seat)"
      />
      <AppButton
        class="corner unseat"
        variant="ghost"
        size="small"
        :icon="X"
        :label="lobbyText.unseat(occupant.name)"
        @click="unseat(seat, occupant)"
      />
    </template>
    <template #spare="{ first }">
      <div v-if="first" class="offers">
        <AppButton size="small" :icon="Bot" @click="addBots(1)">{{ lobbyText.addBot }}</AppButton>
        <AppButton size="small" :icon="Monitor" @click="addPerson">{{ lobbyText.addPerson }}</AppButton>
      </div>
    </template>
  </SeatGrid>
  <LobbyBench v-slot="{ occupant }" :room="party">
    <AppButton
      v-if="occupant.kind === 'guest' && (spare > 0 || seated.some(({ kind }) => kind === 'bot'))"
      variant="ghost"
      size="small"
      :icon="Plus"
      :label="lobbyText.seatGuest(occupant.name)"
      @click="seatGuest(occupant)"
    />
  </LobbyBench>
  <LengthNote
    :model-value="party.plan.options"
    :game
    :occupants="seated"
    v-bind="forLength"
    @update:model-value="change({ options: $event })"
  />
  <footer>
    <AppButton size="large" :icon="Bot" :disabled="spare === 0" @click="addBots(toFill)">
      {{ lobbyText.fillWithBots }}
    </AppButton>
    <AppButton size="large" :icon="SlidersHorizontal" @click="editOptions">{{ lobbyText.options }}</AppButton>
    <FamilySwitch brief />
    <span class="muted" role="status">{{ missing > 0 ? lobbyText.needMore(missing) : '' }}</span>
    <AppButton
      variant="primary"
      size="large"
      :icon="Play"
      :disabled="missing > 0 || starting"
      @click="party.table && !party.table.over ? (shown = 'move') : start()"
    >
      {{ setupText.start }}
    </AppButton>
  </footer>

  <LobbyOptions
    v-if="edits?.game === game.id"
    v-model="edits"
    :plan="party.plan"
    v-bind="forLength"
    @done="saveOptions"
  />
  <MoveParty
    v-if="shown === 'move' && party.table"
    :from="party.table"
    to="newGame"
    @confirm="start"
    @close="shown = null"
  />
  <AppDialog v-if="shown === 'guests'" open :title="hostingText.guests" @update:open="shown = null">
    <GuestList :party />
  </AppDialog>
</template>

<style scoped>
header,
footer,
.offers {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem;
}

h1 {
  flex: 1;
  font-size: 1.9rem;
}

.corner {
  position: absolute;
  top: 0.35rem;
  color: var(--muted);
}

.earlier {
  left: 0.35rem;
}

.unseat {
  right: 0.35rem;
}

.offers {
  justify-content: center;
  gap: 0.3rem;
  margin-top: 0.2rem;
}

footer {
  position: sticky;
  bottom: 0;
  z-index: 2;
  background: var(--bg);
  box-shadow: 0 1rem 0 1.2rem var(--bg);
}

footer > span {
  flex: 1;
  text-align: end;
}
</style>
