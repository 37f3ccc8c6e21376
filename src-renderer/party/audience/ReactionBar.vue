<script setup lang="ts">
import { REACTION_RATE, REACTIONS, type Reaction } from '@shared/audience';
import { audienceText, reactionNames } from '@shared/text/audience';
import { Allowance } from '@shared/allowance';
import { ask } from '../../bridge';
import { motionMs } from '../../kit/motion';
import ReactionIcon from '../ReactionIcon.vue';

/** The host would drop what is past it, and a drumming thumb must not use up the requests that a move needs. */
const allowance = new Allowance(REACTION_RATE);

function send(reaction: Reaction, { currentTarget }: Event): void {
  if (!allowance.spend()) return;
  void ask('party.react', { reaction });
  (currentTarget as HTMLElement).firstElementChild?.animate(
    { transform: ['none', 'translateY(-0.9rem) scale(1.5) rotate(-8deg)', 'none'] },
    { duration: motionMs(380), easing: 'ease-out' },
  );
}
</script>

<template>
  <div class="reaction-bar" role="group" :aria-label="audienceText.react">
    <button
      v-for="reaction in REACTIONS"
      :key="reaction"
      type="button"
      :aria-label="reactionNames[reaction]"
      @click="send(reaction, $event)"
    >
      <ReactionIcon :reaction />
    </button>
  </div>
</template>

<style scoped>
.reaction-bar {
  display: flex;
  justify-content: center;
}

button {
  display: grid;
  flex: 0 1 3.6rem;
  place-items: center;
  height: 2.75rem;
  padding: 0;
  border: 0;
  border-radius: var(--radius);
  background: none;
  font-size: 2rem;
  outline-offset: -0.2rem;
  touch-action: manipulation;
}

button:active {
  background: var(--sunken);
}
</style>
