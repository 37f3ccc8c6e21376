<script setup lang="ts">
import { History, Info, Layers, Settings, Smartphone } from 'lucide-vue-next';
import { appText } from '@shared/text/app';
import { hostingText } from '@shared/text/party';
import icon from '../../resources/icons/icon.svg';
import AppButton from '../components/AppButton.vue';
import TodayShelf from '../daily/TodayShelf.vue';
import { GAMES } from '../games/registry';
import { usePartyStatus } from '../party/use-party';
import ProfileButton from '../profiles/ProfileButton.vue';
import { useDialogs } from '../stores/dialogs';
import ContinueShelf from './ContinueShelf.vue';
import GameBox from './GameBox.vue';

const dialogs = useDialogs();
const party = usePartyStatus();
</script>

<template>
  <div class="home">
    <header>
      <img :src="icon" alt="" />
      <div class="brand">
        <h1>{{ appText.title }}</h1>
        <p class="muted">{{ appText.tagline }}</p>
      </div>
      <nav :aria-label="appText.title">
        <AppButton :icon="Smartphone" @click="$router.push('/party')">{{
          party ? hostingText.partyButton(party) : appText.invite
        }}</AppButton>
        <AppButton variant="ghost" :icon="History" @click="$router.push('/history')">{{
          appText.history
        }}</AppButton>
        <AppButton variant="ghost" :icon="Layers" @click="$router.push('/decks')">{{
          appText.decks
        }}</AppButton>
        <AppButton
          variant="ghost"
          :icon="Settings"
          :label="appText.settings"
          @click="dialogs.shown = 'settings'"
        />
        <AppButton variant="ghost" :icon="Info" :label="appText.about" @click="dialogs.shown = 'about'" />
        <ProfileButton />
      </nav>
    </header>
    <main>
      <div class="boxes"><GameBox v-for="game in GAMES" :key="game.id" :game /></div>
      <TodayShelf class="today" />
      <div class="unfinished"><ContinueShelf /></div>
    </main>
  </div>
</template>

<style scoped>
.home {
  display: flex;
  flex-direction: column;
  min-height: 100%;
  padding: 0.8rem max(1.5rem, (100% - 72rem) / 2);
  background: radial-gradient(90% 70% at 50% 0, light-dark(#fffaf0, #2c2519), transparent);
}

header,
nav {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

header {
  gap: 0.9rem;
}

nav {
  gap: 0.25rem;
}

img {
  width: 3.8rem;
}

.brand {
  flex: 1 1 12rem;
  min-width: 0;
}

.brand p {
  font-size: 0.85rem;
}

/* A party's code lengthens the row of buttons, which must not push the page down. */
@media (min-width: 901px) {
  .brand p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}

.brand p {
  font-size: 0.85rem;
}

h1 {
  font-size: 2.1rem;
  letter-spacing: -0.015em;
}

main {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.8rem;
  padding-top: 1rem;
}

/* Room for one row, so that nothing moves when the list arrives. */
.unfinished {
  min-height: 6.2rem;
}

.boxes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 1.4rem;
}

/* In one column, the boxes are several screens tall. */
@media (max-width: 900px) {
  .today {
    order: -1;
  }
}
</style>
