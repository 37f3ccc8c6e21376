<script setup lang="ts">
import { Lightbulb, Play, Undo2 } from 'lucide-vue-next';
import AppButton from '@renderer/components/AppButton.vue';
import type { Hint } from '@shared/games/generals/advice';
import type { Turn } from '@shared/games/generals/contract';
import { ORDERS } from '@shared/text/generals-table';
import { useScene } from '../scene';
import TurnChoices from './TurnChoices.vue';

defineProps<{ hinted?: Hint & { turn: Turn } }>();
const scene = useScene();
const { turn, hint } = scene;
</script>

<template>
  <div class="actions">
    <TurnChoices />
    <template v-if="turn.stage === 'confirm'">
      <AppButton
        variant="primary"
        :icon="Undo2"
        aria-keyshortcuts="Backspace"
        data-choice
        @click="turn.takeBack()"
      >
        {{ ORDERS.takeBack }}
      </AppButton>
      <AppButton variant="danger" data-choice @click="turn.play(turn.half)">{{
        ORDERS.playAnyway
      }}</AppButton>
    </template>
    <AppButton
      v-else-if="turn.isBegun"
      :icon="Undo2"
      :label="ORDERS.takeBack"
      aria-keyshortcuts="Backspace"
      @click="turn.takeBack()"
    >
      <span class="caption">{{ ORDERS.takeBack }}</span>
    </AppButton>
    <div v-else-if="hinted" class="hinted">
      <AppButton variant="primary" size="small" data-choice @click="turn.play(hinted.turn)">
        {{ ORDERS.playHint }}
      </AppButton>
      <AppButton
        size="small"
        :icon="Play"
        aria-keyshortcuts="L"
        data-choice
        @click="scene.line.open(scene.view, hinted.line)"
      >
        {{ ORDERS.showLine }}
      </AppButton>
    </div>
    <AppButton
      v-else-if="hint.isOffered"
      :icon="Lightbulb"
      :label="ORDERS.hint"
      :title="ORDERS.hintNote"
      :aria-busy="hint.isThinking"
      aria-keyshortcuts="H"
      @click="hint.ask()"
    >
      <span class="caption">{{ ORDERS.hint }}</span>
    </AppButton>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.4rem;
}

.hinted {
  display: grid;
  gap: 0.25rem;
}

@container board (orientation: portrait) {
  .actions:has(.hinted),
  .hinted {
    flex: 100%;
    grid-auto-flow: column;
  }

  .app-button {
    flex: none;
  }

  .app-button:has(.caption) {
    padding: 0 0.7rem;
  }

  .caption {
    display: none;
  }

  .actions:has([data-choice] + *) {
    flex: 100%;
    min-width: 0;
  }
}
</style>
